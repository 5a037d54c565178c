#pragma once

#include <map>

#include "core/experiments/record/game_result.h"
#include "core/sim/game.h"

namespace hexmarch::experiments {

/// Notes what some seats come to have as a game is played, and how their units fight.
class ContentWatch {
public:
    ContentWatch(const Game& game, std::span<const PlayerId> seats);

    /// Takes the events of one step.
    void count(std::span<const Event> events);
    /// Looks at all that the seat has now.
    void survey(PlayerId seat);
    /// The entries that any seat had.
    std::vector<EntryUse> uses() const;

private:
    template <AnyId I>
    EntryUse& use_of(I id) {
        const std::size_t place = place_in_catalogue(game_.rules(), id);
        uses_[place].entry = static_cast<int>(place);
        return uses_[place];
    }
    template <AnyId I>
    void note_had(Set<I>& had, const Set<I>& now);
    void note_unit(PlayerId seat, UnitId id, UnitTypeId type);
    void note_blow(const Event& blow, std::span<const Event> later);

    struct Had {
        Set<UnitTypeId> units;
        Set<BuildingId> buildings;
        Set<TechId> techs;
        Set<PolicyId> policies;
        Set<BeliefId> beliefs;
        Set<CivilizationId> civilizations;
    };

    const Game& game_;
    int first_turn_;
    std::map<PlayerId, Had> had_;
    std::map<UnitId, UnitTypeId> counted_;  ///< An upgraded unit counts again, as its new type.
    std::map<std::size_t, EntryUse> uses_;
};

}  // namespace hexmarch::experiments
