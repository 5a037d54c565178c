#include "app/cli/worlds.h"

namespace hexmarch::cli {
namespace {

class Starts final : public Command {
    std::vector<Parameter> parameters() override { return {input_file(file_)}; }

    Result<Reply> run(const Context& context) const override {
        const Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        Value data = Value::object();
        add_starts(data, opened->state, worldgen::score_starts(opened->state));
        return Reply{std::move(data)};
    }

    std::string file_;
};

}  // namespace

std::vector<Parameter> CompanyOptions::after(std::vector<Parameter> parameters) {
    parameters.push_back({"--city-states", &city_states_,
                          "How many in all; by default the map's, or one for every two players",
                          false, 0, max_players - 1});
    parameters.push_back(
        {"--teams", &teams_, "Deal the players to so many teams in turn", false, 2, max_players});
    parameters.push_back({"--speed", &speed_, "One of the rules' speeds, such as quick or epic"});
    return parameters;
}

worldgen::BuildOptions CompanyOptions::added_to(worldgen::BuildOptions options) const {
    if (city_states_ >= 0) options.city_states = city_states_;
    options.teams = teams_;
    options.speed = speed_;
    return options;
}

void add_starts(Value& data, const GameState& state, std::span<const worldgen::StartScore> starts) {
    const auto distance = [](std::optional<int> tiles) { return tiles ? Value(*tiles) : Value(); };
    Value::List rows;
    for (const worldgen::StartScore& start : starts) {
        const Coord at = state.grid().coord(start.at);
        rows.push_back(Value::object({{"player", state.players[start.player].key},
                                      {"at", Value::List{at.x, at.y}},
                                      {"score", start.score()},
                                      {"food", start.yields.food},
                                      {"production", start.yields.production},
                                      {"gold", start.yields.gold},
                                      {"luxuries", start.luxuries},
                                      {"strategics", start.strategics},
                                      {"fresh_water", start.fresh_water},
                                      {"coast", start.coast},
                                      {"room", start.room},
                                      {"rival", distance(start.nearest_rival)},
                                      {"camp", distance(start.nearest_camp)}}));
    }
    data["fairness"] = worldgen::fairness(starts);
    data["starts"] = std::move(rows);
}

std::unique_ptr<Command> starts_command() {
    return std::make_unique<Starts>();
}

}  // namespace hexmarch::cli
