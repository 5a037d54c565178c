#include "core/sim/story/directives.h"

namespace hexmarch {

void issue_directive(Game& game, Directive directive) {
    const auto is_alive = [&](UnitId id) { return game.state().units.find(id) != nullptr; };
    const auto is_taken = [&](UnitId id) { return std::ranges::count(directive.units, id) > 0; };
    std::vector<DirectiveId> spent;
    game.change_story([&](Story& story) {
        for (Directive& old : story.directives) {
            const bool for_spares = old.units.empty();
            const bool emptied = std::erase_if(old.units, is_taken) > 0 && old.units.empty();
            const bool replaced =
                for_spares && directive.units.empty() && old.player == directive.player;
            const bool fallen = !for_spares && std::ranges::none_of(old.units, is_alive);
            if (!old.camp && (emptied || (old.issued && (replaced || fallen))))
                spent.push_back(old.id);
        }
        for (const DirectiveId id : spent) story.directives.erase(id);
        directive.issued = true;
        story.directives.add(directive);
    });
    for (const PlayerId id : game.state().players.ids()) {
        game.change(id, [&](Player& player) {
            std::erase_if(player.memory.operations, [&](const Operation& operation) {
                return std::ranges::count(spent, operation.directive) > 0;
            });
        });
    }
}

void direct_raider(Game& game, CampId camp, UnitId raider) {
    const auto& directives = game.state().story.directives;
    const auto model = std::ranges::find(directives, camp, &Directive::camp);
    if (model == directives.end()) return;
    issue_directive(game, {.player = barbarians,
                           .type = model->type,
                           .units = {raider},
                           .at = model->at,
                           .radius = model->radius});
}

}  // namespace hexmarch
