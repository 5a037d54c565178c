#include "core/edit/audit.h"
#include "core/edit/field_check.h"
#include "core/edit/shapes.h"
#include "core/edit/steps.h"
#include "core/edit/territory.h"
#include "core/model/land.h"
#include "core/model/naming.h"

namespace hexmarch::edit {
namespace {

/// Adds or replaces `piece`, and gives the one that it replaced.
template <class T>
Result<std::optional<T>> put(const GameState& state, Entities<T>& pieces, const T& piece,
                             std::string_view noun) {
    if (const Result<> sound = sound_fields(state, piece); !sound) return failure(sound);
    if (!piece.id) {
        pieces.add(piece);
        return std::nullopt;
    }
    T* old = pieces.find(piece.id);
    if (!old) return refuse("there is no {} {}", noun, piece.id.value);
    return std::exchange(*old, piece);
}

/// Whether the land of the city's owner ends with the city's first ring.
bool has_only_its_ring(const GameState& state, const City& city) {
    return std::ranges::none_of(state.grid().within(city.at, 2), [&](Tile tile) {
        return state.map.owner[tile] == city.owner && state.grid().distance(tile, city.at) == 2;
    });
}

/// Frees what a city that is no longer there held of its first ring, unless a neighbour needs it.
void give_up_ring(GameState& state, const City& gone) {
    for (const Tile tile : state.grid().within(gone.at, 1)) {
        const bool needed = std::ranges::any_of(state.cities, [&](const City& city) {
            return city.owner == gone.owner && state.grid().distance(city.at, tile) <= 1;
        });
        if (state.map.owner[tile] == gone.owner && !needed) state.map.owner.set(tile, {});
    }
}

/// Repairs the given centres, and the tiles around them whose owner differs from `owners`. Lists
/// those left without an owner.
void repair_around(Edited& out, const Layer<PlayerId>& owners, const std::vector<Tile>& centres) {
    std::vector<Tile> changed = centres;
    for (const Tile centre : centres) {
        for (const Tile tile : out.state.grid().neighbours(centre)) {
            if (tile && out.state.map.owner[tile] != owners[tile]) changed.push_back(tile);
        }
    }
    changed = tidied(std::move(changed));
    for (const Tile tile : changed) {
        if (owners[tile] && !out.state.map.owner[tile]) out.removed.push_back({"Territory", tile});
    }
    repair_tiles(out, std::move(changed));
}

/// Refuses an unsuitable site up front, because the repair step would otherwise remove the city or
/// camp.
Result<> check_site(const GameState& state, Tile tile, std::string_view noun) {
    const Ground ground = state.map.ground(tile);
    if (is_habitable(*state.rules, ground)) return {};
    return refuse("a {} cannot stand on {}", noun, footing(state, ground));
}

/// Scales the population to a new size. A change of owner, origin or religion clears it, to be
/// counted anew.
void carry_over_people(const City* old, City& city) {
    const auto origin = [](const City& of) {
        return std::tie(of.owner, of.taken_from, of.religion);
    };
    if (old && old->people == city.people && origin(*old) != origin(city)) city.people.clear();
    fit_people(city.people, city.size);
}

Result<> check_new_site(const GameState& state, const City& city) {
    if (std::ranges::count(state.cities, city.at, &City::at) > 1) {
        return refuse("{} is taken: a tile holds one city", state.grid().label(city.at));
    }
    for (const Unit& unit : state.units) {
        if (unit.at == city.at && unit.owner != city.owner) {
            return refuse("{} of {} stands on {}", name_of(state, unit), name_of(state, unit.owner),
                          state.grid().label(unit.at));
        }
    }
    return check_site(state, city.at, "city");
}

}  // namespace

Result<> carry_out(Edited& out, const PutUnit& edit) {
    const auto old = put(out.state, out.state.units, edit.unit, "unit");
    return old ? Result<>() : failure(old);
}

Result<> carry_out(Edited& out, const PutUnits& edit) {
    for (const Unit& unit : edit.units) {
        if (Result<> done = carry_out(out, PutUnit{unit}); !done) return done;
    }
    return {};
}

Result<> carry_out(Edited& out, const PutCity& edit) {
    GameState& state = out.state;
    City city = edit.city;
    if (const Result<> sound = sound_fields(state, city); !sound) return failure(sound);
    carry_over_people(state.cities.find(city.id), city);
    const auto replaced = put(state, state.cities, city, "city");
    if (!replaced) return failure(replaced);
    const std::optional<City>& old = *replaced;
    const bool stays = old && old->at == city.at;
    if (stays && old->owner == city.owner) {
        if (old->name != city.name) repair_tiles(out, {city.at});
        return {};
    }
    if (Result<> site = stays ? Result<>() : check_new_site(state, city); !site) return site;

    const Layer<PlayerId> owners = state.map.owner;
    if (stays || (old && has_only_its_ring(state, *old))) give_up_ring(state, *old);
    claim_first_ring(state.map, city);
    if (!stays && owners[city.at] && owners[city.at] != city.owner) {
        out.removed.push_back({"Territory", city.at});
    }
    repair_around(out, owners, {city.at, old ? old->at : city.at});
    return {};
}

Result<> carry_out(Edited& out, const PutCamp& edit) {
    const auto replaced = put(out.state, out.state.camps, edit.camp, "camp");
    if (!replaced) return failure(replaced);
    const std::optional<Camp>& old = *replaced;
    const Tile at = edit.camp.at;
    if (Result<> site = check_site(out.state, at, "camp"); !site) return site;
    if (!old || old->at != at) repair_tiles(out, {at, old ? old->at : at});
    return {};
}

Result<> carry_out(Edited& out, const Remove& edit) {
    GameState& state = out.state;
    if (edit.unit) {
        if (!state.units.find(edit.unit)) return refuse("there is no unit {}", edit.unit.value);
        state.units.erase(edit.unit);
    }
    if (edit.camp) {
        if (!state.camps.find(edit.camp)) return refuse("there is no camp {}", edit.camp.value);
        const Tile at = state.camps[edit.camp].at;
        state.camps.erase(edit.camp);
        repair_tiles(out, {at});
    }
    if (edit.city) {
        if (!state.cities.find(edit.city)) return refuse("there is no city {}", edit.city.value);
        const City city = state.cities[edit.city];
        const Layer<PlayerId> owners = state.map.owner;
        state.cities.erase(edit.city);
        if (has_only_its_ring(state, city)) give_up_ring(state, city);
        repair_around(out, owners, {city.at});
    }
    return {};
}

}  // namespace hexmarch::edit
