#include "core/net/listener.h"

#include <deque>

#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "core/match/protocol/replies.h"
#include "core/net/binding.h"

namespace hexmarch::net {
namespace {

namespace limits = hosting::limits;
using hosting::ConnectionId;

/// How long a client has to take its last message.
constexpr std::chrono::seconds time_to_leave{5};
constexpr std::chrono::milliseconds pause_after_refused_accept{100};

struct Peer {
    Peer(std::shared_ptr<Socket> opened, boost::asio::ip::address from, boost::asio::io_context& io)
        : socket(std::move(opened)), address(std::move(from)), timer(io) {}

    /// Whether it has let so much pile up that it cannot be reading.
    bool is_swamped() const {
        if (unsent_bytes <= limits::bytes_unsent) return false;
        const std::size_t longest = std::ranges::max(
            unsent | std::views::transform([](const std::string& text) { return text.size(); }));
        return unsent_bytes - longest > limits::bytes_unsent;
    }

    std::shared_ptr<Socket> socket;
    boost::asio::ip::address address;
    boost::asio::steady_timer timer;  ///< The time to join, and later that to leave.
    std::deque<std::string> unsent;   ///< The first is being written.
    std::size_t unsent_bytes = 0;
    bool reading = false;
    bool leaving = false;
};

}  // namespace

class Listener::Loop {
public:
    explicit Loop(hosting::Host& host) : host_(host) {}
    /// Another listener would number its connections alike, and they must not count as joined.
    ~Loop() {
        while (!peers_.empty()) forget(peers_.begin()->first);
        std::ignore = host_.take_outbox();
    }

    Result<> listen(const ListenSettings& settings) {
        Result<Binding> bound = bind(io_, settings, host_.folder(), host_.last_port());
        if (!bound) return failure(bound);
        binding_.emplace(*std::move(bound));
        return host_.publish_at(binding_->place, binding_->nearby);
    }

    void stop_on_signals() {
        signals_.add(SIGINT);
        signals_.add(SIGTERM);
        signals_.async_wait([this](boost::system::error_code, int) { io_.stop(); });
    }

    void run(const std::stop_token& stop) {
        const std::stop_callback on_stop(stop, [this] { io_.stop(); });
        accept();
        settle();
        io_.run();
    }

private:
    Binding& binding() { return binding_.value(); }

    void accept() {
        binding().acceptor.async_accept(
            [this](boost::system::error_code error, Tcp::socket socket) {
                if (!error) {
                    admit(std::move(socket));
                    return accept();
                }
                // Most likely the program is out of descriptors.
                make_room();
                accept_pause_.expires_after(pause_after_refused_accept);
                accept_pause_.async_wait([this](boost::system::error_code) { accept(); });
            });
    }

    void admit(Tcp::socket connected) {
        boost::system::error_code gone;
        const boost::asio::ip::address address = connected.remote_endpoint(gone).address();
        if (gone) return;
        if (strangers().size() >= limits::connections_not_joined) make_room();
        const ConnectionId id(++admitted_);
        const auto peer = std::make_shared<Peer>(
            Socket::over(std::move(connected), binding().tls.get()), address, io_);
        peers_[id] = peer;
        drop_after(id, *peer, limits::time_to_join);
        peer->socket->accept([this](std::string_view origin) { return binding().is_own(origin); },
                             [this, id, peer](const std::string& cause) {
                                 cause.empty() ? read(id, peer) : drop(id);
                             });
    }

    /// The connections that have not joined, oldest first.
    std::vector<ConnectionId> strangers() const {
        std::vector<ConnectionId> found;
        for (const auto& [id, peer] : peers_) {
            if (!host_.has_joined(id)) found.push_back(id);
        }
        return found;
    }

    /// Drops the oldest stranger from the address that has the most, so that whoever holds
    /// connections open keeps nobody out.
    void make_room() {
        const std::vector<ConnectionId> waiting = strangers();
        if (waiting.empty()) return;
        std::map<boost::asio::ip::address, int> counts;
        for (const ConnectionId id : waiting) ++counts[peers_.at(id)->address];
        drop(std::ranges::max(waiting, {},
                              [&](ConnectionId id) { return counts[peers_.at(id)->address]; }));
    }

