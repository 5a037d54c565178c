#pragma once

#include <optional>

#include "core/model/pieces.h"

namespace hexmarch {

HEXMARCH_ENUM(Treaty, right_of_passage, open_borders, defensive_pact)

/// The diplomatic relation between two teams that have met.
struct Relation {
    Set<TeamId> teams;  ///< Exactly two.
    bool war = false;   ///< Excludes treaties, embassies and vassalage.
    Set<Treaty> treaties;
    Set<TeamId> embassies;  ///< Which of the two teams have an embassy with the other.
    TeamId vassal;          ///< The one of the two that is subject to the other.
    bool puppet = false;
    bool permanent = false;  ///< The war, or the peace, can never end.
    int peace_until = 0;
    int war_since = 0;
    TeamId released;  ///< The team that is not bound by `peace_until`, because the other defaulted.

    TeamId first() const { return *teams.begin(); }
    TeamId other(TeamId one) const { return first() == one ? *++teams.begin() : first(); }
    bool has(Treaty treaty) const { return treaties.contains(treaty); }
    bool operator==(const Relation&) const = default;
};
HEXMARCH_FIELDS(Relation, teams, war, treaties, embassies, vassal, puppet, permanent, peace_until,
                war_since, released)
HEXMARCH_FIELD(Relation::teams, .required = true);
HEXMARCH_FIELD(Relation::peace_until, .max = 2 * max_turn,
               .help = "Neither can declare war before this turn.");
HEXMARCH_FIELD(Relation::war_since, .max = max_turn, .help = "The AI tires of a long war.");
HEXMARCH_FIELD(Relation::released, .internal = true, .since = 2);

/// What one player hands another in an agreement.
struct Goods {
    int gold = 0;
    int gold_per_turn = 0;
    SmallMap<ResourceId, int> resources;
    Set<TechId> techs;
    bool embassy = false;      ///< Lets the other hold an embassy with the giver.
    bool submission = false;   ///< The giver's team becomes the other's vassal.
    std::vector<Tile> cities;  ///< Only in a peace.
    bool operator==(const Goods&) const = default;
};
HEXMARCH_FIELDS(Goods, gold, gold_per_turn, resources, techs, embassy, submission, cities)
HEXMARCH_FIELD(Goods::cities, .since = 2);
HEXMARCH_FIELD(Goods::gold, .max = max_store);
HEXMARCH_FIELD(Goods::resources, .min = 1, .max = 255);

/// An agreement as the proposer sees it.
struct Terms {
    bool peace = false;
    bool permanent = false;  ///< Neither can ever declare war on the other.
    Set<Treaty> treaties;
    bool puppet = false;  ///< A submission makes a puppet state.
    Goods give;
    Goods take;
    bool operator==(const Terms&) const = default;
};
HEXMARCH_FIELDS(Terms, peace, permanent, treaties, puppet, give, take)

/// The same agreement as the other side sees it.
inline Terms reversed(Terms terms) {
    std::swap(terms.give, terms.take);
    return terms;
}

/// An offer that waits for its answer until the end of the addressee's next turn.
struct Proposal {
    ProposalId id;
    PlayerId from;
    PlayerId to;
    Terms terms;
    bool operator==(const Proposal&) const = default;
};
HEXMARCH_FIELDS(Proposal, id, from, to, terms)
HEXMARCH_FIELD(Proposal::from, .required = true);
HEXMARCH_FIELD(Proposal::to, .required = true);

/// Gold or resources that flow each turn.
struct Deal {
    PlayerId from;
    PlayerId to;
    int gold_per_turn = 0;
    SmallMap<ResourceId, int> resources;
    int until = 0;
    int in_transit = 0;  ///< Gold paid but not yet received; negative if received but not yet paid.
    bool operator==(const Deal&) const = default;
};
HEXMARCH_FIELDS(Deal, from, to, gold_per_turn, resources, until, in_transit)
HEXMARCH_FIELD(Deal::from, .required = true);
HEXMARCH_FIELD(Deal::to, .required = true);
HEXMARCH_FIELD(Deal::resources, .min = 1, .max = 255);
HEXMARCH_FIELD(Deal::until, .max = 2 * max_turn, .label = "Ends on turn", .required = true);
HEXMARCH_FIELD(Deal::in_transit, .min = -max_store, .max = max_store, .internal = true, .since = 2);

/// One party's record of a running agreement; `terms.give` is that party's side. Its deals are
/// those between the two players that end on the same turn.
struct Agreement {
    PlayerId with;
    Terms terms;
    int until = 0;
    bool operator==(const Agreement&) const = default;
};
HEXMARCH_FIELDS(Agreement, with, terms, until)
HEXMARCH_FIELD(Agreement::with, .required = true);
HEXMARCH_FIELD(Agreement::until, .max = 2 * max_turn, .required = true);

/// Gold that a player must pay as soon as its team has any.
struct Debt {
    PlayerId to;  ///< None if the receiver has already been given this instalment.
    int gold = 0;
    bool operator==(const Debt&) const = default;
};
HEXMARCH_FIELDS(Debt, to, gold)
HEXMARCH_FIELD(Debt::gold, .min = 1, .max = max_store, .required = true);

}  // namespace hexmarch
