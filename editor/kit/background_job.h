#pragma once

#include <functional>
#include <thread>

#include <QObject>

namespace hexmarch {

/// One piece of work at a time on another thread, whose results come back to this one.
class BackgroundJob : public QObject {
public:
    /// Has a step run on the window's thread, unless the job has been stopped by then.
    using Post = std::function<void(std::function<void()>)>;

    /// Stops the last job first, and waits for it to notice.
    void start(std::function<void(const std::stop_token&, const Post&)> work) {
        stopAndWait();
        thread_ = std::jthread([this, work = std::move(work)](const std::stop_token& stop) {
            work(stop, [&](std::function<void()> step) {
                QMetaObject::invokeMethod(this, [stop, step = std::move(step)] {
                    if (!stop.stop_requested()) step();
                });
            });
        });
    }
    void stop() { thread_.request_stop(); }
    void stopAndWait() { thread_ = {}; }

private:
    std::jthread thread_;
};

}  // namespace hexmarch
