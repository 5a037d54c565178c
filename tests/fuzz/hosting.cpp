#include "tests/fuzz/hosting.h"

#include <fstream>

#include "core/base/platform/files.h"
#include "core/host/spectating.h"
#include "core/io/checked_lines.h"
#include "core/match/protocol/queries.h"
#include "core/match/protocol/replies.h"
#include "tests/games/host/random_guests.h"

namespace hexmarch::fuzz {
namespace {

using test::Follows;
using test::Message;
using test::must;
using test::Venue;
using test::Visitor;

GameState game_for_two() {
    GameState state = game_under_way();
    for (const PlayerId id : state.civilized_players()) state.players[id].control = Control::human;
    return state;
}

Result<Value::List> list_in(std::string_view input) {
    return parse_json(input, "input").and_then([](const Value& json) {
        return catching([&] { return Cursor(json).list(); });
    });
}

/// Two windows, a spectator, the owner and a stranger.
std::array<Visitor*, 5> guests_of(Venue& venue) {
    const hosting::IssuedInvites invites = venue.host().invites();
    return {&venue.join(invites.seats.at(0).token, Follows::yes),
            &venue.join(invites.seats.at(1).token, Follows::yes), &venue.spectator(),
            &venue.owner(), &venue.connect()};
}

/// Whatever the requests did, a restart must lead to the same game.
Result<> send_all(Venue& venue, Value::List requests) {
    const std::array guests = guests_of(venue);
    Result<> outcome;
    for (Value& request : requests | std::views::take(20)) {
        const Value from = test::value_in(request, "from");
        const std::int64_t* number = from.as<std::int64_t>();
        Visitor& guest = *guests[number ? static_cast<std::size_t>(*number) % guests.size() : 0];
        if (number) request.erase("from");
        if (request.find("token") && request["token"] == "own")
            request["token"] = venue.host().invites().seats.at(0).token;
        if (guest.closed) continue;
        if (const Message reply = guest.ask(json_line(request)); reply.code() != "ok")
            outcome = refuse("{}", reply["error"]);
        venue.wait({}, 2);
    }
    const std::string hash = venue.hash();
    must(venue.restart());
    if (venue.hash() != hash) qFatal("a restart has changed the game");
    return outcome;
}

/// Asks what the screens ask of a picture.
void look_at(const hosting::SeatPicture& picture, const hosting::Happenings& happenings) {
    if (picture.state.board.grid().size() > 600) return;
    const SeatView view(picture.state);
    for (const NewsItem& item : picture.briefing.news) std::ignore = view.describe(item.event);
    for (const Event& event : happenings.events) std::ignore = view.describe(event);
    if (!picture.briefing.undo) protocol::or_error(view, failure(picture.briefing.undo));
    std::ignore = view.chores();
    std::ignore = view.victories();
    std::ignore = view.great_people();
    std::ignore = view.happiness_figure();
    std::ignore = view.plan_turns(view.research_plan());
    for (const City& city : view.cities()) {
        std::ignore = view.report(city);
        std::ignore = view.figures(city);
        std::ignore = view.people(city);
    }
    for (const Unit& unit : view.units()) {
        std::ignore = view.figures(unit);
        for (const Tile tile : view.targets(unit)) std::ignore = view.aim(unit, tile);
    }
    const Value request = Value::object();
    protocol::answer_query(protocol::Query::view, view, Cursor(request), {});
}

Result<> follow(std::optional<hosting::SeatPicture>& picture, const Value& feed) {
    return hosting::apply_feed(picture, feed).map([&](const hosting::Happenings& happenings) {
        look_at(*picture, happenings);
    });
}

/// What one window was sent in a random game, feed by feed.
const std::vector<Message>& recorded_feed() {
    static const std::vector<Message> feed = [] {
        Venue venue(test::hosted_storm(2));
        test::RandomGuests guests(venue, 2);
        for (int step = 0; step < 90; ++step) guests.step();
        guests.join();
        for (int step = 0; step < 40; ++step) guests.step();
        return guests.windows.begin()->second->pushes("state");
    }();
    return feed;
}

const std::filesystem::path sample_folder = "tests/compat/v2_host";

}  // namespace

Result<> try_host(std::string_view input) {
    static const Venue running(game_for_two(), {.spectators = 1, .seed = 1});
    static const Venue waiting(game_for_two(), {.lobby = true, .spectators = 1, .seed = 1});
    const Result<Value::List> requests = list_in(input);
    const bool lobby = input.find(R"("ready")") != std::string_view::npos ||
                       input.find(R"("start")") != std::string_view::npos;
    Venue venue((lobby ? waiting : running).folder());
    if (requests) return send_all(venue, *requests);
    for (Visitor* guest : guests_of(venue)) guest->ask(input);
    return failure(requests);
}

Inputs host_seeds() {
    const GameState& state = game_under_way();
    const std::string second = state.players[PlayerId(2)].key;
    Inputs seeds{
        R"([{"from": 4, "do": "join", "token": "own", "name": "Ann", "protocol": 1, "follow": false},
            {"from": 4, "do": "view"}, {"from": 1, "do": "chat", "text": "Ave", "id": 1}])",
        R"([{"do": "hand_over", "turns": 2, "alarms": ["war", "tech"]}, {"from": 1, "do": "end_turn"},
            {"from": 2, "do": "state"}, {"do": "events", "id": 2}, {"do": "take_back"}])",
        R"([{"do": "resign"}, {"from": 1, "do": "resign"}, {"from": 3, "do": "hash"}])",
        R"([{"from": 3, "do": "start"}, {"from": 3, "do": "invite_spectator"}, {"do": "lobby"}])",
        fmt::format(R"([{{"from": 1, "do": "pick"}}, {{"do": "pick", "player": "{}"}},
            {{"do": "ready", "ready": true}}, {{"from": 1, "do": "ready"}}])",
                    second),
        fmt::format(R"([{{"from": 3, "do": "revoke", "player": "{0}"}}, {{"do": "end_turn"}},
            {{"from": 2, "do": "decisions", "player": "{0}"}},
            {{"from": 3, "do": "take_back", "player": "{0}"}}])",
                    second),
        R"([{"do": "legal"}, {"do": "explain", "topic": "player"}, {"from": 1, "do": "map"}])"};
    for (int seed = 0; seed < 8; ++seed) {
        Venue venue(game_for_two(), {.seed = 1});
        test::RandomGuests guests(venue, seed);
        Value::List requests;
        for (int step = 0; step < 12; ++step) {
            guests.last_request.clear();
            guests.step();
            if (guests.last_request.empty()) continue;
            requests.push_back(must(parse_json(guests.last_request, "a seed")));
            requests.back()["from"] = guests.last_seat.value - 1;
            if (requests.back()["do"] == "hand_over") break;
        }
        seeds.push_back(json_line(requests));
    }
    return seeds;
}

