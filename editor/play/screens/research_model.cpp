#include "editor/play/screens/research_model.h"

#include <QGuiApplication>

#include "core/ai/advice.h"
#include "core/text/encyclopedia.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"
#include "editor/play/quick/wires.h"

namespace hexmarch::play {
namespace {

constexpr std::size_t techs_advised = 2;

/// The names of what the tech gives this player.
QString giftsOf(const SeatView& view, TechId tech) {
    const Unlocks unlocks = unlocks_of(view.rules(), tech);
    QStringList names;
    const auto add_own = [&](const auto& ids) {
        for (const auto id : ids) {
            if (view.is_for_me(id)) names << qs(view.name(id));
        }
    };
    add_own(unlocks.units);
    add_own(unlocks.buildings);
    add_own(unlocks.improvements);
    for (const ResourceId id : unlocks.resources) names << tr("reveals %1").arg(qs(view.name(id)));
    for (const CivicId id : unlocks.civics) names << qs(view.name(id));
    for (const std::string& fact : facts_of(view.rules(), view.rules()[tech].effects))
        names << qs(fact);
    return names.join(", ");
}

}  // namespace

void ResearchModel::attach() {
    std::vector<TreeEntry> entries;
    for (const Tech& tech : rules().techs) {
        TreeEntry& entry = entries.emplace_back(TreeEntry{.band = tech.era.value});
        for (const TechId need : tech.needs) entry.needs.push_back(need.index());
    }
    layout_.emplace(entries);
}

QString ResearchModel::plan() const {
    if (view().me().free_techs > 0) return tr("Click a tech to learn it for free.");
    const std::vector<TechId> planned = view().research_plan();
    if (planned.empty()) {
        return tr(
            "Click any tech, however far, and what it needs is queued before it. "
            "Shift+click adds to the queue.");
    }
    const std::vector<int> turns = view().plan_turns(planned);
    QStringList steps;
    for (std::size_t i = 0; i < planned.size(); ++i)
        steps << nameOf(planned[i]) + (turns.empty() ? "" : " (" + turnsText(turns[i]) + ')');
    return steps.join("  →  ");
}

Face ResearchModel::advice() const {
    return adviceFace(controller());
}

int ResearchModel::frontier() const {
    int column = layout_->columns();
    for (const TechId tech : rules().techs.ids()) {
        if (!view().knows(tech)) column = std::min(column, layout_->cellOf(tech.index()).x());
    }
    return column;
}

Listing ResearchModel::eras() const {
    std::map<EraId, int> last_columns;
    for (const TechId tech : rules().techs.ids()) {
        int& last = last_columns[rules()[tech].era];
        last = std::max(last, layout_->cellOf(tech.index()).x());
    }
    std::vector<TreeCard> bands;
    for (int first = 0; const auto& [era, last] : last_columns) {
        if (last < first) continue;
        bands.push_back({{.name = "era_" + qs(rules()[era].key), .title = qs(rules()[era].name)},
                         {first, last - first + 1}});
        first = last + 1;
    }
    return listed(bands);
}

void ResearchModel::choose(TechId tech) const {
    if (view().me().free_techs > 0) {
        controller().give(order::TakeFreeTech{tech});
        return;
    }
    const bool adds = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
    const std::vector<TechId> planned =
        view().plan_toward(tech, adds ? view().research_plan() : std::vector<TechId>());
    if (!planned.empty())
        controller().give(order::Research{planned.front(), {planned.begin() + 1, planned.end()}});
}

Face ResearchModel::faceOf(TechId tech, const std::vector<TechId>& planned) const {
    const Tech& kind = rules()[tech];
    Face face = withHelp(controller(),
                         {.name = "tech_" + qs(kind.key),
                          .icon = hexmarch::iconName(kind.icon, "science"),
                          .title = qs(kind.name),
                          .detail = giftsOf(view(), tech),
                          .mood = Mood::done,
                          .tip = lines(facts_of(rules(), tech, view().me().civilization))},
                         article_key(rules(), tech));
    if (view().knows(tech)) return face;
    const auto place = std::ranges::find(planned, tech);
    const std::vector<int> turns =
        view().plan_turns(place == planned.end() ? view().plan_toward(tech)
                                                 : std::vector(planned.begin(), place + 1));
    face.corner = turns.empty() ? tr("%1 science").arg(kind.cost) : turnsText(turns.back());
    face.mood = place != planned.end()      ? Mood::chosen
                : view().can_research(tech) ? Mood::plain
                                            : Mood::quiet;
    if (const Hundredths done = value_at(view().me().progress, tech); done.count > 0)
        face.progress = share(done.count, Hundredths::whole(kind.cost).count);
    face.tip = tr("Costs %1 science").arg(kind.cost) + '\n' + face.tip;
    if (const int bonus = view().diffusion(tech).bonus; bonus > 0) {
        face.corner.prepend(signedText(bonus) + "% · ");
        face.tip += '\n' + tr("Diffusion speeds it by %1%").arg(bonus);
    }
    face.action = [this, tech] { choose(tech); };
    return face;
}

Listing ResearchModel::techs() const {
    const std::vector<TechId> planned = view().research_plan();
    std::vector<TreeCard> cards;
    for (const TechId tech : rules().techs.ids())
        cards.push_back({faceOf(tech, planned), layout_->cellOf(tech.index())});
    if (!controller().advising()) return listed(cards);
    for (const Option& option : advise_research(view()) | std::views::take(techs_advised)) {
        const auto* order =
            option.orders.empty() ? nullptr : std::get_if<order::Research>(option.orders.data());
        if (!order) continue;
        Face& face = cards[order->tech.index()].face;
        face.advised = true;
        face.tip += "\n\n" + tr("Advised: %1").arg(qs(option.why));
    }
    return listed(cards);
}

Listing ResearchModel::wires() const {
    const std::vector<TechId> planned = view().research_plan();
    std::vector<Wire> all;
    for (const TechId tech : rules().techs.ids()) {
        for (const TechId need : rules()[tech].needs) {
            all.push_back({layout_->cellOf(need.index()), layout_->cellOf(tech.index()),
                           layout_->laneBetween(need.index(), tech.index()),
                           std::ranges::count(planned, tech) > 0 ? Mood::chosen
                           : view().knows(need)                  ? Mood::done
                                                                 : Mood::plain});
        }
    }
    return listed(all);
}

}  // namespace hexmarch::play
