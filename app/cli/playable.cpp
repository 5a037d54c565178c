#include "app/cli/worlds.h"
#include "core/worldgen/builder.h"

namespace hexmarch::cli {
namespace {

class Playable final : public Command {
    std::vector<Parameter> parameters() override {
        return company_.after(
            {input_file(file_),
             output_file(output_, true),
             {"--players", &players_, "How many in all; by default those of the map, or else 8",
              false, 1, max_players},
             {"--era", &era_, "When the new players begin; the first era by default"},
             {"--seed", &seed_, "Replaces the scenario's seed", false, 0, INT64_MAX},
             {"--replace-players", &replace_, "First remove the map's players and all they own"},
             {"--no-resources", &no_resources_, "Add no resources, ruins or natural wonders"},
             {"--no-camps", &no_camps_, "Add no barbarian camps"}});
    }

    Paths paths() const override {
        return {.inputs = {file_}, .outputs = {{output_, FileKind::scenario}}};
    }

    Result<Reply> run(const Context& context) const override {
        Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        GameState& map = opened->state;
        if (seed_ >= 0) map.header.seed = seed_;
        const auto built = worldgen::make_playable(
            map,
            company_.added_to({.players = players_ > 0 ? players_ : worldgen::usual_players(map),
                               .era = era_,
                               .replace_players = replace_,
                               .resources = !no_resources_,
                               .camps = !no_camps_}));
        if (!built) return tl::unexpected(Error{built.error().cause, file_});
        if (const Result<> saved = save_game(built->state, output_); !saved) return failure(saved);

        Value data = summary(built->state);
        if (opened->report) {
            int dropped = 0;
            for (const ImportNote& note : opened->report->dropped) dropped += note.count;
            data["dropped_on_import"] = dropped;
        }
        data["players_placed"] = built->players_placed;
        data["players_removed"] = built->players_removed;
        data["resources_added"] = built->resources_added;
        data["camps_added"] = built->camps_added;
        data["minors_placed"] = built->city_states_placed;
        data["ruins_added"] = built->ruins_added;
        data["natural_wonders_added"] = built->natural_wonders_added;
        add_starts(data, built->state, built->starts);
        return Reply{std::move(data)};
    }

    CompanyOptions company_;
    std::string file_;
    std::string output_;
    int players_ = 0;
    std::string era_;
    std::int64_t seed_ = -1;
    bool replace_ = false;
    bool no_resources_ = false;
    bool no_camps_ = false;
};

}  // namespace

std::unique_ptr<Command> playable_command() {
    return std::make_unique<Playable>();
}

}  // namespace hexmarch::cli
