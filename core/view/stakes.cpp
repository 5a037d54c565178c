#include "core/text/story_words.h"
#include "core/text/words.h"
#include "core/view/objectives.h"

namespace hexmarch {
namespace {

class StakeList {
public:
    StakeList(const GameState& state, PlayerId reader) : state_(state), reader_(reader) {}

    std::vector<Stake> all() && {
        add_own_objectives();
        for (const StoryEvent& event : state_.story.events) add(event);
        for (const Objective& objective : state_.story.objectives) add(objective);
        for (const PlayerId other : state_.civilized_players()) add_objectives_of(other);
        return std::move(stakes_);
    }

private:
    bool is_ours(PlayerId player) const {
        return state_.team_of(player) == state_.team_of(reader_);
    }

    StakeKind victory_of(PlayerId player) const {
        return is_ours(player) ? StakeKind::win : StakeKind::lose;
    }

    /// What the first of the actions that ends the game for the reader does.
    std::optional<StakeKind> outcome_of(const std::vector<StoryAction>& actions) const {
        const bool duel = state_.major_teams().size() == 2;
        for (const StoryAction& action : actions) {
            if (const auto* win = std::get_if<action::Win>(&action); win && win->player) {
                return victory_of(win->player);
            }
            const auto* lose = std::get_if<action::Lose>(&action);
            if (!lose || !lose->player) continue;
            if (lose->player == reader_) return StakeKind::lose;
            if (duel && !is_ours(lose->player) && !state_.is_minor(lose->player) &&
                state_.members(state_.team_of(lose->player)).size() == 1) {
                return StakeKind::win;
            }
        }
        return {};
    }

    void add(StakeKind kind, std::string_view condition) {
        Stake stake{kind, fmt::format("You {} if {}", key_of(kind), condition)};
        if (std::ranges::count(stakes_, stake) == 0) stakes_.push_back(std::move(stake));
    }

    void add(const StoryEvent& event) {
        if (event.hidden || event.off || event.happened >= event.times || event.when.empty())
            return;
        if (const std::optional<StakeKind> kind = outcome_of(event.then)) {
            add(*kind, event.hint.empty() ? clause_for(state_, reader_, event.when)
                                          : with_values(state_.story, event.hint));
        }
    }

    /// What another player has achieved so far is not told, so its objectives stay listed.
    bool is_told(const Objective& objective) const {
        return !objective.hidden && !objective.waits &&
               (objective.player != reader_ || (objective.status == ObjectiveStatus::open &&
                                                is_revealed(state_.story, objective)));
    }

    std::string feat(PlayerId player, const std::vector<std::string>& titles) const {
        if (!is_ours(player) && !state_.relation(state_.team_of(reader_), state_.team_of(player))) {
            return "a people that you have not met achieves its aims";
        }
        const std::string quoted = fmt::format("“{}”", fmt::join(titles, "” and “"));
        if (player == reader_) return "you achieve " + quoted;
        return fmt::format("{} {} achieved by {}", quoted, titles.size() == 1 ? "is" : "are",
                           name_of(state_, player));
    }

    /// Variables and the titles of other objectives are told as the reader may know them.
    std::string title(Objective objective) const {
        objective.player = reader_;
        return title_for_owner(state_, objective);
    }

    void add(const Objective& objective) {
        const std::optional<StakeKind> kind = outcome_of(objective.then);
        if (kind && is_told(objective)) add(*kind, feat(objective.player, {title(objective)}));
    }

    void add_own_objectives() {
        bool needed = false;
        bool spare = false;
        for (const Objective& objective : state_.story.objectives) {
            if (objective.player != reader_ || !is_told(objective)) continue;
            needed |= is_needed_to_win(objective);
            spare |= objective.optional;
        }
        if (!needed) return;
        add(StakeKind::win, spare ? "you achieve all your objectives that are not optional"
                                  : "you achieve all your objectives");
    }

    void add_objectives_of(PlayerId other) {
        std::vector<std::string> titles;
        for (const Objective& objective : state_.story.objectives) {
            if (objective.player == other && other != reader_ && is_needed_to_win(objective) &&
                is_told(objective)) {
                titles.push_back(title(objective));
            }
        }
        if (!titles.empty()) add(victory_of(other), feat(other, titles));
    }

    const GameState& state_;
    PlayerId reader_;
    std::vector<Stake> stakes_;
};

}  // namespace

std::vector<Stake> stakes_of(const GameState& state, PlayerId player) {
    return state.rules->victory.objectives ? StakeList(state, player).all() : std::vector<Stake>();
}

}  // namespace hexmarch
