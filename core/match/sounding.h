#pragma once

// What a seat is told of its rivals when it asks: how they stand, what they think of it, and how
// they would take an offer. All ids are the seat's own.

#include <optional>
#include <string>
#include <vector>

#include "core/model/order.h"

namespace hexmarch {

class Match;

/// One thing that the AI counts for or against, in its own voice.
struct Consideration {
    std::string label;
    int amount = 0;
    bool operator==(const Consideration&) const = default;
};
HEXMARCH_FIELDS(Consideration, label, amount)
HEXMARCH_FIELD(Consideration::amount, .min = INT32_MIN, .max = INT32_MAX);

/// What the AI thinks of the seat.
struct Attitude {
    int liking = 0;  ///< Around 0.
    int trust = 0;   ///< From 0 to 100.
    std::vector<Consideration> liking_terms;
    std::vector<Consideration> trust_terms;
    bool operator==(const Attitude&) const = default;
};
HEXMARCH_FIELDS(Attitude, liking, trust, liking_terms, trust_terms)
HEXMARCH_FIELD(Attitude::liking, .min = INT32_MIN, .max = INT32_MAX);

/// How far one civilization has come toward each victory.
struct PublicStanding {
    PlayerId player;
    std::string ruler;
    int score = 0;
    int techs = 0;
    int trees = 0;     ///< Of policies, finished.
    int capitals = 0;  ///< The first capitals that count for its team.
    /// The diffusion points that the seat has from its team, and that it has from the seat's.
    int points_for_seat = 0;
    int points_from_seat = 0;
    std::optional<Attitude> attitude;  ///< Only of a rival that the AI plays.
    bool operator==(const PublicStanding&) const = default;
};
HEXMARCH_FIELDS(PublicStanding, player, ruler, score, techs, trees, capitals, points_for_seat,
                points_from_seat, attitude)
HEXMARCH_FIELD(PublicStanding::player, .required = true);
HEXMARCH_FIELD(PublicStanding::score, .min = INT32_MIN, .max = INT32_MAX, .required = true);
HEXMARCH_FIELD(PublicStanding::points_for_seat, .min = INT32_MIN, .max = INT32_MAX);
HEXMARCH_FIELD(PublicStanding::points_from_seat, .min = INT32_MIN, .max = INT32_MAX);

/// Of the seat's own team and of each living civilization that it has met, the best score first.
std::vector<PublicStanding> public_standings(const Match& match, PlayerId seat);

/// A person, a city-state and whoever is faced with a demand answer only the real thing.
HEXMARCH_ENUM(Inclination, unknown, accepts, declines)

struct Sounding {
    Inclination inclination = Inclination::unknown;
    std::vector<Consideration> terms;  ///< Those that the other side admits to.
    std::string veto;                  ///< What rules the offer out, if they say.
    bool own_reasons = false;          ///< They decline although `terms` favour the offer.
    bool if_able = false;              ///< It asks for goods that only an embassy would show.
    std::optional<Terms> remedy;       ///< The nearest offer that they would accept.
    bool operator==(const Sounding&) const = default;
};
HEXMARCH_FIELDS(Sounding, inclination, terms, veto, own_reasons, if_able, remedy)
HEXMARCH_FIELD(Sounding::inclination, .required = true);

/// Nothing changes, and the other side takes no offence.
Sounding sound_out(const Match& match, PlayerId seat, const order::Propose& offer);

}  // namespace hexmarch
