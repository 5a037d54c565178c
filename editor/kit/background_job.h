#pragma once

#include <functional>
#include <stop_token>

#include <QObject>
#include <QThreadPool>

namespace hexmarch {

/// Runs one task at a time on another thread and delivers its results to this one. All of the
/// window's background work uses it. Declare it after every member that its task uses.
class BackgroundJob : public QObject {
public:
    /// Queues a function to run on the window's thread, unless the job has been stopped by then.
    using Post = std::function<void(std::function<void()>)>;

    ~BackgroundJob() override { stopAndWait(); }

    /// Starts `work`, after stopping the previous task and waiting for it to end.
    void start(std::function<void(const std::stop_token&, const Post&)> work);
    void stop() { stop_.request_stop(); }
    void wait() { pool_.waitForDone(); }
    void stopAndWait();

private:
    std::stop_source stop_;
    /// Each job has its own pool, so that a long job cannot delay another.
    QThreadPool pool_;
};

}  // namespace hexmarch
