#include "editor/play/network/running_host.h"

namespace hexmarch::play {

Result<std::unique_ptr<RunningHost>> RunningHost::start(const std::filesystem::path& folder,
                                                        hosting::HostSettings settings,
                                                        const net::ListenSettings& listen) {
    Result<hosting::StateFolder> opened = hosting::StateFolder::open(folder);
    if (!opened) return failure(opened);
    auto host = hosting::Host::open(*std::move(opened), std::move(settings));
    if (!host) return failure(host);
    Result<net::Listener> listener = net::Listener::open(**host, listen);
    if (!listener) return failure(listener);
    return std::make_unique<RunningHost>(*std::move(host), *std::move(listener));
}

RunningHost::RunningHost(std::unique_ptr<hosting::Host> host, net::Listener listener)
    : host_(std::move(host)),
      listener_(std::move(listener)),
      owner_(host_->owner_invite()),
      first_token_(host_->invites().seats.front().token) {
    job_.start(
        [this](const std::stop_token& stop, const BackgroundJob::Post&) { listener_.run(stop); });
}

}  // namespace hexmarch::play
