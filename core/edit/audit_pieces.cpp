#include <map>

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/edit/audit.h"
#include "core/model/land.h"
#include "core/model/naming.h"

namespace hexmarch {
namespace {

/// The first piece of each kind that was found on a tile.
struct Site {
    const City* city = nullptr;
    const Camp* camp = nullptr;
    const Unit* military = nullptr;
    const Unit* civilian = nullptr;
};

class PieceAudit {
public:
    explicit PieceAudit(Audit& audit) : audit_(audit), state_(audit.state) {}

    void check(const City& city, const Place& place) {
        const Ground ground = state_.map.ground(city.at);
        if (!is_habitable(*state_.rules, ground)) {
            audit_.add(place, "{} cannot stand on {} at {}", name(city), footing(state_, ground),
                       label(city.at));
        } else if (!state_.kind_of(city.owner).realm) {
            audit_.add(place, "{} cannot belong to {}, who own no cities", name(city),
                       city.owner == barbarians ? "the barbarians"
                                                : name(city.owner) + " or others without a realm");
        } else if (const City* other = std::exchange(sites_[city.at].city, &city)) {
            audit_.add(place, "{} and {} cannot share {}: a tile holds one city", name(*other),
                       name(city), label(city.at));
        } else if (ground.owner != city.owner) {
            audit_.add(place, "{} stands on {}, which {} does not own", name(city), label(city.at),
                       name(city.owner));
        }
        if (city.capital_of) {
            if (const City* other = std::exchange(capitals_[city.capital_of], &city)) {
                audit_.add(place, "{} and {} cannot both be the first capital of {}", name(*other),
                           name(city), name(city.capital_of));
            }
        }
        if (!city.people.empty() && heads_of(city.people) != city.size * heads_per_citizen) {
            audit_.add(place, "the people of {} do not add up to its size", name(city));
        }
        check_buildings(city, place);
    }

    void check(const Camp& camp, const Place& place) {
        const Ground ground = state_.map.ground(camp.at);
        Site& site = sites_[camp.at];
        if (!is_habitable(*state_.rules, ground)) {
            audit_.add(place, "a camp cannot stand on {} at {}", footing(state_, ground),
                       label(camp.at));
        } else if (site.city) {
            audit_.add(place, "{} and a camp cannot share {}", name(*site.city), label(camp.at));
        } else if (std::exchange(site.camp, &camp)) {
            audit_.add(place, "two camps cannot share {}", label(camp.at));
        }
    }

    void check(const Unit& unit, const Place& place) {
        const Ground ground = state_.map.ground(unit.at);
        Site& site = sites_[unit.at];
        if (!can_stand(*state_.rules, unit.type, ground, site.city != nullptr)) {
            audit_.add(place, "{} cannot be on {} at {}", name(unit), footing(state_, ground),
                       label(unit.at));
        } else if (site.city && site.city->owner != unit.owner) {
            audit_.add(place, "{} of {} cannot be in {}, a city of {}", name(unit),
                       name(unit.owner), name(*site.city), name(site.city->owner));
        } else if (site.camp && state_.kind_of(unit.owner).clears_camps) {
            audit_.add(place, "{} of {} and a barbarian camp cannot share {}", name(unit),
                       name(unit.owner), label(unit.at));
        }

        const bool civilian = (*state_.rules)[unit.type].civilian();
        const Unit*& slot = civilian ? site.civilian : site.military;
        const Unit* other = slot ? slot : civilian ? site.military : site.civilian;
        if (other && other->owner != unit.owner) {
            audit_.add(place, "{} of {} and {} of {} cannot share {}: they have different owners",
                       name(*other), name(other->owner), name(unit), name(unit.owner),
                       label(unit.at));
        } else if (slot) {
            audit_.add(place, "{} and {} cannot share {}: a tile holds one {} unit", name(*slot),
                       name(unit), label(unit.at), civilian ? "civilian" : "military");
        }
        if (!slot) slot = &unit;
    }

private:
    void check_buildings(const City& city, const Place& place) {
        for (const BuildingId building : city.buildings) {
            if (!(*state_.rules)[building].wonder) continue;
            if (const City* other = std::exchange(wonders_[building], &city)) {
                audit_.add(place, "{} cannot stand in both {} and {}: a wonder is built once",
                           name(building), name(*other), name(city));
            }
        }
        Set<BuildingId> queued;
        for (const Item item : city.queue) {
            if (!item.building) continue;
            if (queued.contains(item.building)) {
                audit_.add(place, "{} is twice in the queue of {}", name(item), name(city));
            }
            queued.insert(item.building);
        }
    }

    template <class T>
    std::string name(const T& thing) const {
        return name_of(state_, thing);
    }
    std::string label(Tile tile) const { return state_.grid().label(tile); }

    Audit& audit_;
    const GameState& state_;
    boost::unordered_flat_map<Tile, Site> sites_;
    std::map<PlayerId, const City*> capitals_;
    std::map<BuildingId, const City*> wonders_;
};

}  // namespace

void audit_pieces(Audit& audit) {
    PieceAudit pieces(audit);
    const auto check = [&](const auto& piece, const Place& place) { pieces.check(piece, place); };
    for_each_placed("cities", audit.state.cities, check);
    for_each_placed("camps", audit.state.camps, check);
    for_each_placed("units", audit.state.units, check);
}

}  // namespace hexmarch
