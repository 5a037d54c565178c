#include "core/match/protocol/seat_json.h"

#include "core/base/json.h"
#include "core/io/scenario_reader.h"
#include "core/model/state_names.h"

namespace hexmarch {

Value seat_json(const SeatState& state) {
    Value json = encode_fields(state, StateNames{state.board});
    json["board"] = parse_json(scenario_text(state.board), {}).value();
    return json;
}

void check_viewpoint(const Cursor& at, const SeatState& state) {
    const Viewpoint& viewpoint = state.viewpoint;
    if (!state.board.players.has(viewpoint.player)) at.fail("the player is missing");
    if (viewpoint.fog.size() != state.board.grid().size())
        at.fail("the fog needs one entry for each tile");
    std::vector<CityId> own;
    for (const City& city : state.board.cities) {
        if (city.owner == viewpoint.player) own.push_back(city.id);
    }
    if (!std::ranges::is_permutation(own, viewpoint.cities))
        at.fail("the cities are not those that the player has on the board");
}

Result<SeatState> read_seat_json(const Value& json, const RulesetPtr& rules) {
    return catching([&] {
        const Cursor root(json);
        SeatState state{read_embedded_scenario(root["board"], rules)};
        decode_fields(root, state, StateNames{state.board}, std::array{std::string_view("board")});
        check_viewpoint(root["viewpoint"], state);
        return state;
    });
}

}  // namespace hexmarch
