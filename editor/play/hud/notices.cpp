#include <QLabel>

#include "editor/play/client/captions.h"
#include "editor/play/hud/parts.h"

namespace hexmarch::play {
namespace {

constexpr std::size_t old_notices_shown = 12;

struct Topic {
    const char* icon;
    Screen screen = Screen::map;  ///< Where to read more of news that has no place.
};

Topic topicOf(EventKind kind) {
    switch (kind) {
        case EventKind::moved: return {"move"};
        case EventKind::attacked:
        case EventKind::unit_lost:
        case EventKind::defeat: return {"attack"};
        case EventKind::war: return {"attack", Screen::diplomacy};
        case EventKind::unit_raised: return {"unit"};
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
        case EventKind::unit_lost: return event.player == player;
        case EventKind::war:
        case EventKind::bankrupt:
        case EventKind::city_starved:
        case EventKind::wonder_lost:
        case EventKind::objective_failed: return true;
        default: return false;
    }
}

/// What a click on the notice does; nothing if it has no place and no screen.
Deed destinationOf(Helm& helm, const Event& event) {
    if (event.at) {
        return [&helm, event] {
            const City* city = helm.view().known().city(event.at);
            const bool at_work =
                event.kind == EventKind::built || event.kind == EventKind::wonder_lost;
            if (at_work && city && helm.view().city(city->id)) return helm.open(city->id);
            if (helm.view().unit(event.unit)) return helm.select(event.unit);
            helm.lookAt(event.at);
        };
    }
    const Screen screen = topicOf(event.kind).screen;
    if (screen == Screen::map) return {};
    if (screen == Screen::diplomacy) {
        return [&helm, event] {
            const bool theirs = event.player && !helm.view().is_ally(event.player);
            helm.showRival(theirs ? event.player : event.other);
        };
    }
    return [&helm, screen] { helm.show(screen); };
}

QString wordsOf(const Event& notice) {
    const std::string reasons = notice.reasons.value_or("");
    return qs(reasons.empty() ? notice.text : notice.text + '\n' + reasons);
}

void addNotices(Helm& helm, QBoxLayout& column) {
    const Briefing& briefing = helm.seat().briefing();
    const std::span<const Event> news(briefing.news);
    const auto add = [&](const Event& event, bool fresh) {
        column.addWidget(new Card({.name = "notice_" + qs(key_of(event.kind)),
                                   .icon = icon(topicOf(event.kind).icon),
                                   .detail = wordsOf(event),
                                   .mood = !fresh                                   ? Mood::quiet
                                           : isBadNews(event, helm.view().player()) ? Mood::alert
                                                                                    : Mood::plain,
                                   .tip = Helm::tr("Turn %1").arg(event.turn)},
                                  destinationOf(helm, event)));
    };
    addHeading(column, Helm::tr("News"));
    if (briefing.fresh == 0)
        column.addWidget(makeLabel(Helm::tr("Nothing since your last turn."), Tone::dim));
    for (const Event& event : news.last(briefing.fresh) | std::views::reverse) add(event, true);
    const std::span<const Event> old = news.first(news.size() - briefing.fresh);
    if (!old.empty()) column.addWidget(makeLabel(Helm::tr("Earlier"), Tone::dim));
    for (const Event& event : old | std::views::reverse | std::views::take(old_notices_shown))
        add(event, false);
}

void addPromotions(Helm& helm, QBoxLayout& column, const Unit& unit) {
    const Ruleset& rules = helm.rules();
    for (const PromotionId id : rules.promotions.ids()) {
        const order::Promote promote{unit.id, id};
        if (!helm.view().check(promote)) continue;
        if (column.count() == 0) addHeading(column, Helm::tr("Choose a promotion"));
        column.addWidget(orderCard(helm,
                                   {.name = "promote_" + qs(rules[id].key),
                                    .icon = icon("promote"),
                                    .title = helm.name(id),
                                    .detail = lines(facts_of(rules, rules[id].effects)),
                                    .mood = Mood::chosen},
                                   promote));
    }
}

}  // namespace

QWidget* makeNoticeBoard(Helm& helm) {
    return new Pane(helm, "notices", Pane::Form::page, [&helm](QBoxLayout& column) {
        if (const Unit* unit = helm.unit(); unit && helm.mayOrder()) {
            addPromotions(helm, column, *unit);
            if (helm.rules()[unit->type].can(Ability::found_city)) addSites(helm, column, *unit);
        }
        std::vector<ObjectiveLine> open = helm.view().objectives();
        std::erase_if(
            open, [](const ObjectiveLine& line) { return line.status != ObjectiveStatus::open; });
        if (!open.empty()) addHeading(column, Helm::tr("Objectives"));
        for (const ObjectiveLine& line : open) column.addWidget(objectiveCard(helm, line));
        addNotices(helm, column);
        column.addStretch();
    });
}

}  // namespace hexmarch::play
