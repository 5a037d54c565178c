#include "editor/sandbox/experiments/question.h"

namespace hexmarch {

experiments::Experiment LabQuestion::asked() const {
    experiments::Experiment made = experiment;
    if (task == LabTask::compare) return made;
    if (task == LabTask::audit) made.audit = audited;
    if (made.variants.size() > 1)
        made.variants = {experiment.variants[std::min(variant, made.variants.size() - 1)]};
    // A sweep of one value makes no second variant.
    std::erase_if(made.sweeps, [&](const experiments::Sweep& sweep) {
        return task != LabTask::audit || sweep.values.size() != 1;
    });
    made.treatments.clear();
    made.stop.reset();
    return made;
}

void LabQuestion::take(experiments::Experiment opened) {
    experiment = std::move(opened);
    variant = 0;
    asked_unit.clear();
    if (!experiment.audit.empty()) {
        audited = std::exchange(experiment.audit, {});
        task = LabTask::audit;
    } else if (task != LabTask::tune || asked() != experiment) {
        task = LabTask::compare;
    }
}

}  // namespace hexmarch
