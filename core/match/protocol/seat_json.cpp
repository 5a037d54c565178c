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

Result<SeatState> read_seat_json(const Value& json, const RulesetPtr& rules) {
    return catching([&] {
        const Cursor root(json);
        SeatState state{read_embedded_scenario(root["board"], rules)};
        decode_fields(root, state, StateNames{state.board}, std::array{std::string_view("board")});
        const Viewpoint& viewpoint = state.viewpoint;
        if (viewpoint.fog.size() != state.board.grid().size()) {
            root["viewpoint"].fail("the fog needs one entry for each tile");
        }
        std::vector<CityId> own;
        for (const City& city : state.board.cities) {
            if (city.owner == viewpoint.player) own.push_back(city.id);
        }
        if (!std::ranges::is_permutation(own, viewpoint.cities)) {
            root["viewpoint"].fail("the cities are not those that the player has on the board");
        }
        return state;
    });
}

}  // namespace hexmarch
