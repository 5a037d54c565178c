#include <QLabel>

#include "core/text/title_page.h"
#include "editor/kit/entry_icons.h"
#include "editor/play/client/captions.h"
#include "editor/play/hud/parts.h"

namespace hexmarch::play {
namespace {

constexpr std::size_t old_notices_shown = 12;
constexpr qsizetype longest_story_notice = 160;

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

QString wordsOf(const PlayController& controller, const NewsItem& item) {
    const QString words = controller.words(item.event);
    const bool is_story =
        item.event.kind == EventKind::message || item.event.kind == EventKind::choice;
    if (is_story && words.size() > longest_story_notice) {
        const qsizetype space = words.lastIndexOf(' ', longest_story_notice);
        return words.left(space > 0 ? space : longest_story_notice) + "…";
    }
    return item.reasons && !item.reasons->empty() ? words + '\n' + lines(*item.reasons) : words;
}

void addNotices(PlayController& controller, QBoxLayout& column) {
    const Briefing& briefing = controller.seat().briefing();
    const std::span<const NewsItem> news(briefing.news);
    const auto add = [&](const NewsItem& item, bool fresh) {
        const Event& event = item.event;
        column.addWidget(
            new Card({.name = "notice_" + qs(key_of(event.kind)),
                      .icon = icon(topicOf(event.kind).icon, "event"),
                      .detail = wordsOf(controller, item),
                      .mood = fresh ? moodOfNews(event, controller.view().player()) : Mood::quiet,
                      .tip = sentence(turnText(controller.view(), event.turn).toStdString())},
                     destinationOf(controller, event)));
    };
    addHeading(column, PlayController::tr("News"));
    if (briefing.fresh == 0)
        column.addWidget(makeLabel(PlayController::tr("Nothing since your last turn."), Tone::dim));
    for (const NewsItem& item : briefing.fresh_news() | std::views::reverse) add(item, true);
    const std::span<const NewsItem> old = news.first(news.size() - briefing.fresh);
    if (!old.empty()) column.addWidget(makeLabel(PlayController::tr("Earlier"), Tone::dim));
    for (const NewsItem& item : old | std::views::reverse | std::views::take(old_notices_shown))
        add(item, false);
}

void addPromotions(PlayController& controller, QBoxLayout& column, const Unit& unit) {
    const Ruleset& rules = controller.rules();
    for (const PromotionId id : rules.promotions.ids()) {
        const order::Promote promote{unit.id, id};
        if (!controller.view().check(promote)) continue;
        if (column.count() == 0) addHeading(column, PlayController::tr("Choose a promotion"));
        column.addWidget(orderCard(controller,
                                   {.name = "promote_" + qs(rules[id].key),
                                    .icon = icon(hexmarch::iconName(rules[id].icon, "promote")),
                                    .title = controller.name(id),
                                    .detail = lines(facts_of(rules, rules[id].effects)),
                                    .mood = Mood::chosen},
                                   promote));
    }
}

/// The ways back to a choice that is not on the screen, and to the briefing.
void addStoryCards(PlayController& controller, QBoxLayout& column) {
    const SeatState& known = controller.view().state();
    if (!known.choices.empty() && !controller.storyShown().choice && controller.mayOrder()) {
        const std::size_t open = known.choices.size();
        column.addWidget(
            new Card({.name = "open_choice",
                      .icon = icon("event"),
                      .title = open == 1 ? PlayController::tr("A choice waits")
                                         : PlayController::tr("%1 choices wait").arg(open),
                      .detail = qs(known.choices.front().title),
                      .mood = Mood::chosen},
                     [&controller] { controller.raiseChoice(); }));
    }
    if (!has_title_page(known.board)) return;
    column.addWidget(new Card({.name = "read_briefing",
                               .icon = icon("bookmark"),
                               .detail = PlayController::tr("Read the briefing (F12)")},
                              [&controller] { controller.show(Screen::briefing); }));
}

}  // namespace

QWidget* makeNoticeBoard(PlayController& controller) {
    return new Pane(controller, "notices", Pane::Form::page, [&controller](QBoxLayout& column) {
        if (const Unit* unit = controller.unit(); unit && controller.mayOrder()) {
            addPromotions(controller, column, *unit);
            if (controller.rules()[unit->type].can(Ability::found_city))
                addSites(controller, column, *unit);
        }
        addStoryCards(controller, column);
        addObjectives(controller, column);
        addNotices(controller, column);
        column.addStretch();
    });
}

}  // namespace hexmarch::play
