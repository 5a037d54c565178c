#include "editor/sandbox/experiments/examples.h"

#include <QObject>

namespace hexmarch {
namespace {

using OpenScenario = std::optional<GameState>;

void compareUnderOneVariant(LabQuestion& question) {
    experiments::Experiment& experiment = question.experiment;
    question.task = LabTask::compare;
    if (experiment.variants.size() > 1) experiment.variants.resize(1);
    experiment.sweeps.clear();
    experiment.treatments.clear();
    experiment.stop.reset();
}

void askAboutTrees(LabQuestion& question, const OpenScenario&) {
    compareUnderOneVariant(question);
    for (const char* tree : {"liberty", "honor"})
        question.experiment.treatments.push_back(
            {tree, Value::object({{"prefer", Value::List{tree}}})});
}

void askAboutUnits(LabQuestion& question, const OpenScenario&) {
    question.task = LabTask::combat;
}

void askAboutWonders(LabQuestion& question, const OpenScenario&) {
    question.task = LabTask::audit;
    question.audited = key_of(experiments::EntryKind::wonders);
}

void askAboutDiffusion(LabQuestion& question, const OpenScenario&) {
    question.task = LabTask::tune;
    question.tuning = {{{"diffusion.max", 0, 100}}, "tech_gap", {2.5}};
}

void askAboutFairness(LabQuestion& question, const OpenScenario& scenario) {
    compareUnderOneVariant(question);
    if (!question.experiment.scenario) question.experiment.scenario = scenario;
    question.experiment.rotate_seats = false;
}

/// Weights that were tuned in Sandbox are in the last variant, and become the treatment.
void askAboutWeights(LabQuestion& question, const OpenScenario&) {
    experiments::Treatment mine{QObject::tr("my weights").toStdString()};
    if (const auto& variants = question.experiment.variants; variants.size() > 1) {
        if (const Value* weights = variants.back().rules.find("ai")) mine.gives["ai"] = *weights;
    }
    compareUnderOneVariant(question);
    question.experiment.treatments = {mine};
    question.experiment.stop = experiments::StopRule{.bounds = {0, 0.05}};
}

}  // namespace

std::vector<LabExample> labExamples() {
    return {
        {"ask_trees", QObject::tr("Is Liberty weaker than Honor?"),
         QObject::tr("Compare treatments: one seat at a time prefers the tree."), askAboutTrees},
        {"ask_units", QObject::tr("Which unit is mispriced?"),
         QObject::tr("Combat: armies of equal cost fight, type against type."), askAboutUnits},
        {"ask_wonders", QObject::tr("Which wonder is too strong?"),
         QObject::tr("Audit: wonders are dealt by lot, and ranked by the wins that they bring."),
         askAboutWonders},
        {"ask_diffusion", QObject::tr("Which diffusion.max gives a gap of 2.5?"),
         QObject::tr("Tune: a range of values is searched for a measure's target."),
         askAboutDiffusion},
        {"ask_fairness", QObject::tr("Is this scenario fair to each side?"),
         QObject::tr("Compare the sides' wins, with the open scenario as the world."),
         askAboutFairness},
        {"ask_weights", QObject::tr("Is my AI weight stronger than the old one?"),
         QObject::tr("Set the weight in a treatment. The run stops once a test decides."),
         askAboutWeights}};
}

}  // namespace hexmarch
