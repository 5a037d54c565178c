#include "core/sim/story/directives.h"

namespace hexmarch {
namespace {

/// Removes the directives that `is_spent`, and the operations that carry them out.
void withdraw_directives(Game& game, const std::predicate<const Directive&> auto& is_spent) {
    std::vector<std::pair<DirectiveId, PlayerId>> spent;
    for (const Directive& directive : game.state().story.directives) {
        if (is_spent(directive)) spent.emplace_back(directive.id, directive.player);
    }
    for (const auto& one : spent) {
        game.change_story([&](Story& story) { story.directives.erase(one.first); });
        game.change(one.second, [&](Player& player) {
            std::erase_if(player.memory.operations, [&](const Operation& operation) {
                return operation.directive == one.first;
            });
        });
    }
}

}  // namespace

void issue_directive(Game& game, Directive directive) {
    const auto is_taken = [&](UnitId id) { return std::ranges::count(directive.units, id) > 0; };
    withdraw_directives(game, [&](const Directive& old) {
        if (!old.units.empty()) return !old.camp && std::ranges::all_of(old.units, is_taken);
        return old.issued && directive.units.empty() && old.player == directive.player;
    });
    game.change_story([&](Story& story) {
        for (Directive& old : story.directives) std::erase_if(old.units, is_taken);
        directive.issued = true;
        story.directives.add(directive);
    });
}

void retire_directives(Game& game, PlayerId player) {
    const auto serves = [&](UnitId id) {
        const Unit* unit = game.state().units.find(id);
        return unit && unit->owner == player;
    };
    withdraw_directives(game, [&](const Directive& old) {
        return old.issued && old.player == player && !old.units.empty() &&
               std::ranges::none_of(old.units, serves);
    });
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
