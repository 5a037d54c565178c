#pragma once

#include <functional>
#include <stop_token>

#include <QObject>
#include <QThreadPool>

namespace hexmarch {

/// One piece of work at a time on another thread, whose results come back to this one. It is the
/// window's only way to work in the background. Declare it after all that its work uses.
class BackgroundJob : public QObject {
public:
    /// Has a step run on the window's thread, unless the job has been stopped by then.
    using Post = std::function<void(std::function<void()>)>;

    ~BackgroundJob() override { stopAndWait(); }

    /// Stops the last job first, and waits for it to notice.
    void start(std::function<void(const std::stop_token&, const Post&)> work);
    void stop() { stop_.request_stop(); }
    void wait() { pool_.waitForDone(); }
    void stopAndWait();

private:
    std::stop_source stop_;
    /// Its own, so that a long job keeps no other waiting.
    QThreadPool pool_;
};

}  // namespace hexmarch
