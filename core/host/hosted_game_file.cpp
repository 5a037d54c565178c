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

}  // namespace

Result<> HostedGame::save(const std::filesystem::path& path) const {
    const StateNames names{state()};
    Value seats = Value::object();
    for (const auto& [id, each] : seats_) {
        seats[state().players[id].key] =
            Value::object({{"record", encode(each.record, names)},
                           {"ids", encode(match_.news(id).ids().saved(), names)}});
    }
    return match_.save(path, Value::object({{"commands", commands_},
                                            {"started", started_},
                                            {"chat", encode(chat_, names)},
                                            {"seats", std::move(seats)}}));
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
            news.ids() =
                SeatIds(game.match_.game(), id, decode_entry<SavedIds>(own["ids"], names, {}));
            news.set_watching(!seat.record.stand_in);
            if (!game.started_) continue;
            seat.picture = seat.is_out() ? read_last_picture(own["record"]["last_picture"])
                                         : std::make_shared<SeatPicture>(game.restored_picture(id));
        }
        return game;
    });
}

}  // namespace hexmarch::hosting
