#include "core/view/seat_ids.h"

#include "core/view/known_state.h"

namespace hexmarch {
namespace {

/// The seat's own pieces by age, then the others by tile, since id order would reveal which is
/// older.
template <class Piece, class I>
void learn_in_order(Numbering<I>& ids, const Entities<Piece>& pieces, PlayerId seat) {
    std::vector<const Piece*> fresh;
    for (const Piece& piece : pieces) {
        if (!ids.to_seat(piece.id)) fresh.push_back(&piece);
    }
    // A soldier and a civilian may share a tile, and then their types tell them apart.
    std::ranges::stable_sort(fresh, {}, [&](const Piece* piece) {
        UnitTypeId type;
        if constexpr (std::same_as<Piece, Unit>) type = piece->type;
        return piece->owner == seat ? std::nullopt : std::optional(std::pair(piece->at, type));
    });
    for (const Piece* piece : fresh) ids.learn(piece->id);
}

}  // namespace

SeatIds::SeatIds(const Game& game, PlayerId seat) : seat_(seat) {
    players_.assign(barbarians, barbarians);
    teams_.assign(barbarian_team, barbarian_team);
    for (const UnitId id : game.holdings(seat).units) units_.assign(id, id);
    for (const CityId id : game.holdings(seat).cities) cities_.assign(id, id);
    for (const Proposal& offer : game.state().proposals) {
        if (offer.from == seat || offer.to == seat) proposals_.assign(offer.id, offer.id);
    }
    Set<PlayerId> known;
    for (const PlayerId id : game.state().players.ids()) known.set(id, game.has_met(seat, id));
    hear_of(game, known);
}

SeatIds::SeatIds(const Game& game, PlayerId seat, const SavedIds& saved) : seat_(seat) {
    players_.assign(barbarians, barbarians);
    teams_.assign(barbarian_team, barbarian_team);
    for (const PlayerId player : saved.players) hear_of(game, {player});
    units_.assign_pairs(saved.units);
    cities_.assign_pairs(saved.cities);
    proposals_.assign_pairs(saved.proposals);
    for (const auto& [at, name] : saved.unidentified) unidentified_[at] = name;
}

SavedIds SeatIds::saved() const {
    SavedIds saved{
        .units = units_.pairs(), .cities = cities_.pairs(), .proposals = proposals_.pairs()};
    for (const auto& [at_seat, player] : players_.known()) saved.players.push_back(player);
    for (const auto& [at, name] : unidentified_) saved.unidentified.push_back({at, name});
    return saved;
}

void SeatIds::hear_of(const Game& game, const Set<PlayerId>& players) {
    for (const PlayerId player : players) {
        players_.learn(player);
        teams_.learn(game.team_of(player));
    }
}

void SeatIds::learn_pieces(const GameState& known) {
    recognise_cities(known);
    learn_in_order(cities_, known.cities, seat_);
    learn_in_order(units_, known.units, seat_);
}

void SeatIds::recognise_cities(const GameState& known) {
    for (const City& city : known.cities) {
        const CityId stand_in = stand_in_id(city.at);
        if (city.id == stand_in) {
            unidentified_[city.at] = city.name;
        } else if (const auto memory = unidentified_.extract(city.at);
                   memory && memory.mapped() == name_of(known, city) && !cities_.to_seat(city.id)) {
            cities_.assign(city.id, cities_.to_seat(stand_in));
        }
    }
}

}  // namespace hexmarch
