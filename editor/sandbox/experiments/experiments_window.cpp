#include "editor/sandbox/experiments/experiments_window.h"

#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QProgressBar>
#include <QStackedWidget>
#include <QStyle>
#include <QTabWidget>

#include "core/base/platform/files.h"
#include "core/base/platform/memory.h"
#include "core/base/text.h"
#include "core/rules/identity.h"
#include "core/rules/load.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/plot.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"
#include "editor/sandbox/experiments/experiment_form.h"
#include "editor/sandbox/experiments/findings.h"
#include "editor/sandbox/experiments/games_page.h"
#include "editor/sandbox/experiments/runner.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

constexpr auto experiment_files = "Experiments (*.json);;All files (*)";
constexpr int games_tab = 3;

void setWords(QLabel& label, const QString& words, bool trouble) {
    label.setText(words);
    label.setToolTip(plainTip(words));
    label.setProperty("tone", trouble ? "danger" : "normal");
    label.style()->polish(&label);
}

QString sizeInWords(const experiments::Outline& outline) {
    QStringList factors{qs(counted(std::ssize(outline.variants), "variant")),
                        qs(counted(outline.seeds.count(), "seed"))};
    if (outline.rotations > 1) factors << qs(counted(outline.rotations, "rotation"));
    return qs(counted(outline.games(), "game")) + ": " + factors.join(" × ");
}

bool hasTwins(const experiments::Outline& outline) {
    return std::ranges::any_of(outline.variants, [&](const experiments::Variant& variant) {
        return std::ranges::count(outline.variants, variant.rules, &experiments::Variant::rules) >
               1;
    });
}

}  // namespace

ExperimentsWindow::ExperimentsWindow(RulesetPtr rules, QWidget* parent)
    : QWidget(parent, Qt::Window),
      rules_(std::move(rules)),
      runner_(new ExperimentRunner),
      form_(new ExperimentForm(rules_)),
      games_(new GamesPage),
      plan_(makeLabel()),
      status_(makeLabel()),
      progress_(new QProgressBar),
      stack_(new QStackedWidget) {
    runner_->setParent(this);
    setObjectName("experiments");
    setWindowTitle(tr("Experiments"));
    setAttribute(Qt::WA_QuitOnClose, false);
    auto* columns = new QHBoxLayout(this);
    columns->setSpacing(14);
    columns->addLayout(makeSetup());
    columns->addLayout(makeResults(), 1);
    fitToScreen(*this, {1100, 660});

    connect(form_, &ExperimentForm::changed, this, &ExperimentsWindow::followForm);
    connect(runner_, &ExperimentRunner::progressed, this,
            [this](const experiments::Progress& progress) {
                progress_->setValue(static_cast<int>(progress.done * progress_->maximum() /
                                                     std::max<std::int64_t>(1, progress.total)));
                say(qs(progress.text()));
            });
    connect(runner_, &ExperimentRunner::stopped, this,
            [this](const std::vector<experiments::GameResult>& games) {
                games_->display(runner_->run()->outline, runner_->design().get(), games);
                conclude();
            });
    connect(runner_, &ExperimentRunner::exported, this,
            [this](const QString& folder) { say(tr("Exported to %1").arg(folder)); });
    connect(runner_, &ExperimentRunner::failed, this, [this](const Error& error) {
        say(sentence(error), true);
        followRun();
    });
    connect(games_, &GamesPage::asked, this, [this](experiments::GameKey game, int turn) {
        const Result<GameState> start = runner_->design()->start_of(game);
        if (!start) return say(sentence(start.error()), true);
        emit gameOpened(*start, turn);
    });
    followForm();
}

void ExperimentsWindow::propose(const GameState& scenario, const Value& rule_changes) {
    form_->propose(scenario, rule_changes);
}

QLayout* ExperimentsWindow::makeSetup() {
    QPushButton* open = labButton(
        "open_experiment", "open", tr("Open…"),
        tr("Open an experiment file, or the record/run.json of a results folder"), [this] {
            const QString path = QFileDialog::getOpenFileName(this, tr("Open an experiment"),
                                                              folder_, experiment_files);
            if (!path.isEmpty() && openFile(path)) folder_ = QFileInfo(path).path();
        });
    open->setShortcut(QKeySequence::Open);
    save_ = labButton("save_experiment", "save", tr("Save…"),
                      tr("Save this setup as a file that hexmarch-cli batch runs"),
                      [this] { saveFile(); });
    save_->setShortcut(QKeySequence::Save);
    earlier_ = labButton("earlier_runs", "history", tr("Earlier runs"),
                         tr("Look at an earlier run, or go on with it"));
    auto* runs = new QMenu(earlier_);
    earlier_->setMenu(runs);
    connect(runs, &QMenu::aboutToShow, this, [this, runs] { listEarlierRuns(*runs); });
    run_ = labButton("run", {}, {}, tr("Play the games in the background, on every core"), [this] {
        runner_->start(planned_);
        begin();
    });
    run_->setProperty("main", true);
    cancel_ = labButton("cancel", "stop", tr("Cancel"), tr("Stop. Every finished game is kept."),
                        [this] { runner_->cancel(); });
    cancel_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    plan_->setObjectName("plan");
    plan_->setMaximumSize(320, 4 * fontMetrics().height());
    form_->setFixedWidth(320);

    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(sideBySide({open, save_, earlier_}));
    column->addWidget(form_, 1);
    column->addWidget(plan_);
    column->addLayout(sideBySide({run_, cancel_}));
    return column;
}

