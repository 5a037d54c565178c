#pragma once

#include <atomic>

#include "core/playtest/scene.h"
#include "editor/kit/background_job.h"

namespace hexmarch {

/// Plays a playtest's games, and plays one of them again, off the window's thread.
class PlaytestRunner : public QObject {
    Q_OBJECT

public:
    void start(playtest::Playtest playtest);
    /// Keeps the games that are finished.
    void stop() { stopping_ = true; }
    /// Stops, and forgets the playtest.
    void clear();
    void open(const playtest::Scene& scene, const std::string& name);

    bool running() const { return running_; }
    /// Null before the first start.
    const playtest::Playtest* test() const { return test_.get(); }
    const playtest::Report& report() const { return report_; }
    const experiments::Progress& progress() const { return progress_; }

signals:
    /// `report` or `running` has changed.
    void reported();
    void progressed();
    void opened(const hexmarch::Sandbox& sandbox, hexmarch::Tile subject);
    void refused(const hexmarch::Error& error);

private:
    std::shared_ptr<const playtest::Playtest> test_;
    playtest::Report report_;
    experiments::Progress progress_;
    bool running_ = false;
    std::atomic<bool> stopping_ = false;
    BackgroundJob player_;
    BackgroundJob opener_;
};

}  // namespace hexmarch
