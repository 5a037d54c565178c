#include "core/match/protocol/soundings.h"

#include "core/base/codec.h"
#include "core/match/protocol/queries.h"
#include "core/match/sounding.h"
#include "core/model/state_names.h"

namespace hexmarch::protocol {

Value standings_reply(const Match& match, PlayerId seat, const SeatView& view) {
    return Value::object(
        {{"standings", encode(public_standings(match, seat), StateNames{view.state().board})}});
}

Allowed<Value> sounding_reply(const Match& match, PlayerId seat, const SeatView& view,
                              const Cursor& request) {
    const Allowed<Order> order = order_in(view, request);
    if (!order) return failure(order);
    const auto* offer = std::get_if<order::Propose>(&*order);
    if (!offer) request["order"].fail("only a proposal can be sounded out");
    if (const Allowed<Plan> plan = view.check(*offer); !plan) return failure(plan);
    return Value::object(
        {{"sounding", encode(sound_out(match, seat, *offer), StateNames{view.state().board})}});
}

}  // namespace hexmarch::protocol
