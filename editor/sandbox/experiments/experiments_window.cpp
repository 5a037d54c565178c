#include "editor/sandbox/experiments/experiments_window.h"

#include <QFileDialog>
#include <QMenu>
#include <QProgressBar>
#include <QStackedWidget>
#include <QStyle>

#include "core/base/platform/files.h"
#include "core/base/platform/memory.h"
#include "core/base/platform/parallel.h"
#include "core/rules/load.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/world_widgets.h"
#include "editor/sandbox/experiments/batch_inquiry.h"
#include "editor/sandbox/experiments/combat_inquiry.h"
#include "editor/sandbox/experiments/experiment_form.h"
#include "editor/sandbox/experiments/export_folder.h"
#include "editor/sandbox/experiments/game_opener.h"
#include "editor/sandbox/experiments/tuning_inquiry.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

constexpr auto experiment_files = "Experiments (*.json);;All files (*)";
constexpr int form_width = 330;

void setWords(QLabel& label, const QString& words, bool trouble) {
    label.setText(words);
    label.setToolTip(plainTip(words));
    label.setProperty("tone", trouble ? "danger" : "normal");
    label.style()->polish(&label);
}

/// The options of `hexmarch-cli tune` that ask the same.
QString tuneOptions(const experiments::TuningRequest& request) {
    QStringList words{"--vary"};
    for (const experiments::Varied& varied : request.varied) words << qs(variedText(varied));
    words << (request.goal.target ? "--target " + qs(targetText(request)) : QString("--strongest"));
    return words.join(' ');
}

}  // namespace

ExperimentsWindow::ExperimentsWindow(RulesetPtr rules, QWidget* parent)
    : QWidget(parent, Qt::Window),
      rules_(std::move(rules)),
      opener_(new GameOpener),
      batch_(new BatchInquiry(rules_, *opener_)),
      tuning_(new TuningInquiry(rules_)),
      combat_(new CombatInquiry(rules_)),
      form_(new ExperimentForm(rules_)),
      plan_(makeLabel()),
      status_(makeLabel()),
      waiting_(makeLabel({}, Tone::dim)),
      progress_(new QProgressBar),
      stack_(new QStackedWidget) {
    opener_->setParent(this);
    setObjectName("experiments");
    setWindowTitle(tr("Experiments"));
    setAttribute(Qt::WA_QuitOnClose, false);
    auto* columns = new QHBoxLayout(this);
    columns->setSpacing(14);
    columns->addLayout(makeSetup());
    columns->addLayout(makeResults(), 1);
    fitToScreen(*this, {1100, 680});

    connect(form_, &ExperimentForm::changed, this, &ExperimentsWindow::followForm);
    connect(opener_, &GameOpener::gameOpened, this, &ExperimentsWindow::gameOpened);
    connect(opener_, &GameOpener::decisionOpened, this, &ExperimentsWindow::decisionOpened);
    connect(opener_, &GameOpener::said, this, &ExperimentsWindow::say);
    connect(tuning_, &TuningInquiry::applyAsked, this, &ExperimentsWindow::applyAsked);
    followForm();
}

void ExperimentsWindow::propose(const GameState& scenario, const Value& rule_changes) {
    form_->propose(scenario, rule_changes);
}

void ExperimentsWindow::askAbout(const GameState& scenario, const std::string& table,
                                 const std::string& id) {
    form_->askAbout(scenario, table, id);
    run_->click();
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
    run_ = labButton("run", {}, {}, tr("Play the games in the background"), [this] {
        planned_->start(jobs_->value());
        begin(planned_);
    });
    run_->setProperty("main", true);
    cancel_ =
        labButton("cancel", "stop", tr("Cancel"), tr("Stop playing"), [this] { shown_->cancel(); });
    cancel_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    plan_->setObjectName("plan");
    plan_->setAlignment(Qt::AlignTop);
    plan_->setMaximumSize(form_width, 4 * fontMetrics().height());
    form_->setFixedWidth(form_width);
    jobs_ = rangeBox("jobs", {0, usable_cores()}, 0, tr(" at once"));
    jobs_->setSpecialValueText(tr("All cores"));
    jobs_->setToolTip(tr("How many games are played at once. The results are the same."));
    jobs_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(sideBySide({open, save_, earlier_}));
    column->addWidget(form_, 1);
    column->addWidget(plan_);
    column->addLayout(sideBySide({run_, jobs_, cancel_}));
    return column;
}

