#pragma once

#include "core/net/listener.h"
#include "editor/kit/background_job.h"

namespace hexmarch::play {

/// The host of `hexmarch-cli host`, on a thread of the window. It stops when this is destroyed.
class RunningHost {
public:
    static Result<std::unique_ptr<RunningHost>> start(const std::filesystem::path& folder,
                                                      hosting::HostSettings settings,
                                                      const net::ListenSettings& listen);
    RunningHost(std::unique_ptr<hosting::Host> host, net::Listener listener);

    const hosting::Invite& ownerInvite() const { return owner_; }
    /// The token of the first seat, as it was when the host started.
    const std::string& firstToken() const { return first_token_; }

private:
    std::unique_ptr<hosting::Host> host_;  ///< Only the job may use these two.
    net::Listener listener_;
    hosting::Invite owner_;
    std::string first_token_;
    BackgroundJob job_;
};

}  // namespace hexmarch::play
