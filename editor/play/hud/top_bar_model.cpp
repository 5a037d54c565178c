#include "editor/play/hud/top_bar_model.h"

#include "core/text/calendar_words.h"
#include "core/view/seat_religion.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"
#include "editor/play/client/hotkeys.h"

namespace hexmarch::play {
namespace {

std::vector<Figure> termFigures(const std::vector<DiffusionTerm>& terms) {
    std::vector<Figure> figures;
    figures.reserve(terms.size());
    for (const auto& [label, value] : terms) figures.push_back({qs(label), qs(value)});
    return figures;
}

/// Shows base science and the bonus separately, then each team's share of the bonus.
std::vector<Figure> researchFigures(const SeatView& view) {
    const Figure science = headline(view.income_figure(Yield::science));
    const TechId tech = view.me().researching;
    if (!tech) return {science};
    const Diffusion diffusion = view.diffusion(tech);
    Figure bonus{.label = tr("Diffusion bonus on %1").arg(qs(view.name(tech))),
                 .value = signedText(diffusion.bonus) + '%',
                 .open = true,
                 .strong = true};
    for (const DiffusionSource& source : diffusion.teams) {
        if (!source.met) {
            std::ranges::move(termFigures(source.terms), std::back_inserter(bonus.rows));
            continue;
        }
        bonus.rows.push_back(
            {.label = qs(view.name(source.team)),
             .value = qs(source.score_text()),
             .rows = termFigures(source.terms),
             .open = true,
             .color = playerColor(view, *view.board().members(source.team).begin())});
    }
    std::ranges::move(termFigures(diffusion.steps), std::back_inserter(bonus.rows));
    return {science, headline(view.research_figure(tech)), bonus};
}

std::vector<Figure> incomeFigures(const SeatView& view, Yield yield) {
    std::vector<Figure> figures{headline(view.income_figure(yield))};
    if (yield == Yield::culture) figures.push_back(headline(view.policy_cost_figure()));
    if (const auto pantheon = pantheon_progress(view); pantheon && yield == Yield::faith)
        figures.push_back(headline(pantheon->cost));
    return figures;
}

Face totalFace(const QString& key, const QString& amount, const QString& title) {
    return {.name = "total_" + key,
            .icon = key,
            .title = title,
            .corner = amount,
            .tip = tr("Click for the sources.")};
}

}  // namespace

void TopBarModel::addScience(Faces& totals) const {
    const Explanation explain = [this] { return researchFigures(view()); };
    const int science = view().income(view().accounts(), Yield::science);
    totals.push_back(
        withFigures(controller(),
                    totalFace("science", signedText(science), tr("Base science a turn")), explain));
    const TechId tech = view().me().researching;
    if (!tech || rules().diffusion.model == DiffusionModel::off) return;
    totals.push_back(
        withFigures(controller(),
                    totalFace("diffusion", signedText(view().diffusion(tech).bonus) + '%',
                              tr("Diffusion: how much your treaties speed up this tech")),
                    explain));
}

void TopBarModel::addStores(Faces& totals) const {
    const auto add = [&](Yield yield, const QString& held, const QString& title) {
        const int income = view().income(view().accounts(), yield);
        Face face =
            totalFace(qs(key_of(yield)), QString("%1 (%2)").arg(held, signedText(income)), title);
        if (income < 0) face.mood = Mood::alert;
        totals.push_back(withFigures(controller(), face,
                                     [this, yield] { return incomeFigures(view(), yield); }));
    };
    const Player& me = view().me();
    add(Yield::gold, QString::number(me.gold), tr("Gold, and its change each turn"));
    add(Yield::culture, QString("%1/%2").arg(me.culture).arg(view().policy_cost_figure().value),
        tr("Culture toward the next policy"));
    if (const std::optional<PantheonProgress> pantheon = pantheon_progress(view())) {
        add(Yield::faith, QString("%1/%2").arg(me.faith).arg(pantheon->cost.value),
            tr("Faith toward a pantheon, and then prophets"));
    } else {
        add(Yield::faith, QString::number(me.faith), tr("Faith, which brings prophets"));
    }
}

void TopBarModel::addMood(Faces& totals) const {
    const Explanation explain = [this] { return std::vector{headline(view().happiness_figure())}; };
    const int happiness = view().accounts().happiness;
    Face mood = totalFace("happiness", signedText(happiness), tr("Happiness"));
    if (happiness < 0) {
        mood.icon = "unhappiness";
        mood.title = tr("Unhappy: cities hardly grow");
        mood.mood = Mood::alert;
    }
    totals.push_back(withFigures(controller(), mood, explain));
    const Player& me = view().me();
    const Face age =
        me.golden_age_turns > 0
            ? totalFace("golden_age", turnsText(me.golden_age_turns), tr("A golden age"))
            : totalFace(
                  "golden_age",
                  QString("%1/%2").arg(me.golden_age_points).arg(view().golden_age_threshold()),
                  tr("Happiness saved toward a golden age"));
    totals.push_back(withFigures(controller(), age, explain));
}

void TopBarModel::addResources(Faces& totals) const {
    for (const ResourceId id : rules().resources.ids()) {
        const Resource& resource = rules()[id];
        if (resource.kind != ResourceKind::strategic) continue;
        const Breakdown figure = view().resource_figure(id);
        if (figure.rows.empty()) continue;
        // Without icons, only their letters tell them apart, as on the map.
        const QString letters = resource.icon ? QString() : qs(resource.name).left(2) + ' ';
        Face face = totalFace(qs(resource.key), letters + QString::number(view().spare(id)),
                              tr("%1 to spare").arg(qs(resource.name)));
        face.icon = hexmarch::iconName(resource.icon, "resource");
        totals.push_back(withFigure(controller(), face, figure));
    }
}

Listing TopBarModel::totals() const {
    Faces totals;
    addScience(totals);
    addStores(totals);
    addMood(totals);
    addResources(totals);
    return listed(totals);
}

Face TopBarModel::research() const {
    const bool learned = view().me().techs.size() == std::ssize(rules().techs);
    Face face{.name = "researching",
              .icon = "science",
              .title = learned ? tr("Every tech is known") : tr("No research"),
              .key = keyText(Hotkey::show_research),
              .action = [this] { controller().show(Screen::research); }};
    const TechId tech = view().me().researching;
    if (!tech) return face;
    const std::vector<int> turns = view().plan_turns({tech});
    face.icon = hexmarch::iconName(rules()[tech].icon, face.icon);
    face.title = nameOf(tech);
    face.corner = turns.empty() ? QString() : turnsText(turns.front());
    face.progress = share(value_at(view().me().progress, tech).count,
                          Hundredths::whole(rules()[tech].cost).count);
    face.tip = lines(facts_of(rules(), tech, view().me().civilization));
    return face;
}

Face TopBarModel::date() const {
    Face face = emblemFace(view(), view().player());
    QStringList parts{face.title, tr("Turn %1").arg(view().turn()),
                      qs(date_of(view().board().header.calendar, view().turn()))};
    parts.removeAll({});
    face.name = "turn";
    face.title = parts.join(" · ");
    return face;
}

}  // namespace hexmarch::play
