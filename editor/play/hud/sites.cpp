#include <QLabel>
#include <QToolButton>

#include "core/ai/advice.h"
#include "editor/play/client/captions.h"
#include "editor/play/hud/parts.h"

namespace hexmarch::play {
namespace {

constexpr std::size_t sites_suggested = 2;

Face siteFace(const Helm& helm, Tile site, const QString& title) {
    const SiteSurvey survey = helm.view().survey(site);
    QStringList assets;
    if (survey.river) assets << Helm::tr("River");
    if (survey.coast) assets << Helm::tr("Coast");
    for (const ResourceId id : survey.resources) assets << helm.name(id);
    if (survey.unexplored > 0) assets << Helm::tr("%1 unexplored").arg(survey.unexplored);
    return {.name = "site",
            .icon = icon("city"),
            .title = title,
            .chips = chipsOf(survey.yields),
            .detail = assets.join(", "),
            .tip = Helm::tr("What the known land within two tiles yields")};
}

}  // namespace

std::vector<Option> suggestedSites(const Helm& helm) {
    const Unit* unit = helm.unit();
    if (!unit || !helm.advising() || !helm.mayOrder() ||
        !helm.rules()[unit->type].can(Ability::found_city))
        return {};
    std::vector<Option> sites = advise_sites(helm.view(), *unit);
    sites.resize(std::min(sites.size(), sites_suggested));
    return sites;
}

void addSites(Helm& helm, QBoxLayout& column, const Unit& settler) {
    QBoxLayout& top = addCrosswise(column);
    top.addWidget(makeLabel(Helm::tr("Where to settle"), Tone::heading), 1);
    top.addWidget(adviceSwitch(helm));
    const std::vector<Option> sites = suggestedSites(helm);
    const auto add = [&](Tile site, const QString& title, const Option* advice) {
        const bool here = site == settler.at;
        const Order order =
            here ? Order(order::FoundCity{settler.id}) : order::Move{settler.id, site};
        const Result<Plan> plan = helm.view().check(order);
        Face face = siteFace(helm, site, title);
        if (plan)
            face.corner =
                here ? Helm::tr("Found city") : Helm::tr("Go: %1").arg(turnsText(plan->turns));
        face.advised = advice == sites.data() && advice;
        if (advice) face.tip += '\n' + Helm::tr("Advised: %1").arg(qs(advice->why));
        column.addWidget(orderCard(helm, face, order));
    };
    for (const Option& site : sites) {
        const QString title =
            site.target == settler.at ? Helm::tr("Site %1, here") : Helm::tr("Site %1");
        add(site.target, title.arg(&site - sites.data() + 1), &site);
    }
    if (std::ranges::count(sites, settler.at, &Option::target) == 0)
        add(settler.at, Helm::tr("Here"), nullptr);
}

}  // namespace hexmarch::play