QLayout* ExperimentsWindow::makeResults() {
    status_->setObjectName("status");
    status_->setAlignment(Qt::AlignTop);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status_->setFixedHeight(2 * fontMetrics().height() + 2);
    progress_->setObjectName("progress");
    progress_->setRange(0, 1000);
    progress_->setFixedWidth(140);
    export_ =
        labButton("export", "save", tr("Export…"),
                  tr("Write the tables and the report into a folder, as the command line does"),
                  [this] { exportResults(); });
    questions_ = labButton("questions", "help", tr("Questions"),
                           tr("Show what can be asked, and how"), [this] { followRun(); });
    questions_->setCheckable(true);
    waiting_->setAlignment(Qt::AlignCenter);
    welcome_ = makeWelcome();
    stack_->addWidget(welcome_);
    stack_->addWidget(waiting_);
    for (Inquiry* inquiry : std::array<Inquiry*, 3>{batch_, tuning_, combat_}) adopt(inquiry);

    QHBoxLayout* bar = sideBySide({status_, progress_, questions_, export_});
    bar->setStretch(0, 1);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(bar);
    column->addWidget(stack_, 1);
    return column;
}

QWidget* ExperimentsWindow::makeWelcome() {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(12);
    grid->setContentsMargins(30, 0, 30, 30);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeLabel(tr("What do you want to know?"), Tone::heading), 1, 0, 1, 2);
    grid->addWidget(
        makeLabel(
            tr("The AI plays many games, and the results show which differences are more than "
               "luck. A question fills in the form; change what you like, and press Run.")),
        2, 0, 1, 2);
    for (const LabExample& example : labExamples()) {
        const int row = grid->rowCount();
        QPushButton* ask = labButton(example.name, {}, example.question, {},
                                     [this, example] { form_->follow(example); });
        ask->setMinimumSize(ask->sizeHint() + QSize(20, 8));
        grid->addWidget(ask, row, 0);
        grid->addWidget(makeLabel(example.method, Tone::dim), row, 1);
    }
    grid->setRowStretch(grid->rowCount(), 2);
    return page;
}

void ExperimentsWindow::adopt(Inquiry* inquiry) {
    stack_->addWidget(inquiry);
    connect(inquiry, &Inquiry::changed, this, &ExperimentsWindow::followRun);
    connect(inquiry, &Inquiry::said, this, &ExperimentsWindow::say);
    connect(inquiry, &Inquiry::progressed, this, [this](std::int64_t done, std::int64_t total) {
        progress_->setValue(
            static_cast<int>(done * progress_->maximum() / std::max<std::int64_t>(1, total)));
    });
}

bool ExperimentsWindow::running() const {
    return shown_ && shown_->running();
}

void ExperimentsWindow::followForm() {
    const LabQuestion& question = form_->question();
    planned_ = batch_;
    if (question.task == LabTask::tune) planned_ = tuning_;
    if (question.task == LabTask::combat) planned_ = combat_;
    if (const Result<QStringList> lines = planned_->plan(question)) {
        setWords(*plan_, lines->join('\n'), false);
    } else {
        const auto& [cause, file, place] = lines.error();
        setWords(*plan_, place.empty() ? sentence(cause) : qs(place + ": " + cause), true);
        planned_ = nullptr;
    }
    followRun();
}

void ExperimentsWindow::followRun() {
    using enum Inquiry::Start;
    const bool finished = shown_ && shown_->finished();
    const Inquiry::Start start =
        planned_ && planned_ == shown_ && !running() ? planned_->wouldStart() : anew;
    run_->setText(start == resume ? tr("Resume") : start == extend ? tr("Add seeds") : tr("Run"));
    run_->setEnabled(planned_ && !running() && start != nothing);
    for (QWidget* idle : std::array<QWidget*, 2>{jobs_, earlier_}) idle->setEnabled(!running());
    cancel_->setEnabled(running());
    save_->setEnabled(planned_ && planned_ != combat_);
    export_->setEnabled(finished);
    progress_->setVisible(running() || (shown_ && shown_->hasFindings() && !finished));
    questions_->setVisible(shown_ != nullptr);
    waiting_->setText(running() ? tr("The results will appear here.")
                                : tr("There are no results yet."));
    stack_->setCurrentWidget(!shown_ || questions_->isChecked() ? welcome_
                             : shown_->hasFindings()            ? static_cast<QWidget*>(shown_)
                                                                : waiting_);
}

