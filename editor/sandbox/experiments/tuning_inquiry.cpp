#include "editor/sandbox/experiments/tuning_inquiry.h"

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/experiments/tuning/tuning_report.h"
#include "core/rules/load.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/text.h"
#include "editor/sandbox/experiments/courses.h"
#include "editor/sandbox/experiments/headlines_box.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

QString stageInWords(experiments::TuningStage stage) {
    const QStringList doings{QObject::tr("searching the whole range"),
                             QObject::tr("refining near the best"),
                             QObject::tr("confirming on fresh seeds")};
    const auto place = static_cast<qsizetype>(index_of(stage));
    return QObject::tr("stage %1 of %2, %3").arg(place + 1).arg(doings.size()).arg(doings[place]);
}

Result<> exportTuning(const StoredTuning& tuning, const experiments::Tuned& tuned,
                      const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    if (experiments::Archive::open(folder))
        return tl::unexpected(
            Error{"it holds the results of a run; choose another folder", folder.string()});
    for (const auto stage : enum_values<experiments::TuningStage>) {
        const Result<bool> free = experiments::Archive::open(tuning.folder / key_of(stage))
                                      .and_then([&](experiments::Archive run) {
                                          run.folder = folder / key_of(stage);
                                          return run.is_on_disk();
                                      });
        if (!free) return failure(free);
    }
    for (const auto stage : enum_values<experiments::TuningStage>) {
        std::error_code error;
        fs::copy(tuning.folder / key_of(stage), folder / key_of(stage),
                 fs::copy_options::recursive | fs::copy_options::overwrite_existing, error);
        if (error)
            return tl::unexpected(Error{"cannot write: " + error.message(), folder.string()});
    }
    return read_file(tuning.experimentFile())
        .and_then(
            [&](const std::string& text) { return write_file(folder / "experiment.json", text); })
        .and_then([&] { return write_tuning(tuned, folder); });
}

}  // namespace