Result<> try_feed(std::string_view input) {
    static const std::optional<hosting::SeatPicture> first = [] {
        std::optional<hosting::SeatPicture> picture;
        must(hosting::apply_feed(picture, recorded_feed().front().json));
        return picture;
    }();
    return list_in(input).and_then([](const Value::List& feeds) {
        std::optional<hosting::SeatPicture> picture = first;
        Result<> outcome;
        for (const Value& feed : feeds | std::views::take(20))
            outcome = outcome.and_then([&] { return follow(picture, feed); });
        return outcome;
    });
}

/// The first few feeds, and for each later one a single feed that leads there.
Inputs feed_seeds() {
    Inputs seeds;
    std::optional<hosting::SeatPicture> picture;
    must(hosting::apply_feed(picture, recorded_feed().front().json));
    const hosting::SeatPicture first = *picture;
    Value::List opening;
    for (const Message& feed : recorded_feed() | std::views::drop(1)) {
        const hosting::Happenings happenings = must(hosting::apply_feed(picture, feed.json));
        seeds.push_back(json_line(Value::List{hosting::feed_json(&first, *picture, happenings)}));
        if (opening.size() < 3) opening.push_back(feed.json);
    }
    seeds.push_back(json_line(opening));
    return seeds;
}

Result<> try_message(std::string_view input) {
    const Result<Value> json = parse_json(input, "input");
    if (!json) return failure(json);
    if (json->find("briefing")) {
        std::optional<hosting::SeatPicture> picture;
        return follow(picture, *json);
    }
    if (json->find("decisions")) return hosting::read_decisions(*json).map([](const auto&) {});
    return catching([&] {
        const Cursor at(*json);
        if (at.has("board")) {
            const GameState board = hosting::read_board(at, nullptr);
            if (board.grid().size() <= 600) std::ignore = Game(board).living_players();
            return;
        }
        decode_entry<hosting::Lobby>(at["lobby"], hosting::NoNames(), {});
        decode_entry<std::vector<hosting::ChatLine>>(at["chat"], hosting::NoNames(), {});
    });
}

