#include "editor/play/news/topics.h"

#include "editor/kit/text.h"

namespace hexmarch::play {
namespace {

constexpr qsizetype longest_story_notice = 90;

struct Topic {
    const char* icon;
    Screen screen = Screen::map;  ///< The screen to open for news that has no tile.
};

Topic topicOf(EventKind kind) {
    switch (kind) {
        case EventKind::moved: return {"move"};
        case EventKind::attacked:
        case EventKind::unit_lost:
        case EventKind::defeat: return {"attack"};
        case EventKind::war: return {"attack", Screen::diplomacy};
        case EventKind::unit_raised:
        case EventKind::unit_report: return {"unit"};
        case EventKind::civilian_captured: return {"people"};
        case EventKind::pillaged:
        case EventKind::city_sacked:
        case EventKind::city_razed: return {"pillage"};
        case EventKind::improved: return {"improvement"};
        case EventKind::camp_appeared:
        case EventKind::camp_cleared:
        case EventKind::camp_disbanded: return {"camp"};
        case EventKind::city_founded:
        case EventKind::city_captured: return {"city"};
        case EventKind::city_grew:
        case EventKind::city_starved: return {"food"};
        case EventKind::queue_changed:
        case EventKind::built: return {"production"};
        case EventKind::wonder_built:
        case EventKind::wonder_lost: return {"wonder"};
        case EventKind::tech_learned: return {"science", Screen::research};
        case EventKind::policy_adopted: return {"culture", Screen::policies};
        case EventKind::golden_age: return {"golden_age"};
        case EventKind::religion: return {"faith", Screen::court};
        case EventKind::bankrupt: return {"gold"};
        case EventKind::succession: return {"court", Screen::court};
        case EventKind::met:
        case EventKind::proposal:
        case EventKind::agreement:
        case EventKind::treaty_ended: return {"treaty", Screen::diplomacy};
        case EventKind::victory: return {"victory"};
        case EventKind::message: return {"hint"};
        case EventKind::choice: return {"event"};
        case EventKind::handed_over: return {"treaty"};
        case EventKind::ruins_explored: return {"improvement-ruins"};
        case EventKind::wonder_found: return {"natural-peak"};
        case EventKind::belief_adopted: return {"faith", Screen::religion};
        case EventKind::city_state: return {"city_state", Screen::diplomacy};
        case EventKind::quest: return {"objective", Screen::diplomacy};
        case EventKind::unrest: return {"unrest"};
        case EventKind::city_governed: return {"city"};
        case EventKind::building_sold: return {"gold"};
        default: return {"objective", Screen::victory};
    }
}

bool isBadNews(const Event& event, PlayerId player) {
    switch (event.kind) {
        case EventKind::attacked:
        case EventKind::civilian_captured:
        case EventKind::pillaged:
        case EventKind::city_sacked:
        case EventKind::city_captured: return event.other == player;
        case EventKind::unit_lost:
        case EventKind::handed_over: return event.player == player;
        case EventKind::unit_report: return event.detail == EventDetail::alarmed;
        case EventKind::unrest: return event.detail != EventDetail::calmed;
        case EventKind::city_state:
            return event.detail == EventDetail::favour_changed && event.favour == Favour::neutral;
        case EventKind::war:
        case EventKind::bankrupt:
        case EventKind::city_starved:
        case EventKind::wonder_lost:
        case EventKind::objective_failed: return true;
        default: return false;
    }
}

Mood moodOfNews(const Event& event, PlayerId player) {
    if (isBadNews(event, player)) return Mood::alert;
    const bool is_gain =
        event.kind == EventKind::wonder_found || event.detail == EventDetail::favour_changed ||
        event.detail == EventDetail::quest_done || event.detail == EventDetail::gave_unit ||
        event.detail == EventDetail::calmed;
    return is_gain ? Mood::done : Mood::plain;
}

/// What a click on the notice does; nothing if it has no place and no screen.
Callback destinationOf(PlayController& controller, const Event& event) {
    if (event.kind == EventKind::message) {
        return [&controller, event] {
            controller.show(Screen::map);
            controller.reopen(event);
            if (event.at) controller.lookAt(event.at);
        };
    }
    if (event.kind == EventKind::choice && event.detail == EventDetail::none &&
        !controller.view().state().choices.empty()) {
        return [&controller] { controller.raiseChoice(); };
    }
    if (event.at && event.kind != EventKind::quest) {
        return [&controller, event] {
            controller.show(Screen::map);
            const City* city = controller.view().known().city(event.at);
            const bool at_work =
                event.kind == EventKind::built || event.kind == EventKind::wonder_lost ||
                event.kind == EventKind::unrest || event.kind == EventKind::city_governed;
            if (at_work && city && controller.view().city(city->id))
                return controller.open(city->id);
            if (controller.view().unit(event.unit)) return controller.select(event.unit);
            controller.lookAt(event.at);
        };
    }
    const Screen screen = topicOf(event.kind).screen;
    if (screen == Screen::map) return {};
    if (screen == Screen::diplomacy) {
        return [&controller, event] {
            const bool theirs = event.player && !controller.view().is_ally(event.player);
            controller.showRival(theirs ? event.player : event.other);
        };
    }
    return [&controller, screen] { controller.show(screen); };
}

}  // namespace

NewsDesk deskOf(EventKind kind) {
    using enum EventKind;
    const auto among = [kind](std::initializer_list<EventKind> kinds) {
        return std::ranges::count(kinds, kind) > 0;
    };
    if (among({moved, attacked, unit_raised, unit_lost, unit_report, civilian_captured, pillaged,
               camp_appeared, camp_cleared, camp_disbanded, city_sacked, city_captured,
               city_razed}))
        return NewsDesk::army;
    if (among({improved, city_founded, city_grew, city_starved, built, queue_changed, wonder_lost,
               unrest, city_governed, building_sold}))
        return NewsDesk::cities;
    if (among({tech_learned, policy_adopted, golden_age, religion, belief_adopted, bankrupt,
               succession}))
        return NewsDesk::realm;
    if (among({met, proposal, agreement, treaty_ended, war, defeat, victory, handed_over,
               city_state, quest, wonder_built, wonder_found, ruins_explored}))
        return NewsDesk::world;
    return NewsDesk::story;
}

Face noticeFace(PlayController& controller, const Event& event) {
    QString words = controller.words(event);
    const bool is_story = event.kind == EventKind::message || event.kind == EventKind::choice;
    if (is_story && words.size() > longest_story_notice) {
        const qsizetype space = words.lastIndexOf(' ', longest_story_notice);
        words = words.left(space > 0 ? space : longest_story_notice) + "…";
    }
    return {.name = "notice_" + qs(key_of(event.kind)),
            .icon = topicOf(event.kind).icon,
            .detail = words,
            .mood = moodOfNews(event, controller.view().player()),
            .action = destinationOf(controller, event)};
}

}  // namespace hexmarch::play
