#include "editor/kit/background_job.h"

namespace hexmarch {

void BackgroundJob::start(std::function<void(const std::stop_token&, const Post&)> work) {
    stopAndWait();
    stop_ = {};
    pool_.start([this, work = std::move(work), stop = stop_.get_token()] {
        work(stop, [&](std::function<void()> step) {
            QMetaObject::invokeMethod(this, [stop, step = std::move(step)] {
                if (!stop.stop_requested()) step();
            });
        });
    });
}

void BackgroundJob::stopAndWait() {
    stop();
    wait();
}

}  // namespace hexmarch
