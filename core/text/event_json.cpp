#include "core/text/event_json.h"

#include "core/model/state_names.h"
#include "core/text/event_words.h"

namespace hexmarch {

Value events_json(const GameState& state, const Events& events, Audience audience) {
    Value::List list;
    for (const Event& event : events) {
        Value& json = list.emplace_back(encode(event, StateNames{state}));
        json["turn"] = event.turn;
        json["text"] = event_words(state, event, audience);
    }
    return list;
}

}  // namespace hexmarch
