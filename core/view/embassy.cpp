#include "core/view/embassy.h"

#include "core/sim/economy/resources.h"

namespace hexmarch {

std::optional<EmbassyReport> embassy_report(const Game& game, PlayerId viewer, PlayerId other) {
    if (const Viewpoint* told = game.viewpoint().get()) {
        const auto report = std::ranges::find(told->embassies, other, &EmbassyReport::player);
        if (viewer != told->player || report == told->embassies.end()) return {};
        return *report;
    }
    const Ruleset& rules = game.rules();
    const Relation* relation = game.state().relation(game.team_of(viewer), game.team_of(other));
    if (!rules.diplomacy.embassy_shows_goods || !relation ||
        !relation->embassies.contains(game.team_of(viewer)) || !game.is_alive(other))
        return {};
    EmbassyReport report{other, game[other].gold};
    for (const ResourceId id : rules.resources.ids()) {
        if (!rules[id].can_be_traded() || !knows(game[viewer], rules[id].revealed_by)) continue;
        if (const int spare = spare_resource(game, other, id); spare > 0) report.spare[id] = spare;
    }
    return report;
}

}  // namespace hexmarch
