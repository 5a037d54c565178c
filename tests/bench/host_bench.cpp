// What a host costs: the time of an order, the bytes of a turn, and the memory of a full house.

#include <csignal>
#include <cstdio>
#include <fstream>

#include <benchmark/benchmark.h>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/host/build.h"
#include "core/host/host.h"
#include "core/io/scenario.h"
#include "core/model/state_names.h"
#include "core/net/client.h"
#include "core/rules/load.h"
#include "core/sim/orders.h"
#include "core/worldgen/candidates.h"

namespace hexmarch {
namespace {

using namespace std::chrono_literals;

class TemporaryFolder {
public:
    TemporaryFolder() {
        if (!::mkdtemp(path_.data())) throw std::system_error(errno, std::generic_category());
    }
    ~TemporaryFolder() { std::filesystem::remove_all(path_); }
    std::string operator/(std::string_view name) const { return fmt::format("{}/{}", path_, name); }

private:
    std::string path_ = std::filesystem::temp_directory_path() / "hexmarch-bench-XXXXXX";
};

/// The world of seed 1 after so many rounds of the AI, with a person in every seat.
GameState world_of_people(int width, int height, int players, int rounds) {
    Game game(worldgen::make_candidate(standard_rules(),
                                       {.seed = 1, .width = width, .height = height},
                                       {.players = players})
                  .value()
                  .state);
    PlayRecord record;
    play_rounds(game, rounds, AtVictory::play_on, record);
    GameState state = game.state();
    for (const PlayerId id : state.civilized_players()) state.players[id].control = Control::human;
    return state;
}

std::string joining(const Value& token, bool follows) {
    return json_line(Value::object(
        {{"do", "join"}, {"token", token}, {"follow", follows}, {"build", hosting::this_build()}}));
}

double cpu_milliseconds() {
    timespec now{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values.at((values.size() - 1) * percent / 100);
}

/// The orders that the AI would give in the open turn, but for the roles, which would move units.
std::vector<Order> orders_of_the_ai(Game game) {
    std::vector<Order> orders;
    for (const PlayerId player = game.state().header.active; game.state().header.in_turn;) {
        const TimelineStep step = next_step(game);
        if (const auto* decided = std::get_if<Decided>(&step);
            decided && decided->player == player) {
            std::ranges::copy_if(
                decided->orders, std::back_inserter(orders),
                [](const Order& order) { return !std::holds_alternative<order::Assign>(order); });
        }
        sure(take_step(game, step));
    }
    return orders;
}

/// A host without sockets. Each seat's connection has the seat's number.
class MeteredHost {
public:
    explicit MeteredHost(const GameState& start)
        : host_(hosting::Host::open(hosting::StateFolder::open(folder_ / "game").value(),
                                    {.start = [&] { return start; }, .seed = 1})
                    .value()) {}

    const hosting::HostedGame& game() const { return host_->game(); }

    void connect_all(bool follow) {
        for (int seat = 0; const hosting::IssuedInvite& invite : host_->invites().seats) {
            host_->disconnect(hosting::ConnectionId(++seat));
            send(PlayerId(seat), joining(invite.token, follow));
        }
        unread_bytes.clear();
    }
    void autoplay(int turns) {
        for (const PlayerId seat : game().match().seats())
            send(seat, fmt::format(R"({{"do": "hand_over", "turns": {}}})", turns));
        for (; host_->next_wake(); host_->take_outbox()) host_->wake();
    }
    /// The milliseconds of CPU that an accepted request took.
    std::optional<double> send(PlayerId seat, const std::string& request) {
        const double began = cpu_milliseconds();
        host_->receive(hosting::ConnectionId(seat.value), request);
        const std::vector<hosting::Outgoing> outbox = host_->take_outbox();
        const double took = cpu_milliseconds() - began;
        for (const hosting::Outgoing& message : outbox)
            unread_bytes[PlayerId(message.to.value)] += static_cast<double>(message.text.size());
        return outbox.back().text.starts_with(R"({"ok": true)") ? std::optional(took)
                                                                : std::nullopt;
    }

    std::map<PlayerId, double> unread_bytes;

private:
    TemporaryFolder folder_;
    std::unique_ptr<hosting::Host> host_;
};

/// Ten rounds on 80x52 in which eight following windows give the AI's orders one by one. Before
/// that the AI has played so many turns for them at the same host.
void host_orders(benchmark::State& timer) {
    constexpr int rounds = 10;
    const int first_turn = static_cast<int>(timer.range(0));
    MeteredHost host(world_of_people(80, 52, 8, 0));
    host.connect_all(false);
    host.autoplay(first_turn);
    host.connect_all(true);
    const Match& match = host.game().match();
    std::vector<double> orders;
    std::vector<double> ends;
    std::vector<double> kilobytes;
    while (timer.KeepRunning()) {
        while (host.game().mover() && match.game().turn() < first_turn + rounds) {
            const PlayerId seat = host.game().mover();
            for (const Order& order : orders_of_the_ai(match.game())) {
                if (!plan_order(match.game(), seat, order)) continue;
                const Value json = encode(SeatIds(match.news(seat).ids()).to_seat(order),
                                          StateNames{host.game().seat(seat).picture->state.board});
                const Value request =
                    Value::object({{"do", "order"}, {"id", orders.size()}, {"order", json}});
                if (const auto took = host.send(seat, json_line(request))) orders.push_back(*took);
            }
            if (const auto took = host.send(seat, R"({"do": "end_turn"})")) ends.push_back(*took);
            kilobytes.push_back(std::exchange(host.unread_bytes[seat], 0) / 1000);
        }
    }
    if (orders.empty()) return timer.SkipWithError("the game ended too soon");
    timer.counters["orders"] = static_cast<double>(orders.size());
    timer.counters["order_ms"] = percentile(orders, 50);
    timer.counters["order_ms_99"] = percentile(orders, 99);
    timer.counters["order_ms_most"] = percentile(orders, 100);
    timer.counters["end_turn_ms"] = percentile(ends, 50);
    timer.counters["turn_KB"] = percentile(kilobytes, 50);
    timer.counters["turn_KB_most"] = percentile(kilobytes, 100);
}
BENCHMARK(host_orders)
    ->ArgName("turn")
    ->Arg(100)
    ->Arg(150)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

/// The real `hexmarch-cli host`, with a following client on loopback in each seat.
class FullHouse {
public:
    explicit FullHouse(const GameState& start) {
        sure(save_game(start, folder_ / "world.hexmarch"));
        const std::string command =
            fmt::format("echo $$; exec '{}' host '{}' --state '{}' --json 2>/dev/null",
                        std::filesystem::read_symlink("/proc/self/exe")
                            .replace_filename("hexmarch-cli")
                            .string(),
                        folder_ / "world.hexmarch", folder_ / "game");
        output_ = ::popen(command.c_str(), "r");
        process_ = std::stoi(next_line());
        const Value announced = parse_json(next_line(), "the host").value();
        for (const Value& seat : Cursor(announced)["seats"].list()) {
            const Cursor at(seat);
            const hosting::Invite invite = hosting::parse_invite(at["invite"].text()).value();
            clients_.emplace(at["player"].text(), net::Client::connect(invite).value());
            ask(at["player"].text(), joining(invite.token, true));
        }
        const hosting::Invite owner =
            read_file(hosting::StateFolder::owner_invite_in(folder_ / "game"))
                .and_then(hosting::parse_invite)
                .value();
        clients_.emplace(the_owner, net::Client::connect(owner).value());
        ask(the_owner, joining(owner.token, false));
    }
    ~FullHouse() {
        ::kill(process_, SIGTERM);
        ::pclose(output_);
    }

    void tell_all(const std::string& request) {
        for (const auto& [seat, client] : clients_) ask(seat, request);
    }

    /// The AI plays so many rounds for everybody.
    void autoplay(int rounds) {
        const Value start = status();
        const std::string request = fmt::format(R"({{"do": "hand_over", "turns": {}}})", rounds);
        for (const auto& [seat, client] : clients_) {
            if (seat != mover_in(start)) ask(seat, request);
        }
        ask(mover_in(start), request);
        for (Value now = start; turn_in(now) < turn_in(start) + rounds; now = status()) listen(1ms);
    }

    /// Each seat moves each unit that can move, and ends its turn. The first also gives as many
    /// orders as can be taken back.
    void play_round() {
        const Value start = status();
        if (turn_in(start) == after_the_end) return;
        for (Value now = start; turn_in(now) == turn_in(start); now = status()) {
            const std::string seat = mover_in(now);
            const Value legal = ask(seat, R"({"do": "legal"})");
            std::map<std::string, Value> moves;
            Value focus;
            for (const Value& order : Cursor(legal)["orders"].list()) {
                if (*order.find("type") == "move") moves[json_line(*order.find("unit"))] = order;
                if (*order.find("type") == "set_focus") focus = order;
            }
            for (const auto& [unit, move] : moves) give(seat, move);
            if (seat == mover_in(start)) {
                for (std::size_t count = 0; count < hosting::limits::undo_depth; ++count)
                    give(seat, focus);
            }
            ask(seat, R"({"do": "end_turn"})");
            listen(0ms);
        }
    }

    /// Throws if the host has dropped a client.
    double peak_megabytes() {
        tell_all(R"({"do": "lobby"})");
        std::ifstream status(fmt::format("/proc/{}/status", process_));
        for (std::string word; status >> word && word != "VmHWM:";) {
        }
        double kibibytes = 0;
        status >> kibibytes;
        return kibibytes * 1024 / 1e6;
    }

private:
    std::string next_line() {
        std::string line;
        for (int letter = 0; (letter = std::fgetc(output_)) != EOF && letter != '\n';)
            line += static_cast<char>(letter);
        return line;
    }

    static std::int64_t turn_in(const Value& status) {
        return Cursor(status)["over"].boolean() ? after_the_end
                                                : Cursor(status)["turn"].integer(0, max_turn);
    }
    static std::string mover_in(const Value& status) { return Cursor(status)["to_move"].text(); }
    Value status() { return ask(the_owner, R"({"do": "lobby"})"); }

    Value ask(const std::string& seat, const std::string& request) {
        net::Client& client = clients_.at(seat);
        sure(client.send(request));
        for (;;) {
            const std::string text = client.receive(5min).value().value();
            if (!text.starts_with(R"({"push")")) return parse_json(text, "the host").value();
        }
    }
    void give(const std::string& seat, const Value& order) {
        ask(seat, json_line(Value::object({{"do", "order"}, {"order", order}})));
    }
    /// Takes the pushes off the sockets.
    void listen(std::chrono::milliseconds patience) {
        for (auto& [seat, client] : clients_) {
            while (client.receive(patience).value()) {
            }
        }
    }

    static constexpr std::int64_t after_the_end = INT32_MAX;
    static constexpr const char* the_owner = "";
    TemporaryFolder folder_;
    std::FILE* output_ = nullptr;
    pid_t process_ = 0;
    std::map<std::string, net::Client> clients_;
};

/// 64 seats on 256x162, in a world that the AI has played for so many turns. The host then has the
/// AI play so many rounds for them, they play one themselves, and they resign. Each figure is the
/// peak so far.
void host_memory(benchmark::State& timer) {
    FullHouse house(world_of_people(256, 162, 64, static_cast<int>(timer.range(0))));
    timer.counters["joined_MB"] = house.peak_megabytes();
    while (timer.KeepRunning()) {
        house.autoplay(static_cast<int>(timer.range(1)));
        timer.counters["autoplayed_MB"] = house.peak_megabytes();
        house.play_round();
        timer.counters["played_MB"] = house.peak_megabytes();
        house.tell_all(R"({"do": "resign"})");
    }
    timer.counters["ended_MB"] = house.peak_megabytes();
}
BENCHMARK(host_memory)
    ->ArgNames({"turn", "rounds"})
    ->Args({150, 40})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace hexmarch
