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
