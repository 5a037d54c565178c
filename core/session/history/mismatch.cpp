#include "core/session/history/mismatch.h"

#include "core/base/json.h"
#include "core/edit/renumber.h"
#include "core/io/revisions/changes.h"
#include "core/model/naming.h"
#include "core/model/state_names.h"
#include "core/session/play.h"
#include "core/text/event_words.h"

namespace hexmarch {
namespace {

template <class Part>
void add_differing(std::string_view name, const Part& a, const Part& b,
                   std::vector<std::string>& paths) {
    if constexpr (Described<Part>) {
        for_each_field<Part>([&](const FieldInfo& info, auto member) {
            if (a.*member != b.*member) paths.push_back(fmt::format("{}.{}", name, info.key));
        });
    } else if constexpr (std::ranges::range<Part>) {
        for_each_field<std::ranges::range_value_t<Part>>([&](const FieldInfo& info, auto member) {
            const auto [left, right] = std::ranges::mismatch(a, b, {}, member, member);
            if (left == a.end() || right == b.end()) return;
            paths.push_back(fmt::format("{}[{}].{}", name, left - a.begin(), info.key));
        });
        if (a.size() != b.size()) paths.push_back(fmt::format("{}.size", name));
    }
}

std::string first_other_event(const GameState& names, const Events& recorded, Events now) {
    std::erase_if(now, [](const Event& event) { return event.kind == EventKind::moved; });
    const auto [was, is] = std::ranges::mismatch(recorded, now);
    const std::string old_words = was == recorded.end() ? "" : event_words(names, *was);
    const std::string new_words = is == now.end() ? "" : event_words(names, *is);
    if (old_words == new_words) return {};
    if (was == recorded.end()) return fmt::format("the record lacks \"{}\"", new_words);
    if (is == now.end()) return fmt::format("\"{}\" does not happen", old_words);
    return fmt::format("in place of \"{}\" comes \"{}\"", old_words, new_words);
}

}  // namespace

std::string Mismatch::text() const {
    std::vector<std::string> parts;
    if (!fields.empty()) parts.push_back(fields.front() + " differs");
    if (!why.empty()) parts.push_back(why);
    if (parts.empty()) parts.emplace_back("the hash differs, but no recorded field does");
    return fmt::format("the replay does not match in turn {}: {}", turn, fmt::join(parts, "; "));
}

std::vector<std::string> differing_fields(const GameState& a, const GameState& b) {
    std::vector<std::string> paths;
    for_each_field<GameState>([&](const FieldInfo& info, auto member) {
        add_differing(info.key, a.*member, b.*member, paths);
    });
    return paths;
}

std::string first_refusal(GameState before, const std::vector<TimelineStep>& steps) {
    Game game(std::move(before));
    for (const TimelineStep& step : steps) {
        PlayRecord played;
        if (const Result<> taken = take_step(game, step, nullptr, &played); !taken) {
            return taken.error().cause;
        }
        if (const std::optional<RefusedOrder>& refused = played.last_refused) {
            return fmt::format("the order {} of {} is refused: {}",
                               json_line(encode(refused->order, StateNames{game.state()})),
                               name_of(game.state(), std::get<Decided>(step).player),
                               refused->cause);
        }
    }
    return {};
}

Mismatch explain_mismatch(const GameState& before, const StepLog& log, const GameState& recorded) {
    Game game(before);
    Events events;
    for (const TimelineStep& step : log.steps) std::ignore = take_step(game, step, &events);
    GameState now = game.state();
    now.rules = recorded.rules;
    renumber(now, game.state());

    Mismatch mismatch{before.header.turn, differing_fields(recorded, now)};
    mismatch.why = first_other_event(before, log.events, std::move(events));
    if (std::string refusal = first_refusal(before, log.steps); !refusal.empty()) {
        mismatch.why += (mismatch.why.empty() ? "" : "; ") + refusal;
    }
    if (mismatch.why.empty() && recorded != now) {
        const Difference first = changes_between(recorded, now).front();
        mismatch.why = "from the record to now, " + first.text();
    }
    return mismatch;
}

}  // namespace hexmarch
