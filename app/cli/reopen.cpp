#include "core/experiments/play/reopen.h"

#include "app/cli/context.h"
#include "core/model/compare.h"

namespace hexmarch::cli {
namespace {

/// The index of the entry with that name.
template <class Named>
Result<std::size_t> index_called(const std::vector<Named>& all, std::string_view noun,
                                 const std::string& name) {
    std::vector<std::string_view> names;
    std::ranges::transform(all, std::back_inserter(names), &Named::name);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return refuse("{}", unknown_name(noun, name, names));
    return found - names.begin();
}

class Reopen final : public Command {
    std::vector<Parameter> parameters() override {
        return {
            {"DIR", &folder_, "The folder of a run", true},
            output_file(output_, true),
            {"--seed", &seed_, "The game's seed", true, 0, INT64_MAX},
            {"--variant", &variant_, "Its variant; by default the first"},
            {"--rotation", &rotation_, "Its rotation"},
            {"--treatment", &treatment_, "Its treatment"},
            {"--treated", &treated_, "The seat that got the treatment", false, 1},
            {"--step", &step_, "How far to play it, as anomalies.csv counts", false, 0, INT64_MAX}};
    }

    std::string misuse() const override {
        return treatment_.empty() == (treated_ == 0) ? "" : "--treatment and --treated go together";
    }

    Paths paths() const override { return {.outputs = {{output_}}}; }

    Result<experiments::GameKey> game_in(const experiments::Outline& outline) const {
        experiments::GameKey game{.seed = seed_, .rotation = rotation_, .treated = treated_};
        if (!variant_.empty()) {
            const Result<std::size_t> variant = index_called(outline.variants, "variant", variant_);
            if (!variant) return failure(variant);
            game.variant = *variant;
        }
        if (!treatment_.empty()) {
            const Result<std::size_t> treatment =
                index_called(outline.treatments, "treatment", treatment_);
            if (!treatment) return failure(treatment);
            game.treatment = *treatment;
        }
        if (outline.place_of(game, {})) return game;
        return refuse(
            "the run has no game with that seed, rotation and seat; its seeds are {} to {}",
            outline.seeds.from, outline.seeds.to);
    }

    Result<Reply> run(const Context& context) const override {
        if (context.overrides != Value::object())
            return refuse("--set cannot change a game that has been played");
        const Result<experiments::Archive> archive = experiments::Archive::open(folder_);
        const Result<experiments::Design> design = archive.and_then(experiments::design_of);
        if (!design) return failure(design);
        if (step_ > 0 && !design->outline().has_build_of(archive->outline)) {
            return refuse("{} was played by {}, so here that step would be another", folder_,
                          archive->outline.build_in_words());
        }
        const Result<GameState> state =
            game_in(design->outline()).and_then([&](experiments::GameKey game) {
                return state_at_step(*design, game, step_);
            });
        if (!state) return failure(state);
        return save_game(*state, output_).map([&] {
            return Reply{
                Value::object({{"turn", state->header.turn}, {"hash", state_hash(*state)}})};
        });
    }

    std::string folder_;
    std::string output_;
    std::int64_t seed_ = 0;
    std::string variant_;
    int rotation_ = 0;
    std::string treatment_;
    int treated_ = 0;
    std::int64_t step_ = 0;
};

}  // namespace

std::unique_ptr<Command> reopen_command() {
    return std::make_unique<Reopen>();
}

}  // namespace hexmarch::cli