Inputs message_seeds() {
    Venue venue(test::three_towns().state, {.timer = 60, .spectators = 1, .seed = 1});
    Visitor& rome = venue.player("rome");
    rome.ask(R"({"do": "chat", "text": "Ave"})");
    rome.does("end_turn");
    venue.player("egypt").does("end_turn");
    Visitor& spectator = venue.spectator(Follows::yes);
    spectator.ask(R"({"do": "decisions", "player": "tyre"})");
    return {json_line(recorded_feed().front().json), spectator.heard.front(),
            json_line(spectator.pushes("state").at(0).json), spectator.heard.back()};
}

Result<> try_invite(std::string_view input) {
    return hosting::parse_invite(input).map([](const hosting::Invite& invite) {
        if (hosting::parse_invite(invite.text()) != invite) qFatal("an invite has changed");
    });
}

Inputs invite_seeds() {
    const std::string token(32, 'a');
    const std::string fingerprint(64, '7');
    return {"ws://127.0.0.1:4000/#" + token, "Come: <ws://[::1]:80#" + token + ">",
            "wss://example.org:4000/#" + token + ".\r\n" + fingerprint};
}

Result<> try_folder(std::string_view input) {
    static const Value saved = must(read_json_file(hosting::StateFolder::game_in(sample_folder)));
    const Result<Value::List> parts = list_in(input);
    if (!parts || parts->size() < 2) return refuse("a part is missing");
    hosting::StateFolder folder = must(hosting::StateFolder::open(scratch_folder() / "host"));
    Value game = saved;
    game["match"]["hosting"] = (*parts)[1];
    std::string log;
    for (const Value& entry : *parts | std::views::drop(2)) log += checked_line(entry);
    std::ofstream(folder.guests()) << json_line((*parts)[0]);
    std::ofstream(folder.game()) << json_line(game);
    std::ofstream(folder.log()) << log;
    return hosting::Host::open(std::move(folder), {}).map([](const auto& host) {
        for (int number = 0; const hosting::IssuedInvite& seat : host->invites().seats) {
            const hosting::ConnectionId id(++number);
            host->receive(id, json_line(Value::object({{"do", "join"},
                                                       {"token", seat.token},
                                                       {"follow", true},
                                                       {"build", hosting::this_build()}})));
            for (const char* verb : {"view", "events", "undo", "end_turn"})
                host->receive(id, json_line(Value::object({{"do", verb}})));
            host->wake();
        }
    });
}

Inputs folder_seeds() {
    const Value game = must(read_json_file(hosting::StateFolder::game_in(sample_folder)));
    Value::List parts{must(read_json_file(sample_folder / "guests.json")),
                      test::value_in(game, "match.hosting")};
    const std::string log = must(read_file(sample_folder / "commands.log"));
    std::string_view rest = log;
    for (const std::string_view line : take_checked_lines(rest))
        parts.push_back(must(parse_json(line, "a seed")));
    return {json_line(parts)};
}

}  // namespace hexmarch::fuzz
