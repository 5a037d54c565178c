// How a match that is won leads to the next.

#include "core/match/match.h"
#include "core/match/sequel.h"
#include "core/match/sequel_file.h"

namespace hexmarch {

void Match::note_folder(const std::filesystem::path& folder) {
    if (!game_.state().story.front.sequel.file.empty()) record_.options.folder = folder.string();
}

Set<PlayerId> Match::winning_seats() const {
    Set<PlayerId> winners;
    for (const PlayerId id : seats_)
        winners.set(id, winners_of(game_.state().header).contains(game_.team_of(id)));
    return winners;
}

Result<Match> Match::sequel(const RulesetPtr& rules) const {
    const GameState& won = game_.state();
    Result<SequelFile> next =
        open_sequel(won.story.front.sequel, {record_.options.folder, loaded_from_}, rules);
    if (!next) return failure(next);
    Result<Carried> carried = carry_over(won, winning_seats(), std::move(next->state));
    if (!carried) return failure(carried);
    Result<Match> match = begin(std::move(carried->state), {record_.options.free_undo});
    if (match) match->note_folder(next->path.parent_path());
    return match;
}

}  // namespace hexmarch
