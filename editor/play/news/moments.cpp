#include "editor/play/news/moments.h"

#include "core/text/markup.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/text.h"
#include "editor/map/portrait.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"

namespace hexmarch::play {
namespace {

constexpr QSize moment_picture{420, 360};

/// Whether the tech was the player's first of its era. Others of this turn may have followed it.
bool opensEra(const PlayController& controller, const Event& learned) {
    const Ruleset& rules = controller.rules();
    Set<TechId> before = controller.view().me().techs;
    for (const NewsItem& item : controller.seat().briefing().news | std::views::reverse) {
        if (item.event.kind == EventKind::tech_learned && item.event.player == learned.player)
            before.erase(item.event.tech);
        if (item.event == learned) break;
    }
    const EraId era = rules[learned.tech].era;
    return era != *rules.eras.ids().begin() && !before.intersects(rules[era].techs_from_here);
}

PlayerId foreignerIn(const SeatView& view, const Event& event) {
    return event.player && view.is_ally(event.player) ? event.other : event.player;
}

bool isMoment(const PlayController& controller, const Event& event) {
    const SeatView& view = controller.view();
    const bool own = event.player == view.player();
    const bool suffered = event.other && view.is_ally(event.other);
    if (event.detail == EventDetail::as_written) return false;
    switch (event.kind) {
        case EventKind::met:
            // Those who begin side by side have not just met.
            return foreignerIn(view, event) && !view.is_minor(foreignerIn(view, event)) &&
                   event.turn > controller.seat().briefing().chronicle.first_turn;
        case EventKind::war: return suffered && event.player && !view.is_minor(event.player);
        case EventKind::city_captured: return event.other == view.player();
        case EventKind::wonder_built:
        case EventKind::wonder_found:
        case EventKind::succession: return own;
        case EventKind::tech_learned: return own && opensEra(controller, event);
        default: return false;
    }
}

/// `text` is a paragraph and then a list of lines, none of them formatted.
Tale plainTale(Face face, const QString& title, const QStringList& text) {
    face.name = "moment";
    face.title = title;
    std::string markup = markup_literal(text.front().toStdString()) + '\n';
    for (const QString& line : text.mid(1)) markup += '\n' + markup_literal(line.toStdString());
    return taleOf(face, markup);
}

QStringList withFacts(const QString& lead, const Facts& facts) {
    QStringList text{lead};
    for (const std::string& fact : facts) text << qs(fact);
    return text;
}

Moment foreignMoment(PlayController& controller, const Event& event) {
    const SeatView& view = controller.view();
    const PlayerId foreigner = foreignerIn(view, event);
    const QString words = controller.words(event) + '.';
    Face emblem = foreigner ? emblemFace(view, foreigner) : Face{.icon = "attack"};
    if (event.kind != EventKind::met) emblem.mood = Mood::alert;
    if (event.kind == EventKind::city_captured) {
        return {plainTale(emblem, tr("%1 has fallen").arg(qs(event.name)), {words}),
                withPlace(controller, {.title = tr("Show")}, event.at)};
    }
    const Face talk{.title = tr("Diplomacy"),
                    .action = [&controller, foreigner] { controller.showRival(foreigner); }};
    if (event.kind == EventKind::war)
        return {plainTale(emblem, tr("War with %1").arg(emblem.title), {words}), talk};
    const CivilizationId civilization = view.board().players[foreigner].civilization;
    const TraitId trait = civilization ? view.rules()[civilization].trait : TraitId();
    const QString lead = trait ? tr("%1 They are known for this:").arg(words) : words;
    return {plainTale(emblem, tr("First contact"),
                      withFacts(lead, trait ? facts_of(view.rules(), view.rules()[trait].effects)
                                            : Facts())),
            talk};
}

Moment wonderMoment(PlayController& controller, const Event& event) {
    const SeatView& view = controller.view();
    const Ruleset& rules = view.rules();
    const QString words = controller.words(event) + '.';
    Moment moment{.sequel = withPlace(controller, {.title = tr("Show")}, event.at)};
    if (event.kind == EventKind::wonder_found) {
        moment.tale = plainTale({.icon = "natural-peak"}, controller.name(event.feature), {words});
        moment.tale.picture =
            trimmed(portraitOf(view.board().rules, event.feature, moment_picture));
        return moment;
    }
    const BuildingId wonder = event.item.building;
    moment.tale = plainTale({.icon = iconName(rules, event.item)}, controller.name(wonder),
                            withFacts(words, facts_of(rules, wonder)));
    moment.tale.picture = trimmed(portraitOf(view.board().rules, wonder, moment_picture));
    return moment;
}

Moment successionMoment(PlayController& controller, const Event& event) {
    const SeatView& view = controller.view();
    QStringList text{tr("Your ruler has died, aged %1.").arg(event.amount)};
    if (!event.quote.empty()) text.front() += ' ' + tr("%1 now rules.").arg(qs(event.quote));
    for (const RulerTraitId id : view.me().ruler.traits) {
        text << controller.name(id) + ": " +
                    lines(facts_of(view.rules(), view.rules()[id].effects)).replace('\n', ", ");
    }
    return {plainTale(emblemFace(view, view.player()), tr("%1 is dead").arg(qs(event.name)), text),
            {.title = tr("Court"), .action = [&controller] { controller.show(Screen::court); }}};
}

Moment eraMoment(PlayController& controller, const Event& event) {
    const Tech& tech = controller.rules()[event.tech];
    const QString era = qs(controller.rules()[tech.era].name);
    return {
        plainTale({.icon = hexmarch::iconName(tech.icon, "science")}, tr("The %1 era").arg(era),
                  withFacts(tr("With %1, your people enter a new age.").arg(qs(tech.name)),
                            facts_of(controller.rules(), event.tech,
                                     controller.view().me().civilization))),
        {.title = tr("Research"), .action = [&controller] { controller.show(Screen::research); }}};
}

}  // namespace

const Event* momentDue(const PlayController& controller) {
    if (!controller.mayOrder()) return nullptr;
    for (const NewsItem& item : controller.seat().briefing().fresh_news()) {
        const Event& event = item.event;
        // Older ones happened during autoplay.
        if (event.turn >= controller.view().turn() - 1 && isMoment(controller, event) &&
            !controller.seat().inbox().isDismissed(event))
            return &event;
    }
    return nullptr;
}

Moment momentOf(PlayController& controller, const Event& event) {
    Moment moment = [&] {
        switch (event.kind) {
            case EventKind::wonder_built:
            case EventKind::wonder_found: return wonderMoment(controller, event);
            case EventKind::succession: return successionMoment(controller, event);
            case EventKind::tech_learned: return eraMoment(controller, event);
            default: return foreignMoment(controller, event);
        }
    }();
    moment.tale.face.corner = sentence(turnText(controller.view(), event.turn).toStdString());
    if (moment.sequel.action) moment.sequel.name = "follow_up";
    return moment;
}

}  // namespace hexmarch::play
