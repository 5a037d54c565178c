#pragma once

// A host without sockets, on a folder and a clock of its own, and the clients that talk to it.

#include <deque>

#include <QTemporaryDir>

#include "core/base/json.h"
#include "core/host/build.h"
#include "core/host/host.h"
#include "core/model/compare.h"
#include "tests/support/json_path.h"
#include "tests/support/play.h"

namespace hexmarch::test {

inline constexpr std::int64_t hosts_seed = 7'316'402'958'113'577;

/// A reply or a push.
struct Message {
    Value json;

    /// What is at the path: text as it is, and anything else as JSON.
    std::string operator[](const QString& path) const {
        const Value found = value_in(json, path);
        return found.as<std::string>() ? *found.as<std::string>() : json_line(found);
    }
    /// That of a refusal, or "ok".
    std::string code() const { return json.find("code") ? (*this)["code"] : "ok"; }
};

/// The first part in which two pictures differ; empty if none does.
inline std::string difference(const hosting::SeatPicture& a, const hosting::SeatPicture& b) {
    const auto parts_of = [](const Briefing& all) {
        return std::tuple(all.phase, all.news, all.fresh, all.chronicle, refusal_of(all.undo),
                          all.shared, all.hosted, all.can_play_on);
    };
    if (a.state != b.state) return "the state " + first_difference(a.state.board, b.state.board);
    return parts_of(a.briefing) == parts_of(b.briefing) ? "" : "the briefing";
}

enum class Follows : bool { no, yes };

class Venue;

/// One connection.
struct Visitor {
    Venue& venue;
    hosting::ConnectionId id;
    std::vector<std::string> heard;  ///< Every message to it.
    Message reply;                   ///< The last.
    bool closed = false;
    std::optional<hosting::SeatPicture> picture;  ///< What the feed has made.
    std::vector<hosting::Happenings> happenings;

    Message ask(std::string_view request);
    /// `{"do": verb}`
    Message does(std::string_view verb) { return ask(fmt::format(R"({{"do": "{}"}})", verb)); }
    Message orders(std::string_view order) {
        return ask(fmt::format(R"({{"do": "order", "order": {}}})", order));
    }
    std::vector<Message> pushes(std::string_view kind) const {
        std::vector<Message> found;
        for (const std::string& text : heard) {
            if (text.starts_with(fmt::format(R"({{"push": "{}")", kind)))
                found.push_back({must(parse_json(text, "a push"))});
        }
        return found;
    }
};

class Venue {
public:
    explicit Venue(const GameState& start, hosting::HostSettings settings = {.seed = hosts_seed})
        : settings_(std::move(settings)) {
        settings_.start = [start] { return start; };
        must(restart());
    }
    /// Goes on with a copy of a host's folder.
    explicit Venue(const std::filesystem::path& original) {
        std::filesystem::copy(original, folder());
        must(restart());
    }

    std::filesystem::path folder() const { return temporary_.filePath("game").toStdString(); }
    hosting::Host& host() const { return *host_; }
    const hosting::HostedGame& game() const { return host_->game(); }
    std::string hash() const { return state_hash(game().state()); }
    PlayerId id_of(std::string_view key) const { return game().state().players.find(key); }
    /// The key of the seat to move; empty if there is none.
    std::string mover() const {
        return game().mover() ? game().state().players[game().mover()].key : "";
    }
    const std::vector<std::string>& log() const { return log_; }

    /// As after a crash, since a host writes nothing as it ends. Every connection is lost.
    Result<> restart() {
        host_.reset();
        for (Visitor& visitor : visitors_) visitor.closed = true;
        settings_.clock = [this] { return now_; };
        settings_.log = [this](const std::string& line) { log_.push_back(line); };
        return hosting::StateFolder::open(folder())
            .and_then([&](hosting::StateFolder opened) {
                return hosting::Host::open(std::move(opened), settings_);
            })
            .map([&](std::unique_ptr<hosting::Host> opened) { host_ = std::move(opened); });
    }

    Visitor& connect() {
        return visitors_.emplace_back(Visitor{*this, hosting::ConnectionId(std::ssize(visitors_))});
    }
    Visitor& join(const std::string& token, Follows follows = Follows::no) {
        Value request = Value::object({{"do", "join"}, {"token", token}});
        if (follows == Follows::yes)
            request.compose(Value::object({{"follow", true}, {"build", hosting::this_build()}}));
        Visitor& visitor = connect();
        visitor.ask(json_line(request));
        return visitor;
    }
    std::string token_of(std::string_view key) const {
        const std::vector<hosting::IssuedInvite> seats = host_->invites().seats;
        return std::ranges::find(seats, key, &hosting::IssuedInvite::player)->token;
    }
    Visitor& player(std::string_view key, Follows follows = Follows::no) {
        return join(token_of(key), follows);
    }
    Visitor& owner() { return join(host_->owner_invite().token); }
    Visitor& spectator(Follows follows = Follows::no) {
        return join(host_->invites().spectators.at(0).token, follows);
    }
    void leave(Visitor& visitor) {
        visitor.closed = true;
        host_->disconnect(visitor.id);
        deliver();
    }

    /// Lets the time pass, and the host do what is then due: at most so many turns.
    void wait(hosting::Clock::duration time = {}, int most_turns = 100) {
        now_ += time;
        for (; most_turns > 0 && host_->next_wake() && host_->next_wake() <= now_; --most_turns) {
            host_->wake();
            deliver();
        }
    }

    void deliver() {
        for (hosting::Outgoing& message : host_->take_outbox()) {
            Visitor& to = visitors_.at(static_cast<std::size_t>(message.to.value));
            if (to.closed) qFatal("a message went to a connection that has ended");
            to.closed = message.last;
            Message read{must(parse_json(to.heard.emplace_back(std::move(message.text)), "host"))};
            if (!read.json.find("push")) {
                to.reply = std::move(read);
            } else if (read.json.find("briefing")) {
                to.happenings.push_back(must(hosting::apply_feed(to.picture, read.json)));
            }
        }
    }

private:
    QTemporaryDir temporary_;
    hosting::HostSettings settings_;
    hosting::Clock::time_point now_ = hosting::Clock::time_point() + std::chrono::hours(1);
    std::vector<std::string> log_;
    std::deque<Visitor> visitors_;
    std::unique_ptr<hosting::Host> host_;
};

inline Message Visitor::ask(std::string_view request) {
    venue.host().receive(id, request);
    venue.deliver();
    return reply;
}

/// Rome and Egypt are human, and out of each other's sight. Tyre, which moves after them, is the
/// AI's. Each has a city, and a warrior with the same id: 1, 2 and 3.
inline Board three_towns() {
    Board board = Board::meadow(26, 7);
    for (int x = 2; const char* key : {"rome", "egypt", "tyre"}) {
        const PlayerId id = board.player(key);
        board.state.players[id].control = x < 20 ? Control::human : Control::ai;
        board.city(id, x, 3);
        board.unit("warrior", id, x, 3);
        x += 10;
    }
    board.reveal(PlayerId(1));
    return board;
}

}  // namespace hexmarch::test
