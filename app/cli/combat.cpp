#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/experiments/combat/combat_page.h"
#include "core/experiments/combat/combat_tables.h"
#include "core/experiments/design/catalogue.h"
#include "core/rules/identity.h"

namespace hexmarch::cli {
namespace {

std::string readable_ranking(const experiments::CombatBench& bench) {
    Value::List rows;
    for (const auto& [id, era, overall, in_era] : bench.ranking) {
        const UnitType& type = (*bench.rules)[id];
        rows.push_back(Value::object(
            {{"unit", experiments::marked_in_results(type, type.key)},
             {"era", (*bench.rules)[era].key},
             {"cost", type.cost},
             {"against all (95% interval)", experiments::combat_outcome_text(overall)},
             {"against its era", experiments::combat_outcome_text(in_era)}}));
    }
    return table(rows);
}

class Combat final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"-o,--output", &folder_, "The folder for combat.csv, combat.html and the ranking",
                 true},
                {"--units", &units_, "Only these units, such as warrior,archer,spearman"},
                {"--seeds", &seeds_, "How many seeds each pair fights on", false, 1,
                 experiments::most_combat_seeds},
                {"--jobs", &jobs_, "Fights to play at once; by default one for each core", false, 1,
                 1024},
                {"--shard", &shard_,
                 "I/N fights only every Nth pairing, and keeps them for a run without it"}};
    }

    std::string misuse() const override {
        if (folder_.empty()) return "--output needs a folder's name";
        if (shard_.empty()) return {};
        const Result<experiments::Shard> shard = experiments::parse_shard(shard_);
        return shard ? "" : "--shard: " + shard.error().cause;
    }

    Paths paths() const override {
        Paths paths{.folders = {folder_}};
        for (const std::string_view name : experiments::combat_files)
            paths.outputs.push_back({std::filesystem::path(folder_) / name, FileKind::results});
        return paths;
    }

    Result<Reply> run(const Context& context) const override {
        const Result<RulesetPtr> rules = context.rules();
        if (!rules) return failure(rules);
        experiments::CombatOptions options{.seeds = seeds_, .jobs = jobs_, .folder = folder_};
        for (const auto name : std::views::split(units_, ','))
            options.units.emplace_back(name.begin(), name.end());
        if (!shard_.empty()) {
            return fight_combat_shard(*rules, options, *experiments::parse_shard(shard_))
                .map([](std::int64_t count) {
                    return Reply{Value::object({{"pairings", count}})};
                });
        }
        const Result<experiments::CombatBench> bench = run_combat_bench(*rules, options);
        if (!bench) return failure(bench);
        if (const Result<> written = write_combat_results(*bench, folder_); !written)
            return failure(written);

        const std::string report =
            std::filesystem::path(folder_) / experiments::combat_files.back();
        return Reply{Value::object({{"seeds", seeds_},
                                    {"report", report},
                                    {"ruleset", ruleset_summary(**rules)},
                                    {"units", combat_unit_rows(*bench)},
                                    {"cells", combat_cell_rows(*bench)}}),
                     fmt::format("{}\nSee {}\n", readable_ranking(*bench), plain(report))};
    }

    std::string folder_;
    std::string units_;
    std::string shard_;
    int seeds_ = experiments::usual_combat_seeds;
    int jobs_ = 0;
};

}  // namespace

std::unique_ptr<Command> combat_command() {
    return std::make_unique<Combat>();
}

}  // namespace hexmarch::cli