void ExperimentsWindow::say(const QString& words, bool trouble) {
    setWords(*status_, words, trouble);
}

void ExperimentsWindow::begin(Inquiry* inquiry) {
    shown_ = inquiry;
    questions_->setChecked(false);
    progress_->setValue(0);
    say({});
    followForm();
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
    if (const auto run = planned_ == batch_ ? batch_->begunRun() : std::nullopt;
        run && !running()) {
        batch_->recall(*run);
        begin(batch_);
    }
    return true;
}

void ExperimentsWindow::openRun(const experiments::Archive& run) {
    if (running()) return say(tr("Cancel this run to look at another."), true);
    if (std::optional<experiments::Experiment> experiment = batch_->recall(run))
        form_->recall(*std::move(experiment));
    begin(batch_);
}

void ExperimentsWindow::openTuning(const StoredTuning& tuning) {
    Result<experiments::Experiment> experiment =
        experiments::open_experiment(tuning.experimentFile(), standard_rules());
    if (!experiment) return say(sentence(experiment.error()), true);
    form_->recall(*std::move(experiment), tuning.request);
    if (planned_ != tuning_) return;
    tuning_->recall();
    begin(tuning_);
}

void ExperimentsWindow::saveFile() {
    const QString path = askForSavePath(this, {.title = tr("Save the experiment"),
                                               .folder = folder_,
                                               .filter = experiment_files,
                                               .suffix = "json",
                                               .kind = FileKind::experiment});
    if (path.isEmpty()) return;
    folder_ = QFileInfo(path).path();
    const LabQuestion& question = form_->question();
    const Result<> saved =
        experiments::Design::of(question.asked(), rules_)
            .and_then([&](const experiments::Design& design) {
                return write_file(toPath(path), experiment_text(design.experiment()));
            });
    if (!saved) return say(sentence(saved.error()), true);
    say(question.task == LabTask::tune
            ? tr("Saved as %1. The goal is not in the file: give hexmarch-cli tune %2")
                  .arg(path, tuneOptions(question.tuning))
            : tr("Saved as %1").arg(path));
}

void ExperimentsWindow::exportResults() {
    const Result<QString> folder = askForExportFolder(this, folder_, shown_->exportedFiles());
    if (!folder) return say(sentence(folder.error()), true);
    if (folder->isEmpty()) return;
    folder_ = *folder;
    say(tr("Exporting…"));
    exporter_.start([this, path = *folder, write = shown_->exporter()](
                        const std::stop_token&, const BackgroundJob::Post& post) {
        post([this, path, done = write(toPath(path))] {
            say(done ? tr("Exported to %1").arg(path) : sentence(done.error()), !done);
        });
    });
}

void ExperimentsWindow::listEarlierRuns(QMenu& menu) {
    constexpr std::size_t most_listed = 20;
    menu.clear();
    const auto caption = [this](const std::string& name, const QString& about,
                                const std::filesystem::path& file) {
        const QString day =
            QLocale().toString(QFileInfo(qs(file.string())).lastModified(), QLocale::ShortFormat);
        const auto cut = [this](const QString& text, int room) {
            return fontMetrics().elidedText(text.simplified(), Qt::ElideRight, room);
        };
        return plainCaption(cut(qs(name), 240) + " – " + cut(about, 420) + '\t' + day);
    };
    const std::vector<experiments::Archive> runs = storedRuns();
    for (const experiments::Archive& run : runs | std::views::take(most_listed)) {
        menu.addAction(caption(run.outline.name, sizeInWords(run.outline), run.experiment_file()),
                       this, [this, run] { openRun(run); });
    }
    menu.addSeparator();
    const std::vector<StoredTuning> tunings = storedTunings();
    for (const StoredTuning& tuning : tunings | std::views::take(most_listed)) {
        menu.addAction(
            caption(tuning.name, "tune " + tuneOptions(tuning.request), tuning.experimentFile()),
            this, [this, tuning] { openTuning(tuning); });
    }
    if (runs.empty() && tunings.empty()) menu.addAction(tr("None yet"))->setEnabled(false);
}

}  // namespace hexmarch
