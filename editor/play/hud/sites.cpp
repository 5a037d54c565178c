#include "editor/play/hud/sites.h"

#include "core/ai/advice.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"

namespace hexmarch::play {
namespace {

constexpr std::size_t sites_suggested = 2;

Face siteFace(const PlayController& controller, Tile site, const QString& title) {
    const SiteSurvey survey = controller.view().survey(site);
    QStringList assets;
    if (survey.river) assets << tr("River");
    if (survey.coast) assets << tr("Coast");
    for (const ResourceId id : survey.resources) assets << controller.name(id);
    if (survey.unexplored > 0) assets << tr("%1 unexplored").arg(survey.unexplored);
    return {.name = "site",
            .title = title,
            .chips = chipsOf(survey.yields),
            .detail = assets.join(", "),
            .tip = tr("What the known land within two tiles yields")};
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

Faces siteFaces(PlayController& controller, const Unit& settler) {
    const std::vector<Option> sites = suggestedSites(controller);
    Faces faces;
    const auto add = [&](Tile site, const QString& title, const Option* advice) {
        const bool here = site == settler.at;
        const Order order =
            here ? Order(order::FoundCity{settler.id}) : order::Move{settler.id, site};
        const Allowed<Plan> plan = controller.view().check(order);
        Face face = siteFace(controller, site, title);
        if (plan) face.corner = here ? tr("Found city") : tr("Go: %1").arg(turnsText(plan->turns));
        face.advised = advice == sites.data() && advice;
        if (advice) face.tip += '\n' + tr("Advised: %1").arg(qs(advice->why));
        faces.push_back(withOrder(controller, face, order));
    };
    for (const Option& site : sites) {
        const QString title = site.target == settler.at ? tr("Site %1, here") : tr("Site %1");
        add(site.target, title.arg(&site - sites.data() + 1), &site);
    }
    if (std::ranges::count(sites, settler.at, &Option::target) == 0)
        add(settler.at, tr("Here"), nullptr);
    return faces;
}

}  // namespace hexmarch::play
