#pragma once

#include "editor/sandbox/experiments/inquiry.h"
#include "editor/sandbox/experiments/runner.h"

namespace hexmarch {

class GameOpener;
class SummaryView;

/// A comparison or an audit.
class BatchInquiry : public Inquiry {
public:
    BatchInquiry(RulesetPtr rules, GameOpener& opener);

    Result<QStringList> plan(const LabQuestion& question) override;
    Start wouldStart() const override;
    void start(int jobs) override;
    void cancel() override { runner_.cancel(); }
    bool running() const override { return runner_.running(); }
    bool hasFindings() const override { return runner_.summary() != nullptr; }
    bool finished() const override;
    std::vector<std::string> exportedFiles() const override;
    Export exporter() const override;

    /// The planned experiment's run, if some of its games have been played.
    std::optional<experiments::Archive> begunRun() const;
    /// Shows a run as far as it has got. Gives its experiment, if this build can set that up.
    std::optional<experiments::Experiment> recall(const experiments::Archive& run);

private:
    QStringList planInWords() const;
    void conclude();

    RulesetPtr rules_;
    DesignPtr planned_;
    SummaryView* view_;
    ExperimentRunner runner_;
};

/// "400 games: 2 variants × 200 seeds"
QString sizeInWords(const experiments::Outline& outline);

}  // namespace hexmarch
