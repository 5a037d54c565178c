#include "core/match/protocol/realm_json.h"

#include "core/base/codec.h"
#include "core/model/state_names.h"
#include "core/view/seat_city_states.h"
#include "core/view/seat_realm.h"

namespace hexmarch::protocol {

Value city_states_json(const SeatView& view) {
    const GameState& board = view.state().board;
    const StateNames names{board};
    Value::List rows;
    for (const PlayerId id : met_city_states(view)) {
        const CityStateReport report = city_state_report(view, id);
        Value quest;
        if (report.quest) {
            quest = encode(report.tie.quest, names);
            quest["text"] = report.quest->words;
            quest["reward"] = report.quest->reward;
        }
        rows.push_back(Value::object({{"id", encode(id, names)},
                                      {"team", encode(view.team_of(id), names)},
                                      {"kind", encode(board.players[id].kind, names)},
                                      {"at", encode(report.city, names)},
                                      {"war", view.is_enemy(id)},
                                      {"influence", encode(report.tie.influence, names)},
                                      {"favour", key_of(report.tie.favour)},
                                      {"friend_at", encode(report.friends_at, names)},
                                      {"ally_at", encode(report.allies_at, names)},
                                      {"ally", encode(report.ally, names)},
                                      {"protectors", encode(report.protectors, names)},
                                      {"quest", std::move(quest)}}));
    }
    return rows;
}

Value discontent_json(const SeatView& view) {
    Value::List rows;
    for (const City& city : view.cities()) {
        const std::optional<DiscontentReport> report = discontent_of(view, city);
        if (!report) continue;
        rows.push_back(Value::object({{"city", city.id.value},
                                      {"mood", key_of(report->mood)},
                                      {"discontent", report->discontent},
                                      {"rate", report->rate.value},
                                      {"turns", report->turns ? Value(*report->turns) : Value()}}));
    }
    return rows;
}

}  // namespace hexmarch::protocol
