#pragma once

#include <atomic>

#include "editor/sandbox/experiments/inquiry.h"

namespace hexmarch {

class CombatView;

/// A run of the combat bench. Its fights stay on disk only until it is whole.
class CombatInquiry : public Inquiry {
public:
    explicit CombatInquiry(RulesetPtr rules);

    Result<QStringList> plan(const LabQuestion& question) override;
    Start wouldStart() const override;
    void start(int jobs) override;
    void cancel() override { cancelled_ = true; }
    bool running() const override { return running_; }
    bool hasFindings() const override { return bench_ != nullptr; }
    bool finished() const override { return bench_ != nullptr; }
    std::vector<std::string> exportedFiles() const override;
    Export exporter() const override;

private:
    struct Setup {
        std::string rules_hash;
        std::vector<std::string> units;
        int seeds = 0;
        std::string asked_unit;
        bool operator==(const Setup&) const = default;
    };

    void conclude(const Result<experiments::CombatBench>& bench);

    RulesetPtr chosen_rules_;
    RulesetPtr planned_rules_;
    Setup planned_;
    Setup shown_;
    std::shared_ptr<const experiments::CombatBench> bench_;
    bool running_ = false;
    std::atomic<bool> cancelled_ = false;
    CombatView* view_;
    BackgroundJob job_;
};

}  // namespace hexmarch
