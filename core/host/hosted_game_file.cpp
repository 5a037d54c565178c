// A hosted game is stored as a saved match, with the host's part under one more key.

#include "core/base/json.h"
#include "core/host/hosted_game.h"
#include "core/io/file_names.h"
#include "core/io/stored_game.h"

namespace hexmarch::hosting {
namespace {

std::shared_ptr<const SeatPicture> read_last_picture(const Cursor& at) {
    std::optional<SeatPicture> picture;
    const Result<Happenings> read = parse_json(at.text(), {}).and_then([&](const Value& feed) {
        return apply_feed(picture, feed);
    });
    // Another release may have written it. The seat then sees nothing until the end.
    return read && picture ? std::make_shared<SeatPicture>(*std::move(picture)) : nullptr;
}

SeatIds read_ids(const Cursor& at, const Game& game, PlayerId seat) {
    const auto saved = decode_entry<SavedIds>(at, StateNames{game.state()}, {});
    for (const std::vector<int>* pairs : {&saved.units, &saved.cities, &saved.proposals}) {
        for (std::size_t i = 1; i < pairs->size(); i += 2) {
            if ((*pairs)[i] > max_entity_id) at.fail("an id is at most {}", max_entity_id);
        }
    }
    SeatIds ids(game, seat, saved);
    if (!ids.players().to_seat(seat)) at.fail("the seat has no id for its own player");
    SeatIds all = ids;
    const auto require_distinct = [&](const auto& pieces) {
        for (const auto& piece : pieces) {
            if (all.to_game(all.to_seat(piece.id)) != piece.id) at.fail("two pieces have one id");
        }
    };
    require_distinct(game.state().units);
    require_distinct(game.state().cities);
    require_distinct(game.state().proposals);
    return ids;
}

}  // namespace

Result<> HostedGame::save(const std::filesystem::path& path) const {
    const StateNames names{state()};
    Value hosting = Value::object(
        {{"commands", commands_}, {"started", started_}, {"chat", encode(chat_, names)}});
    for (const auto& [id, each] : seats_) {
        Value& own = hosting["seats"][state().players[id].key];
        own["record"] = encode(each.record, names);
        own["ids"] = encode(match_.news(id).ids().saved(), names);
    }
    return match_.save(path, hosting);
}

SeatPicture HostedGame::restored_picture(PlayerId id) {
    SeatIds& ids = match_.news(id).ids();
    const SeatIds stored = ids;
    SeatPicture picture = picture_of(id, match_.update(id));
    ids = stored;
    // A seat that waits may have units in sight that it has not been shown, and has no ids for.
    picture.state.board.units.erase_if([&](const Unit& unit) { return !ids.to_game(unit.id); });
    return picture;
}

Result<HostedGame> HostedGame::open(const std::filesystem::path& path) {
    const Result<StoredGame> stored = open_stored_game(path, standard_rules());
    if (!stored) return failure(stored);
    Result<SavedMatch> saved =
        stored->history ? read_saved_match(*stored->history, stored->opened.state, standard_rules())
                        : SavedMatch{{History(stored->opened.state)}};
    if (!saved) return failure(saved);
    const Value hosting = std::move(saved->hosting);
    if (hosting.is_null()) return tl::unexpected(Error{"no host saved this game", path.string()});

    return catching([&] {
        HostedGame game(Match::resume(*std::move(saved)));
        const StateNames names{game.state()};
        const Cursor at(hosting, "hosting");
        at.allow_only(Keys{"commands", "started", "chat", "seats"});
        game.commands_ = at["commands"].integer(0, INT64_MAX - 1);
        game.started_ = at["started"].boolean();
        decode(at["chat"], game.chat_, names);
        const Cursor seats = at["seats"];
        for (auto& [id, seat] : game.seats_) {
            const Cursor own = seats[game.state().players[id].key];
            decode(own["record"], seat.record, names);
            SeatNews& news = game.match_.news(id);
            news.ids() = read_ids(own["ids"], game.match_.game(), id);
            news.set_watching(!seat.record.stand_in);
            if (!game.started_) continue;
            seat.picture = seat.is_out() ? read_last_picture(own["record"]["last_picture"])
                                         : std::make_shared<SeatPicture>(game.restored_picture(id));
        }
        return game;
    });
}

}  // namespace hexmarch::hosting
