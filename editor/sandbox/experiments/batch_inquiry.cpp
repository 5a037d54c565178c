#include "editor/sandbox/experiments/batch_inquiry.h"

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/experiments/design/plain_names.h"
#include "core/experiments/output/results.h"
#include "core/rules/identity.h"
#include "core/rules/load.h"
#include "editor/kit/text.h"
#include "editor/sandbox/experiments/run_folders.h"
#include "editor/sandbox/experiments/summary_view.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

bool hasTwins(const experiments::Outline& outline) {
    return std::ranges::any_of(outline.variants, [&](const experiments::Variant& variant) {
        return std::ranges::count(outline.variants, variant.rules, &experiments::Variant::rules) >
               1;
    });
}

/// Refuses what the form can hold but an experiment's file cannot.
Result<> checkAsFile(const experiments::Experiment& experiment) {
    const std::vector<experiments::Treatment>& all = experiment.treatments;
    if (all.size() > experiments::max_treatments)
        return refuse("there are {} treatments; the limit is {}", all.size(),
                      experiments::max_treatments);
    for (const experiments::Treatment& treatment : all) {
        if (treatment.name.empty()) return refuse("a treatment needs a name");
        if (std::ranges::count(all, treatment.name, &experiments::Treatment::name) > 1)
            return refuse("two treatments are called \"{}\"", treatment.name);
    }
    if (!experiment.stop) return {};
    const Value rule = encode(*experiment.stop, experiments::PlainNames());
    return catching([&] { check_stop_rule(*experiment.stop, Cursor(rule, "stop")); });
}

Result<> exportRun(const experiments::Archive& run, const experiments::Summary& summary,
                   const std::filesystem::path& folder) {
    if (const auto other = experiments::Archive::open(folder);
        other && (other->outline != run.outline || other->shard != run.shard)) {
        return tl::unexpected(
            Error{"it holds the results of another run; choose another folder", folder.string()});
    }
    Value changes = Value::object();
    for (const auto& [name, rules] : run.outline.variants) changes[name] = rules;
    return write_results(run, summary, folder)
        .and_then([&] { return write_file(folder / "rule_changes.json", json_text(changes)); })
        .and_then([&] { return read_file(run.experiment_file()); })
        .and_then(
            [&](const std::string& text) { return write_file(folder / "experiment.json", text); });
}

}  // namespace

QString sizeInWords(const experiments::Outline& outline) {
    QStringList factors;
    if (outline.audited.empty()) factors << qs(counted(std::ssize(outline.variants), "variant"));
    factors << qs(counted(outline.seeds.count(), "seed"));
    if (outline.rotations > 1) factors << qs(counted(outline.rotations, "rotation"));
    if (const std::int64_t treated = outline.games_per_variant() / outline.rotations - 1;
        treated > 0) {
        factors << (outline.audited.empty() ? QObject::tr("(1 plain + %1 treated)")
                                            : QObject::tr("(1 plain + %1 deals)"))
                       .arg(treated);
    }
    return qs(counted(outline.games(), "game")) + ": " + factors.join(" × ");
}

BatchInquiry::BatchInquiry(RulesetPtr rules, GameOpener& opener)
    : rules_(std::move(rules)), view_(new SummaryView(opener)) {
    setLayout(sideBySide({view_}));
    layout()->setContentsMargins({});
    connect(&runner_, &ExperimentRunner::progressed, this,
            [this](const experiments::Progress& now) {
                emit progressed(now.done, now.total);
                emit said(qs(now.text()), false);
            });
    connect(&runner_, &ExperimentRunner::summarized, this, [this] {
        view_->display({*runner_.run(), runner_.design(), runner_.summary(), runner_.running()});
        emit changed();
    });
    connect(&runner_, &ExperimentRunner::stopped, this, &BatchInquiry::conclude);
    connect(&runner_, &ExperimentRunner::failed, this, [this](const Error& error) {
        emit said(sentence(error), true);
        emit changed();
    });
}

