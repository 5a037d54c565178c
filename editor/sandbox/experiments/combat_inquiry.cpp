#include "editor/sandbox/experiments/combat_inquiry.h"

#include <QStandardPaths>

#include "core/experiments/combat/combat_tables.h"
#include "core/rules/identity.h"
#include "core/rules/load.h"
#include "editor/kit/text.h"
#include "editor/sandbox/experiments/combat_view.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {

CombatInquiry::CombatInquiry(RulesetPtr rules)
    : chosen_rules_(std::move(rules)), view_(new CombatView) {
    setLayout(sideBySide({view_}));
    layout()->setContentsMargins({});
}

Result<QStringList> CombatInquiry::plan(const LabQuestion& question) {
    const experiments::Experiment experiment = question.asked();
    const Result<std::vector<experiments::Variant>> variants = variants_of(experiment);
    if (!variants) return failure(variants);
    const Result<RulesetPtr> rules =
        rules_of(experiment, chosen_rules_).and_then([&](const RulesetPtr& base) {
            return patch_rules(base, variants->front().rule_patch());
        });
    if (!rules) return failure(rules);
    const experiments::CombatOptions& options = question.combat;
    if (options.units.size() == 1) return refuse("tick a second unit for it to fight");
    planned_rules_ = *rules;
    planned_ = {ruleset_hash(**rules), options.units, options.seeds, question.asked_unit};
    QStringList lines{tr("%1, each against each on %2")
                          .arg(options.units.empty()
                                   ? tr("All soldiers")
                                   : qs(counted(std::ssize(options.units), "unit")),
                               qs(counted(options.seeds, "seed")))};
    if (bench_ && shown_ != planned_) lines << tr("The results shown are of an earlier setup.");
    return lines;
}

Inquiry::Start CombatInquiry::wouldStart() const {
    return bench_ && shown_ == planned_ ? Start::nothing : Start::anew;
}

void CombatInquiry::start(int jobs) {
    shown_ = planned_;
    bench_.reset();
    running_ = true;
    cancelled_ = false;
    job_.start([this, jobs, setup = planned_, rules = planned_rules_](
                   const std::stop_token& stop, const BackgroundJob::Post& post) {
        const auto tell = [&](std::int64_t done, std::int64_t total) {
            post([this, done, total] {
                emit progressed(done, total);
                emit said(tr("%1 of %2 fought").arg(done).arg(qs(counted(total, "pairing"))),
                          false);
            });
        };
        const experiments::CombatOptions options{
            setup.units,
            setup.seeds,
            jobs,
            [&] { return cancelled_ || stop.stop_requested(); },
            tell,
            toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                   "/combat")};
        post([this, bench = run_combat_bench(rules, options)] {
            running_ = false;
            conclude(bench);
            emit changed();
        });
    });
}

void CombatInquiry::conclude(const Result<experiments::CombatBench>& bench) {
    if (!bench && cancelled_)
        return emit said(tr("Cancelled. The same bench goes on from here when it is run again."),
                         false);
    if (!bench) return emit said(sentence(bench.error()), true);
    bench_ = std::make_shared<experiments::CombatBench>(*bench);
    view_->display(*bench_, bench_->rules->units.find(shown_.asked_unit));
    emit said(tr("Finished: %1 on %2, with %3 for each pair")
                  .arg(qs(counted(std::ssize(bench_->ranking), "unit")),
                       qs(counted(std::ssize(bench_->fields), "ground")),
                       qs(counted(bench_->seeds, "seed"))),
              false);
}

std::vector<std::string> CombatInquiry::exportedFiles() const {
    return {experiments::combat_files.begin(), experiments::combat_files.end()};
}

Inquiry::Export CombatInquiry::exporter() const {
    return [bench = bench_](const std::filesystem::path& folder) {
        return write_combat_results(*bench, folder);
    };
}

}  // namespace hexmarch