    void drop_after(ConnectionId id, Peer& peer, std::chrono::seconds time) {
        peer.timer.expires_after(time);
        peer.timer.async_wait([this, id](boost::system::error_code cancelled) {
            if (!cancelled && !host_.has_joined(id)) drop(id);
        });
    }

    void drop(ConnectionId id) {
        if (forget(id)) settle();
    }

    bool forget(ConnectionId id) {
        const auto peer = peers_.extract(id);
        if (!peer) return false;
        peer.mapped()->leaving = true;
        peer.mapped()->timer.cancel();
        peer.mapped()->socket->abort();
        host_.disconnect(id);
        return true;
    }

    /// A client's next request is read only once it has been sent all that it is due. So each has
    /// its turn, and one that does not read holds up only itself.
    void read(ConnectionId id, const std::shared_ptr<Peer>& peer) {
        if (peer->reading || peer->leaving || !peer->unsent.empty()) return;
        peer->reading = true;
        // A request that is a little too long is answered. Beyond that the connection ends.
        const std::size_t most =
            2 * (host_.has_joined(id) ? protocol::longest_request : limits::bytes_before_joining);
        peer->socket->read(most,
                           [this, id, peer](const std::string& cause, const std::string& text) {
                               peer->reading = false;
                               if (peer->leaving) return;
                               if (!cause.empty()) return drop(id);
                               host_.receive(id, text);
                               settle();
                           });
    }

    void write(ConnectionId id, const std::shared_ptr<Peer>& peer) {
        peer->socket->write(peer->unsent.front(), [this, id, peer](const std::string& cause) {
            if (!cause.empty() || !peers_.contains(id)) return drop(id);
            peer->unsent_bytes -= peer->unsent.front().size();
            peer->unsent.pop_front();
            if (!peer->unsent.empty()) return write(id, peer);
            if (!peer->leaving) return read(id, peer);
            peer->socket->close([this, id](const std::string&) { drop(id); });
        });
    }

    void send(hosting::Outgoing message) {
        const auto found = peers_.find(message.to);
        if (found == peers_.end() || found->second->leaving) return;
        const std::shared_ptr<Peer> peer = found->second;
        peer->unsent_bytes += message.text.size();
        peer->unsent.push_back(std::move(message.text));
        peer->leaving = message.last;
        if (message.last) drop_after(message.to, *peer, time_to_leave);
        if (peer->unsent.size() == 1) write(message.to, peer);
        if (peer->is_swamped()) forget(message.to);
    }

    /// Sends what the host has to say, and sets its alarm.
    void settle() {
        for (auto outbox = host_.take_outbox(); !outbox.empty(); outbox = host_.take_outbox()) {
            for (hosting::Outgoing& message : outbox) send(std::move(message));
        }
        const std::optional<hosting::Clock::time_point> due = host_.next_wake();
        if (std::exchange(alarm_due_, due) == due || !due) return;
        alarm_.expires_at(*due);
        alarm_.async_wait([this](boost::system::error_code cancelled) {
            if (cancelled) return;
            alarm_due_.reset();
            host_.wake();
            settle();
        });
    }

    hosting::Host& host_;
    boost::asio::io_context io_{1};
    std::optional<Binding> binding_;
    boost::asio::signal_set signals_{io_};
    boost::asio::steady_timer accept_pause_{io_};
    boost::asio::steady_timer alarm_{io_};
    std::optional<hosting::Clock::time_point> alarm_due_;
    std::map<ConnectionId, std::shared_ptr<Peer>> peers_;
    std::int64_t admitted_ = 0;
};

Result<Listener> Listener::open(hosting::Host& host, const ListenSettings& settings) {
    auto loop = std::make_unique<Loop>(host);
    if (const Result<> listening = loop->listen(settings); !listening) return failure(listening);
    return Listener(std::move(loop));
}

Listener::Listener(std::unique_ptr<Loop> loop) : loop_(std::move(loop)) {}
Listener::Listener(Listener&&) noexcept = default;
Listener& Listener::operator=(Listener&&) noexcept = default;
Listener::~Listener() = default;

void Listener::stop_on_signals() {
    loop_->stop_on_signals();
}

void Listener::run(const std::stop_token& stop) {
    loop_->run(stop);
}

}  // namespace hexmarch::net
