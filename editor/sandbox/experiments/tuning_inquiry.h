#pragma once

#include <atomic>

#include "editor/sandbox/experiments/inquiry.h"
#include "editor/sandbox/experiments/run_folders.h"

class QComboBox;
class QPushButton;

namespace hexmarch {

class Headlines;
class Plot;

/// A tuning: its stages, and then its curve and its patch.
class TuningInquiry : public Inquiry {
    Q_OBJECT

public:
    explicit TuningInquiry(RulesetPtr rules);

    Result<QStringList> plan(const LabQuestion& question) override;
    Start wouldStart() const override;
    void start(int jobs) override { work(jobs); }
    void cancel() override { cancelled_ = true; }
    bool running() const override { return running_; }
    bool hasFindings() const override { return tuned_ != nullptr; }
    bool finished() const override { return tuned_ != nullptr; }
    std::vector<std::string> exportedFiles() const override;
    Export exporter() const override;

    /// Shows how far the planned tuning has got, without playing.
    void recall() { work({}); }

signals:
    void applyAsked(const hexmarch::Value& patch);

private:
    using Outcome = Result<std::variant<experiments::Tuned, experiments::PendingStage>>;
    struct Planned {
        StoredTuning tuning;
        experiments::Experiment experiment;
    };

    /// Without a number of jobs it only reads the stages.
    void work(std::optional<int> jobs);
    void conclude(const Outcome& outcome);
    void drawCurve();
    void savePatch();

    RulesetPtr rules_;
    std::optional<Planned> planned_;
    std::optional<StoredTuning> shown_;
    std::shared_ptr<const experiments::Tuned> tuned_;
    bool running_ = false;
    std::atomic<bool> cancelled_ = false;
    Headlines* headlines_;
    Plot* curve_;
    QComboBox* axis_;
    QPushButton* apply_;
    BackgroundJob job_;
};

}  // namespace hexmarch
