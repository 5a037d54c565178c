#include "core/sim/story/annals.h"

#include "core/sim/economy/resources.h"

namespace hexmarch {
namespace {

/// Adds one to the entry that equals `wanted` but for its count.
template <class Count>
void count_one(std::vector<Count>& counts, Count wanted) {
    for (Count& known : counts) {
        wanted.count = known.count;
        if (known == wanted) return deposit(known.count, 1);
    }
    wanted.count = 1;
    counts.push_back(wanted);
}

}  // namespace

void count_kill(Game& game, PlayerId by, PlayerId victim) {
    if (game.state().story.empty()) return;
    game.change_story([&](Story& story) { count_one(story.annals.kills, {by, victim}); });
}

void count_sack(Game& game, const City& city) {
    if (game.state().story.empty()) return;
    game.change_story([&](Story& story) { count_one(story.annals.sacks, {city.id, city.owner}); });
}

void note_passage(Game& game, UnitId id, Tile tile) {
    for (const NamedArea& area : game.state().story.areas) {
        const AreaVisit visit{id, game[id].owner, game[id].type};
        if (std::ranges::count(area.tiles, tile) == 0 || std::ranges::count(area.visits, visit) > 0)
            continue;
        game.change_story([&](Story& story) { story.areas[area.id].visits.push_back(visit); });
    }
}

}  // namespace hexmarch
