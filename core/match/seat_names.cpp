#include "core/match/seat_names.h"

#include "core/view/known_state.h"
#include "core/view/plain_words.h"

namespace hexmarch {
namespace {

/// The seat's own pieces in the order it got them, then the others by tile, since id order would
/// reveal which is older.
template <class Piece>
auto ids_to_learn(const Entities<Piece>& pieces, PlayerId seat) {
    std::vector<const Piece*> sorted;
    for (const Piece& piece : pieces) sorted.push_back(&piece);
    std::ranges::stable_sort(sorted, {}, [&](const Piece* piece) {
        return piece->owner == seat ? std::optional<Tile>() : piece->at;
    });
    std::vector<typename Entities<Piece>::id_type> ids(sorted.size());
    std::ranges::transform(sorted, ids.begin(), &Piece::id);
    return ids;
}

template <class I, class Entry, class Test>
I choose_among(const Cursor& at, const Roster<I, Entry>& roster, Test is_known) {
    std::vector<std::string_view> keys;
    for (const I id : roster.ids()) {
        if (is_known(id)) keys.push_back(roster[id].key);
    }
    return roster.find(keys[at.choice(I::tag::noun, keys)]);
}

}  // namespace

SeatNames::SeatNames(const Game& game, PlayerId seat)
    : seat_(seat),
      units_(game.state().units.next_id()),
      cities_(game.state().cities.next_id()),
      proposals_(game.state().proposals.next_id()) {
    update(game);
}

void SeatNames::update(const Game& game) {
    board_ = board_of(game, seat_);
    const TeamId team = game.team_of(seat_);
    heard_of_ = heard_of_ | game.caches().met[team.index()] | Set{team};
    for (const PlayerId owner : board_.map.owner) {
        if (owner) heard_of_.insert(game.team_of(owner));
    }

    recognise_cities();
    cities_.learn(ids_to_learn(board_.cities, seat_));
    units_.learn(ids_to_learn(board_.units, seat_));
    std::vector<ProposalId> proposals;
    for (const Proposal& proposal : game.state().proposals) {
        if (proposal.from == seat_ || proposal.to == seat_) proposals.push_back(proposal.id);
    }
    proposals_.learn(proposals);
}

void SeatNames::recognise_cities() {
    for (const City& city : board_.cities) {
        const CityId stand_in = stand_in_id(city.at);
        if (city.id == stand_in) {
            unidentified_[city.at] = city.name;
        } else if (const auto memory = unidentified_.extract(city.at);
                   memory && memory.mapped() == name_of(board_, city) && !cities_.knows(city.id)) {
            cities_.assign(city.id, cities_.number_of(stand_in));
        }
    }
}

void SeatNames::read(const Cursor& at, PlayerId& player) const {
    player = choose_among(at, board_.players,
                          [&](PlayerId id) { return heard_of_.contains(board_.team_of(id)); });
}

void SeatNames::read(const Cursor& at, TeamId& team) const {
    team = choose_among(at, board_.teams, [&](TeamId id) { return heard_of_.contains(id); });
}

int SeatNames::number_at(const Cursor& at) {
    return static_cast<int>(at.integer(0, std::numeric_limits<int>::max()));
}

std::string SeatNames::renumbered(std::string_view text) const {
    return with_unit_numbers(*board_.rules, text, [&](UnitId id) {
        return units_.knows(id) ? number_of(id) : id.value;
    });
}

}  // namespace hexmarch