TuningInquiry::TuningInquiry(RulesetPtr rules)
    : rules_(std::move(rules)),
      headlines_(new Headlines),
      curve_(new Plot),
      axis_(choiceBox("curve_key", {}, 28)),
      apply_(labButton("apply_patch", "done", tr("Apply to the scenario"), {},
                       [this] { emit applyAsked(tuned_->patch); })) {
    curve_->setObjectName("curve_plot");
    QHBoxLayout* foot = sideBySide(
        {axis_,
         labButton("save_patch", "save", tr("Save the patch…"),
                   tr("Save these values as a file of rule changes"), [this] { savePatch(); }),
         apply_});
    foot->insertStretch(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(headlines_);
    column->addWidget(curve_, 1);
    column->addLayout(foot);
    connect(axis_, &QComboBox::activated, this, &TuningInquiry::drawCurve);
}

Result<QStringList> TuningInquiry::plan(const LabQuestion& question) {
    planned_.reset();
    const Result<experiments::Design> base = experiments::Design::of(question.asked(), rules_);
    if (!base) return failure(base);
    const Result<std::int64_t> games = check_tuning(question.asked(), rules_, question.tuning);
    if (!games) return failure(games);
    // The design's own experiment has all of its rules, so it can be taken up under any others.
    planned_ = Planned{tuningFor(base->outline(), question.tuning), base->experiment()};
    QStringList lines{
        tr("At most %1, in three stages of %2")
            .arg(qs(counted(*games, "game")), qs(counted(base->outline().seeds.count(), "seed")))};
    if (tuned_ && shown_->folder != planned_->tuning.folder)
        lines << tr("The results shown are of an earlier setup.");
    return lines;
}

Inquiry::Start TuningInquiry::wouldStart() const {
    if (!shown_ || shown_->folder != planned_->tuning.folder) return Start::anew;
    return tuned_ ? Start::nothing : Start::resume;
}

void TuningInquiry::work(std::optional<int> jobs) {
    shown_ = planned_->tuning;
    tuned_.reset();
    running_ = true;
    cancelled_ = false;
    job_.start([this, jobs, planned = *planned_](const std::stop_token& stop,
                                                 const BackgroundJob::Post& post) {
        experiments::TuningStage stage{};
        const auto tell = [&](const experiments::Progress& now) {
            post([this, now, stage] {
                const auto stages = std::ssize(enum_values<experiments::TuningStage>);
                emit progressed(static_cast<std::int64_t>(index_of(stage)) * now.total + now.done,
                                stages * now.total);
                emit said(tr("In %1: %2").arg(stageInWords(stage), qs(now.text())), false);
            });
        };
        const experiments::TuningOptions options{
            .batch = {.jobs = jobs.value_or(0),
                      .cancelled = [&] { return cancelled_ || stop.stop_requested(); },
                      .watch = tell},
            .play = jobs.has_value(),
            .begins = [&](experiments::TuningStage next) { stage = next; }};
        const Result<> stored = jobs ? planned.tuning.store(planned.experiment) : Result<>();
        post([this, outcome = stored.and_then([&] {
            return run_tuning(planned.experiment, standard_rules(), planned.tuning.request,
                              planned.tuning.folder, options);
        })] {
            running_ = false;
            conclude(outcome);
            emit changed();
        });
    });
}

void TuningInquiry::conclude(const Outcome& outcome) {
    if (!outcome) return emit said(sentence(outcome.error()), true);
    if (const auto* pending = std::get_if<experiments::PendingStage>(&*outcome)) {
        return emit said(
            tr("Cancelled in %1. Every finished game is kept.").arg(stageInWords(pending->stage)),
            false);
    }
    tuned_ = std::make_shared<experiments::Tuned>(std::get<experiments::Tuned>(*outcome));
    headlines_->display(headlines(*tuned_));
    axis_->clear();
    for (const experiments::Varied& varied : tuned_->request.varied) axis_->addItem(qs(varied.key));
    axis_->setVisible(axis_->count() > 1);
    const bool only_rules = tuned_->patch.find("players") == nullptr;
    apply_->setEnabled(only_rules);
    apply_->setToolTip(
        only_rules
            ? tr("Set these values in the open scenario's rules, as one step that can be undone")
            : tr("A player's fields are no rules. Set them in Design."));
    drawCurve();
    const experiments::Outline& outline = tuned_->confirmation.outline;
    emit said(tr("Finished tuning under %1, on %2")
                  .arg(qs(outline.ruleset_in_words()), qs(outline.world)),
              false);
}

void TuningInquiry::drawCurve() {
    const auto axis = static_cast<std::size_t>(axis_->currentIndex());
    const experiments::Varied& key = tuned_->request.varied[axis];
    const experiments::Measure& response = tuned_->response;
    QList<PlotLine> lines = linesOf(curve_courses(*tuned_, axis), response.yes_or_no);
    if (const std::optional<double> target = tuned_->request.goal.target) {
        const double level = *target * (response.yes_or_no ? 100 : 1);
        lines.append({.name = tr("Target"),
                      .color = colors::dim,
                      .points = {{key.low, level}, {key.high, level}}});
    }
    curve_->draw(qs(key.key), qs(response.title) + (response.yes_or_no ? ", %" : ""), lines);
    curve_->mark(key.value_at(tuned_->best[axis]));
}

void TuningInquiry::savePatch() {
    const QString path = askForSavePath(this, {.title = tr("Save the patch"),
                                               .filter = tr("Rule changes (*.json)"),
                                               .suffix = "json",
                                               .name = "patch.json",
                                               .kind = FileKind::rule_changes});
    if (path.isEmpty()) return;
    const Result<> saved = write_file(toPath(path), json_text(tuned_->patch));
    emit said(saved ? tr("Saved as %1").arg(path) : sentence(saved.error()), !saved);
}

std::vector<std::string> TuningInquiry::exportedFiles() const {
    std::vector<std::string> names{"experiment.json"};
    for (const std::string_view name : experiments::tuning_file_names) names.emplace_back(name);
    return names;
}

Inquiry::Export TuningInquiry::exporter() const {
    return [tuning = *shown_, tuned = tuned_](const std::filesystem::path& folder) {
        return exportTuning(tuning, *tuned, folder);
    };
}

}  // namespace hexmarch