QLayout* ExperimentsWindow::makeResults() {
    status_->setObjectName("status");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status_->setFixedHeight(2 * fontMetrics().height() + 2);
    progress_->setObjectName("progress");
    progress_->setRange(0, 1000);
    progress_->setFixedWidth(180);
    export_ = labButton("export", "save", tr("Export…"),
                        tr("Write the tables as CSV, the report, the experiment and its rule "
                           "changes into a folder"),
                        [this] { exportResults(); });
    QLabel* welcome = makeLabel(
        tr("An experiment has the AI play the same seeds under different rules,\n"
           "and shows which differences are more than luck.\n\n"
           "Change a rule in a variant, or sweep one over several values. Then press Run."),
        Tone::dim);
    welcome->setAlignment(Qt::AlignCenter);
    stack_->addWidget(welcome);
    stack_->addWidget(makePages());

    QHBoxLayout* bar = sideBySide({status_, progress_, export_});
    bar->setStretch(0, 1);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(bar);
    column->addWidget(stack_, 1);
    return column;
}

QWidget* ExperimentsWindow::makePages() {
    auto* comparison = new ComparisonPage;
    auto* gaps = new Plot;
    gaps->setObjectName("gap_plot");
    auto* shares = new SharesPage;
    auto* pages = new QTabWidget;
    pages->setObjectName("results");
    pages->setDocumentMode(true);
    pages->addTab(comparison, tr("Comparison"));
    pages->addTab(gaps, tr("Tech gap"));
    pages->addTab(shares, tr("Win shares"));
    pages->addTab(games_, tr("Games"));
    for (int page = 0; page < pages->count(); ++page)
        pages->widget(page)->layout()->setContentsMargins(0, 6, 0, 0);
    connect(runner_, &ExperimentRunner::summarized, this, [=, this] {
        const experiments::Summary& summary = *runner_->summary();
        comparison->display(summary);
        drawGapByTurn(*gaps, summary);
        shares->display(summary);
        pages->setTabEnabled(games_tab, !runner_->running());
        stack_->setCurrentWidget(pages);
    });
    return pages;
}

void ExperimentsWindow::followForm() {
    Result<experiments::Design> design = experiments::Design::of(form_->experiment(), rules_);
    planned_.reset();
    if (design) {
        planned_ = std::make_shared<experiments::Design>(*std::move(design));
    } else {
        const auto& [cause, file, place] = design.error();
        setWords(*plan_, place.empty() ? sentence(cause) : qs(place + ": " + cause), true);
    }
    followRun();
}

void ExperimentsWindow::followRun() {
    const bool running = runner_->running();
    const bool finished = !running && runner_->summary() && runner_->summary()->finished;
    const std::optional<experiments::Archive>& run = runner_->run();
    const bool shown = planned_ && run && planned_->outline() == run->outline;
    if (planned_) {
        QStringList lines{sizeInWords(planned_->outline())};
        if (hasTwins(planned_->outline())) lines << tr("Two variants have the same rules.");
        if (planned_->outline().rules != ruleset_keys(*standard_rules()))
            lines << tr("Under %1").arg(qs(planned_->outline().ruleset_in_words()));
        if (run && !shown) {
            lines << (planned_->outline().has_build_of(run->outline)
                          ? tr("The results shown are of an earlier setup.")
                          : tr("The results shown are of another build, so Run begins anew."));
        }
        setWords(*plan_, lines.join('\n'), false);
    }
    const std::optional<experiments::Summary>& summary = runner_->summary();
    run_->setText(!running && shown && !finished && summary && summary->played + summary->failed > 0
                      ? tr("Resume")
                      : tr("Run"));
    run_->setEnabled(planned_ && !running && !(shown && finished));
    cancel_->setEnabled(running);
    earlier_->setEnabled(!running);
    save_->setEnabled(planned_ != nullptr);
    export_->setEnabled(finished);
    progress_->setVisible(run && !finished);
}

