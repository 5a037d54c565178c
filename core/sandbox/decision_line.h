#pragma once

// What a list of decisions shows of each one. A line holds names, as it outlives its unit or city.

#include <boost/container/small_vector.hpp>

#include "core/session/step.h"

namespace hexmarch {

using PieceId = std::variant<UnitId, CityId>;
using PieceIds = boost::container::small_vector<PieceId, 1>;

/// The unit or city that decides, then every other that its orders are given to.
PieceIds pieces_concerned(const Decided& decided);

/// Who decides.
HEXMARCH_ENUM(SubjectKind, unit, city, empire)

struct DecisionLine {
    std::uint32_t step = 0;  ///< Its place in its round.
    Tile target;
    PlayerId player;
    SubjectKind kind = SubjectKind::empire;
    std::optional<EmpireTopic> topic;
    std::string goal;
    /// The unit or city that decides. For the empire, the one piece or the rival that it is about.
    std::string name;
    PieceIds pieces;

    /// "Warrior 12", "Roma" or "Research"
    std::string subject() const;
    /// "(4, 2)", "Roma (4, 2)", "Greece" or nothing. `names` is the timeline's for that moment.
    std::string target_text(const GameState& names) const;
};

/// Where the name of a piece is looked up: in the first of `states` that has it, or else in
/// `events`.
struct NameSources {
    std::span<const GameState* const> states;
    std::span<const Event> events;
};

DecisionLine decision_line(const Decided& decided, std::size_t step, const NameSources& sources);

}  // namespace hexmarch