Result<QStringList> BatchInquiry::plan(const LabQuestion& question) {
    planned_.reset();
    experiments::Experiment experiment = question.asked();
    if (const Result<> fits = checkAsFile(experiment); !fits) return failure(fits);
    Result<experiments::Design> design = experiments::Design::of(std::move(experiment), rules_);
    if (!design) return failure(design);
    planned_ = std::make_shared<experiments::Design>(*std::move(design));
    return planInWords();
}

QStringList BatchInquiry::planInWords() const {
    const experiments::Outline& outline = planned_->outline();
    QStringList lines{outline.stop ? tr("At most %1").arg(sizeInWords(outline))
                                   : sizeInWords(outline)};
    if (hasTwins(outline)) lines << tr("Two variants have the same rules.");
    if (std::ranges::count(planned_->experiment().treatments, Value::object(),
                           &experiments::Treatment::gives) > 0) {
        lines << tr("A treatment gives nothing yet.");
    }
    if (outline.rules != ruleset_keys(*standard_rules()))
        lines << tr("Under %1").arg(qs(outline.ruleset_in_words()));
    const std::optional<experiments::Archive>& run = runner_.run();
    if (!run || outline.first_difference(run->outline).empty()) return lines;
    return lines << (outline.extends(run->outline)
                         ? tr("It goes on from the %1 of the run shown.")
                               .arg(qs(counted(run->outline.seeds.count(), "seed")))
                     : outline.has_build_of(run->outline)
                         ? tr("The results shown are of an earlier setup.")
                         : tr("The results shown are of another build, so Run begins anew."));
}

Inquiry::Start BatchInquiry::wouldStart() const {
    const SummaryPtr& summary = runner_.summary();
    if (!summary || summary->played + summary->failed == 0) return Start::anew;
    if (planned_->outline().extends(summary->outline)) return Start::extend;
    if (!planned_->outline().first_difference(summary->outline).empty()) return Start::anew;
    if (!summary->finished) return Start::resume;
    // Under a new name it is summed up again.
    return planned_->outline() == summary->outline ? Start::nothing : Start::anew;
}

void BatchInquiry::start(int jobs) {
    runner_.start(planned_, jobs);
}

bool BatchInquiry::finished() const {
    return !running() && runner_.summary() && runner_.summary()->finished;
}

std::vector<std::string> BatchInquiry::exportedFiles() const {
    std::vector<std::string> names = experiments::result_file_names();
    names.insert(names.end(), {"experiment.json", "rule_changes.json"});
    return names;
}

Inquiry::Export BatchInquiry::exporter() const {
    return [run = *runner_.run(), summary = runner_.summary()](
               const std::filesystem::path& folder) { return exportRun(run, *summary, folder); };
}

std::optional<experiments::Archive> BatchInquiry::begunRun() const {
    if (!planned_) return {};
    Result<experiments::Archive> run =
        experiments::Archive::open(runFor(planned_->outline(), {}).folder);
    if (!run) return {};
    std::error_code absent;
    if (std::filesystem::file_size(run->games_file(), absent) == 0 || absent) return {};
    return *std::move(run);
}

std::optional<experiments::Experiment> BatchInquiry::recall(const experiments::Archive& run) {
    runner_.recall(run);
    if (!runner_.design()) return {};
    return runner_.design()->experiment();
}

void BatchInquiry::conclude() {
    const experiments::Summary& summary = *runner_.summary();
    const QString failed = summary.failed > 0 ? tr(", and %1 failed").arg(summary.failed) : "";
    emit said(summary.finished
                  ? tr("Finished: %1%2, under %3, on %4")
                        .arg(qs(counted(summary.played, "game")), failed,
                             qs(summary.outline.ruleset_in_words()), qs(summary.outline.world))
                  : tr("Cancelled with %1 of %2 games played%3. These are the figures so far.")
                        .arg(QString::number(summary.played),
                             QString::number(summary.outline.games(summary.shard)), failed),
              summary.failed > 0);
}

}  // namespace hexmarch