void ExperimentsWindow::say(const QString& words, bool trouble) {
    setWords(*status_, words, trouble);
}

void ExperimentsWindow::begin() {
    stack_->setCurrentIndex(0);
    stack_->widget(0)->setProperty("text", tr("The first results will appear here."));
    progress_->setValue(0);
    say({});
    followRun();
}

void ExperimentsWindow::conclude() {
    const experiments::Summary& summary = *runner_->summary();
    const QString failed = summary.failed > 0 ? tr(", and %1 failed").arg(summary.failed) : "";
    say(summary.finished
            ? tr("Finished: %1%2, under %3, on %4")
                  .arg(qs(counted(summary.played, "game")), failed,
                       qs(summary.outline.ruleset_in_words()), qs(summary.outline.world))
            : tr("Cancelled with %1 of %2 games played%3. These are the figures so far.")
                  .arg(QString::number(summary.played),
                       QString::number(summary.outline.games(summary.shard)), failed),
        summary.failed > 0);
    followRun();
}

bool ExperimentsWindow::openFile(const QString& path) {
    if (const std::filesystem::path folder = toPath(path).parent_path();
        folder.filename() == "record") {
        if (const auto run = experiments::Archive::open(folder.parent_path())) {
            openRun(*run);
            return true;
        }
    }
    Result<experiments::Experiment> experiment = read_within_memory(
        path.toStdString(), [&] { return experiments::open_experiment(toPath(path), rules_); });
    if (!experiment) {
        say(sentence(experiment.error()), true);
        return false;
    }
    form_->load(*std::move(experiment));
    say(tr("Opened %1").arg(path));
    if (const auto run = planned_ ? ExperimentRunner::begunRun(*planned_) : std::nullopt;
        run && !runner_->running()) {
        runner_->recall(*run);
        begin();
    }
    return true;
}

void ExperimentsWindow::openRun(const experiments::Archive& run) {
    if (runner_->running()) return say(tr("Cancel this run to look at another."), true);
    runner_->recall(run);
    if (runner_->design()) form_->load(runner_->design()->experiment());
    begin();
}

void ExperimentsWindow::saveFile() {
    const QString path = askForSavePath(this, {.title = tr("Save the experiment"),
                                               .folder = folder_,
                                               .filter = experiment_files,
                                               .suffix = "json",
                                               .kind = FileKind::experiment});
    if (path.isEmpty()) return;
    folder_ = QFileInfo(path).path();
    const Result<> saved = write_file(toPath(path), experiment_text(planned_->experiment()));
    say(saved ? tr("Saved as %1").arg(path) : sentence(saved.error()), !saved);
}

void ExperimentsWindow::exportResults() {
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Export the results into a folder"), folder_);
    if (folder.isEmpty()) return;
    const QStringList ours{"games.csv",      "players.csv",     "failures.csv",
                           "comparison.csv", "shares.csv",      "report.html",
                           "plots",          "experiment.json", "rule_changes.json"};
    // If the folder holds an earlier export's experiment, assume that the rule changes belong to
    // that export too.
    const QStringList taken = QDir(folder).entryList(ours);
    for (const QString& name : taken) {
        if (name == "plots" || (name == "rule_changes.json" && taken.contains("experiment.json")))
            continue;
        const Result<> fit =
            checkSaveTarget(QDir(folder).filePath(name),
                            name == "experiment.json" ? FileKind::experiment : FileKind::results);
        if (!fit) return say(sentence(fit.error()), true);
    }
    if (!taken.empty() &&
        QMessageBox::question(this, tr("Export"),
                              tr("Replace %1 in that folder?").arg(taken.join(", "))) !=
            QMessageBox::Yes) {
        return;
    }
    folder_ = folder;
    say(tr("Exporting…"));
    runner_->exportTo(toPath(folder));
}

void ExperimentsWindow::listEarlierRuns(QMenu& menu) {
    constexpr std::size_t most_listed = 20;
    menu.clear();
    const std::vector<experiments::Archive> runs = ExperimentRunner::earlierRuns();
    for (const experiments::Archive& run : runs | std::views::take(most_listed)) {
        const QString file = qs(run.experiment_file().string());
        const QString day =
            QLocale().toString(QFileInfo(file).lastModified(), QLocale::ShortFormat);
        const QString name =
            fontMetrics().elidedText(qs(run.outline.name).simplified(), Qt::ElideRight, 240);
        menu.addAction(plainCaption(name + " – " + sizeInWords(run.outline) + '\t' + day), this,
                       [this, run] { openRun(run); });
    }
    if (runs.empty()) menu.addAction(tr("None yet"))->setEnabled(false);
}

}  // namespace hexmarch
