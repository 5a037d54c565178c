#include "app/cli/context.h"
#include "core/model/compare.h"
#include "core/model/land.h"
#include "core/rules/identity.h"
#include "core/text/calendar_words.h"

namespace hexmarch::cli {
namespace {

Value map_summary(const GameState& state) {
    const Map& map = state.map;
    const auto count = [&](auto test) { return std::ranges::count_if(map.grid.tiles(), test); };
    return Value::object({
        {"width", map.grid.width()},
        {"height", map.grid.height()},
        {"layout", layout_names[static_cast<std::size_t>(map.grid.layout())]},
        {"wrap", map.grid.wraps()},
        {"tiles", count([&](Tile tile) { return map.exists(tile); })},
        {"water", count([&](Tile tile) { return is_water(state, tile); })},
        {"hills", std::ranges::count(map.relief, Relief::hill)},
        {"mountains", std::ranges::count(map.relief, Relief::mountain)},
        {"river_edges", map.river_edges().size()},
        {"resources", count([&](Tile tile) { return bool(map.resource[tile]); })},
    });
}

class Info final : public Command {
    std::vector<Parameter> parameters() override { return {input_file(file_)}; }

    Result<Reply> run(const Context& context) const override {
        const Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        return Reply{summary(opened->state)};
    }

    std::string file_;
};

}  // namespace

Value summary(const GameState& state) {
    const auto tiles_that = [&](auto test) {
        return std::ranges::count_if(state.grid().tiles(), [&](Tile tile) {
            return test(*state.rules, state.map.ground(tile));
        });
    };
    Value data = Value::object({
        {"name", state.header.name},
        {"turn", state.header.turn},
        {"hash", state_hash(state)},
        {"ruleset", ruleset_summary(*state.rules)},
        {"players", state.major_players().size()},
        {"minors", state.minor_players().size()},
        {"teams", state.major_teams().size()},
        {"wars", std::ranges::count_if(state.relations, &Relation::war)},
        {"cities", state.cities.size()},
        {"units", state.units.size()},
        {"camps", state.camps.size()},
        {"ruins", tiles_that(has_ruins)},
        {"natural_wonders", tiles_that(is_natural_wonder)},
        {"directives", state.story.directives.size()},
        {"map", map_summary(state)},
    });
    if (const std::string date = date_of(state.header.calendar, state.header.turn); !date.empty())
        data["date"] = date;
    return data;
}

std::unique_ptr<Command> info_command() {
    return std::make_unique<Info>();
}

}  // namespace hexmarch::cli
