#pragma once

#include <filesystem>
#include <memory>
#include <stop_token>

#include "core/host/host.h"

namespace hexmarch::net {

struct ListenSettings {
    /// Port 0 takes the one that the host had last if that is free, and else any free one.
    hosting::Address address{"127.0.0.1"};
    /// What the invites name, if that is not `address`: a name, and a port or 0.
    std::optional<hosting::Address> public_address;
    /// PEM files. Without them, a host that is not on loopback makes a certificate of its own.
    std::filesystem::path certificate;
    std::filesystem::path key;
};

/// Puts a host on the network. All its connections are served by the one thread that calls `run`.
class Listener {
public:
    /// Takes the port, and tells the host what its invites are to say. The host must outlive this.
    static Result<Listener> open(hosting::Host& host, const ListenSettings& settings);
    Listener(Listener&&) noexcept;
    Listener& operator=(Listener&&) noexcept;
    ~Listener();

    /// From now on SIGINT and SIGTERM end `run`, and not the program.
    void stop_on_signals();
    void run(const std::stop_token& stop = {});

private:
    class Loop;
    explicit Listener(std::unique_ptr<Loop> loop);

    std::unique_ptr<Loop> loop_;
};

}  // namespace hexmarch::net
