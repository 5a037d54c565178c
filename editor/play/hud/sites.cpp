#include <QLabel>
#include <QToolButton>

#include "core/ai/advice.h"
#include "editor/play/client/captions.h"
#include "editor/play/hud/parts.h"

namespace hexmarch::play {
namespace {

constexpr std::size_t sites_suggested = 2;

Face siteFace(const PlayController& controller, Tile site, const QString& title) {
    const SiteSurvey survey = controller.view().survey(site);
    QStringList assets;
    if (survey.river) assets << PlayController::tr("River");
    if (survey.coast) assets << PlayController::tr("Coast");
    for (const ResourceId id : survey.resources) assets << controller.name(id);
    if (survey.unexplored > 0) assets << PlayController::tr("%1 unexplored").arg(survey.unexplored);
    return {.name = "site",
            .icon = icon("city"),
            .title = title,
            .chips = chipsOf(survey.yields),
            .detail = assets.join(", "),
            .tip = PlayController::tr("What the known land within two tiles yields")};
}

}  // namespace

std::vector<Option> suggestedSites(const PlayController& controller) {
    const Unit* unit = controller.unit();
    if (!unit || !controller.advising() || !controller.mayOrder() ||
        !controller.rules()[unit->type].can(Ability::found_city))
        return {};
    std::vector<Option> sites = advise_sites(controller.view(), *unit);
    sites.resize(std::min(sites.size(), sites_suggested));
    return sites;
}

void addSites(PlayController& controller, QBoxLayout& column, const Unit& settler) {
    QBoxLayout& top = addCrosswise(column);
    top.addWidget(makeLabel(PlayController::tr("Where to settle"), Tone::heading), 1);
    top.addWidget(adviceSwitch(controller));
    const std::vector<Option> sites = suggestedSites(controller);
    const auto add = [&](Tile site, const QString& title, const Option* advice) {
        const bool here = site == settler.at;
        const Order order =
            here ? Order(order::FoundCity{settler.id}) : order::Move{settler.id, site};
        const Allowed<Plan> plan = controller.view().check(order);
        Face face = siteFace(controller, site, title);
        if (plan)
            face.corner = here ? PlayController::tr("Found city")
                               : PlayController::tr("Go: %1").arg(turnsText(plan->turns));
        face.advised = advice == sites.data() && advice;
        if (advice) face.tip += '\n' + PlayController::tr("Advised: %1").arg(qs(advice->why));
        column.addWidget(orderCard(controller, face, order));
    };
    for (const Option& site : sites) {
        const QString title = site.target == settler.at ? PlayController::tr("Site %1, here")
                                                        : PlayController::tr("Site %1");
        add(site.target, title.arg(&site - sites.data() + 1), &site);
    }
    if (std::ranges::count(sites, settler.at, &Option::target) == 0)
        add(settler.at, PlayController::tr("Here"), nullptr);
}

}  // namespace hexmarch::play
