#include "editor/shell/files.h"

#include <QBuffer>
#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

#include "core/base/platform/files.h"
#include "core/base/platform/memory.h"
#include "core/base/text.h"
#include "core/io/export/export.h"
#include "core/io/import/land_only.h"
#include "editor/design/dialogs/new_world.h"
#include "editor/document/samples.h"
#include "editor/kit/actions.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/text.h"
#include "editor/map/map_view.h"
#include "editor/sandbox/files.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/rules_link.h"

namespace hexmarch {
namespace {

constexpr int most_recent = 8;
constexpr auto our_files = "Hexmarch scenarios (*.hexmarch)";
constexpr auto openable_files = "Scenarios, replays and arenas (*.hexmarch *.hexreplay *.hexarena)";
constexpr auto civ5_files = "Civilization V maps (*.Civ5Map *.civ5map)";
// Unciv's files have no extension of their own.
constexpr auto all_files = "All files, such as Unciv maps (*)";
constexpr auto mod_files = "Unciv mods (*.zip)";

QStringList recentFiles() {
    return QSettings().value("recent").toStringList();
}

QString lastFolder() {
    const QStringList recent = recentFiles();
    return recent.empty() ? QDir::currentPath() : QFileInfo(recent.front()).path();
}

int total(const std::vector<ImportNote>& notes) {
    return std::transform_reduce(notes.begin(), notes.end(), 0, std::plus(),
                                 std::mem_fn(&ImportNote::count));
}

Result<Imported> importFile(const QString& path, const ImportChoices& choices) {
    const std::string name = path.toStdString();
    return read_within_memory(name, [&] {
        return read_file(toPath(path)).and_then([&](const std::string& bytes) -> Result<Imported> {
            if (!is_foreign_map(bytes, name))
                return tl::unexpected(Error{"this is no map of Unciv or Civilization V", name});
            Result<Imported> whole =
                import_map(bytes, name, choices.rules, Value::object(), choices.names);
            if (whole && choices.land_only) return land_only(*std::move(whole));
            return whole;
        });
    });
}

}  // namespace

Result<> savePng(const QImage& image, const QString& path) {
    if (Result<> fit = check_replaceable(toPath(path), FileKind::picture); !fit) return fit;
    QBuffer png;
    if (!image.save(&png, "PNG")) return refuse("there is no 3D renderer to draw the map with");
    return write_file(toPath(path), png.data().toStdString());
}

Files::Files(QWidget& window, Workspace& workspace)
    : QObject(&window),
      new_action(makeAction(this, "new", tr("&New…"), QKeySequence::New, [this] { newMap(); })),
      new_world_action(makeAction(this, "new_world", tr("New &World…"), tr("Ctrl+Shift+N"),
                                  [this] { newWorld(workspace_.document().baseRules()); })),
      open_action(makeAction(this, "open", tr("&Open…"), QKeySequence::Open,
                             [this] {
                                 browse(
                                     tr("Open a scenario"),
                                     QStringList{openable_files, civ5_files, all_files}.join(";;"));
                             })),
      import_action(makeAction(this, "import", tr("&Import…"), tr("Ctrl+I"),
                               [this] {
                                   browse(tr("Import a map or a mod"),
                                          QStringList{all_files, civ5_files, mod_files}.join(";;"));
                               })),
      report_action(makeAction(this, "report", tr("Import Re&port"), {}, [this] { showReport(); })),
      export_action(makeAction(this, "export", {}, {}, [this] { exportMap(); })),
      save_action(
          makeAction(this, "save", tr("&Save"), QKeySequence::Save, [this] { save(false); })),
      save_as_action(
          makeAction(this, "save_as", tr("Save &As…"), tr("Ctrl+Shift+S"), [this] { save(true); })),
      samples_menu(new QMenu(tr("Sa&mples"), &window)),
      recent_menu(new QMenu(tr("&Recent"), &window)),
      window_(window),
      workspace_(workspace) {
    samples_menu->setIcon(icon("hexmarch"));
    for (const Sample& sample : listSamples()) {
        // A menu shows the text after a tab in a separate column.
        samples_menu->addAction(plainCaption(sample.title + '\t' + sample.summary), this,
                                [this, path = sample.path] { open(path); });
    }
    recent_menu->setObjectName("recent");
    recent_menu->setIcon(icon("history"));
    listRecent();
    report_action->setEnabled(false);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        report_.reset();
        imported_from_.clear();
        import_choices_ = {};
        report_action->setEnabled(false);
    });
    connect(&workspace.document(), &Document::copiedForComments, this, [this] {
        workspace_.notices().tell(
            Notice::done, tr("“%1” has comments, which saving would erase. So this is a copy, for "
                             "which Save asks a name.")
                              .arg(QFileInfo(workspace_.document().original()).fileName()));
    });
    const auto nameExport = [this] {
        const bool civ5 = format_for(workspace_.document().state().grid()) == MapFormat::civ5;
        export_action->setText(civ5 ? tr("E&xport to Civilization V…") : tr("E&xport to Unciv…"));
    };
    connect(&workspace.document(), &Document::changed, this, nameExport);
    nameExport();
}

void Files::open(const QString& path) {
    if (QFileInfo(path).isDir() || path.endsWith(".zip", Qt::CaseInsensitive)) {
        emit modOpened(path);
        return;
    }
    const bool scenario = !isReplayOrArena(path);
    if (scenario && !mayDiscard()) return;
    const Result<> opened = withWaitCursor([&] { return openQuietly(path); });
    if (!opened) return complain(tr("The file could not be opened."), opened.error());
    if (scenario && report_) showReport();
    if (path == tutorial_sample) emit lessonOpened();
}

Result<> Files::openQuietly(const QString& path) {
    if (isReplayOrArena(path))
        return openInSandbox(workspace_, path).map([&] { noteRecent(path); });
    auto report = workspace_.document().open(path);
    if (!report) return failure(report);
    if (!path.startsWith(':')) noteRecent(path);
    if (*report) takeReport(path, **std::move(report), workspace_.document().baseRules());
    return {};
}

void Files::importMap(const RulesetPtr& rules) {
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Import a map or a save"),
                                                      lastFolder(), all_files);
    if (path.isEmpty() || !mayDiscard()) return;
    Result<Imported> imported = withWaitCursor([&] { return importFile(path, {rules}); });
    if (!imported) return complain(tr("The map could not be imported."), imported.error());
    workspace_.document().reset(std::move(imported->opened.state));
    noteRecent(path);
    takeReport(path, imported->opened.report.value_or(ImportReport()), rules);
    showReport();
}

void Files::takeReport(const QString& path, ImportReport report, RulesetPtr rules) {
    report_ = std::move(report);
    import_choices_ = {std::move(rules)};
    imported_from_ = path;
    report_action->setEnabled(true);
    workspace_.notices().tell(
        Notice::done,
        tr("Imported, with %1 dropped and %2 changed. File ▸ Import Report has the details.")
            .arg(qs(counted(total(report_->dropped), "thing")))
            .arg(total(report_->changed)));
}

bool Files::mayDiscard() {
    finishTyping();
    workspace_.sandbox().pause();
    if (!mayLoseWaitingChanges(window_)) return false;
    if (!workspace_.document().modified()) return true;
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved changes"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save the changes to “%1”?").arg(workspace_.document().title()));
    const int answer = box.exec();
    return answer == QMessageBox::Save ? save(false) : answer == QMessageBox::Discard;
}

void Files::exportPicture(const MapView& map) {
    workspace_.sandbox().pause();
    const QString path =
        askWhereToSave(tr("Export a picture"), tr("Pictures (*.png)"), "png", FileKind::picture);
    if (path.isEmpty()) return;
    QProgressDialog progress(tr("Drawing the whole map…"), tr("Cancel"), 0, 100, &window_);
    progress.setWindowTitle(tr("Export a picture"));
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(0);
    const Result<std::string> png = map.renderPng([&](double done) {
        progress.setValue(int(done * 100));
        QApplication::processEvents();
        return !progress.wasCanceled();
    });
    if (progress.wasCanceled()) return;
    progress.reset();
    const Result<> saved = png ? write_file(toPath(path), *png) : Result<>(failure(png));
    if (!saved) return complain(tr("The picture could not be saved."), saved.error());
    workspace_.notices().tell(Notice::done,
                              tr("Saved the picture as %1").arg(QDir::toNativeSeparators(path)));
}

void Files::exportMap() {
    workspace_.sandbox().pause();
    const GameState& state = workspace_.document().state();
    const MapFormat format = format_for(state.grid());
    const QString failed = tr("The map could not be exported.");
    const Result<Exported> exported = export_map(state, format);
    if (!exported) return complain(failed, exported.error());
    const QString path =
        format == MapFormat::civ5
            ? askWhereToSave(tr("Export to Civilization V"), civ5_files, "Civ5Map",
                             FileKind::foreign_map)
            : askWhereToSave(tr("Export to Unciv"), all_files, {}, FileKind::foreign_map);
    if (path.isEmpty()) return;
    if (const Result<> saved = write_file(toPath(path), exported->bytes); !saved) {
        return complain(failed, saved.error());
    }
    showExportReport(&window_, QFileInfo(path).fileName(), exported->report);
}

void Files::newMap() {
    if (!mayDiscard()) return;
    Document& document = workspace_.document();
    if (auto state = askForNewMap(&window_, document.baseRules()))
        document.reset(*std::move(state));
}

void Files::newWorld(const RulesetPtr& rules) {
    if (!mayDiscard()) return;
    NewWorldDialog dialog(&window_, rules);
    if (dialog.exec() == QDialog::Accepted) workspace_.document().reset(dialog.chosen());
}

void Files::browse(const QString& title, const QString& filter) {
    const QString path = QFileDialog::getOpenFileName(&window_, title, lastFolder(), filter);
    if (!path.isEmpty()) open(path);
}

bool Files::save(bool choose_path) {
    Document& document = workspace_.document();
    const QString path =
        choose_path || document.path().isEmpty()
            ? askWhereToSave(tr("Save the scenario"), our_files, "hexmarch", FileKind::scenario)
            : document.path();
    if (path.isEmpty()) return false;
    if (!choose_path && document.onDisk() == OnDisk::changed) {
        QMessageBox box(QMessageBox::NoIcon, tr("The file has changed"), {}, QMessageBox::Cancel,
                        &window_);
        const QPushButton* replace = box.addButton(tr("&Replace It"), QMessageBox::DestructiveRole);
        QPushButton* apart = box.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
        box.setDefaultButton(apart);
        box.setTextFormat(Qt::PlainText);
        box.setText(tr("Another program or window has changed “%1”. Saving here would replace "
                       "those changes.")
                        .arg(document.title()));
        box.exec();
        if (box.clickedButton() != replace) return box.clickedButton() == apart && save(true);
    }
    if (const Result<> saved = document.save(path); !saved) {
        complain(tr("The scenario could not be saved. It is still open, with all its changes."),
                 saved.error());
        return false;
    }
    noteRecent(path);
    const QString file = QDir::toNativeSeparators(path);
    if (const QString waiting = entriesWithWaitingChanges(window_); waiting.isEmpty()) {
        workspace_.notices().tell(Notice::done, tr("Saved the scenario as %1").arg(file));
    } else {
        workspace_.notices().tell(
            Notice::removal,
            tr("Saved, but without the changes to %1 that wait in the rules editor, as %2")
                .arg(waiting, file));
    }
    return true;
}

QString Files::askWhereToSave(const QString& title, const QString& filter, const QString& suffix,
                              FileKind kind) {
    const Document& document = workspace_.document();
    const QFileInfo source(document.path().isEmpty() ? document.original() : document.path());
    // Remove unsafe characters, so that a title suggests only a file name and never a folder.
    static const QRegularExpression unsafe(R"([/\\:*?"<>|\x00-\x1f]+)");
    const QString stem = source.filePath().isEmpty()
                             ? document.title().replace(unsafe, " ").trimmed()
                             : source.completeBaseName();
    const QString name = suffix.isEmpty() ? stem : stem + '.' + suffix;
    // Never suggest overwriting the file that a copy or an export came from.
    const bool is_source =
        std::ranges::any_of(std::array{document.original(), imported_from_}, [&](const auto& file) {
            return name.compare(QFileInfo(file).fileName(), Qt::CaseInsensitive) == 0;
        });
    return askForSavePath(&window_,
                          {.title = title,
                           .folder = document.path().isEmpty() ? lastFolder() : source.path(),
                           .filter = filter,
                           .suffix = suffix,
                           .name = is_source ? tr("Edited %1").arg(name) : name,
                           .kind = kind});
}

void Files::showReport() {
    // If the file has been removed since, the report is still shown, but names cannot be changed.
    Result<Imported> imported = importFile(imported_from_, import_choices_);
    while (const std::optional<ImportChoices> choices = showImportReport(
               &window_, QFileInfo(imported_from_).fileName(), *report_,
               imported ? imported->names : std::vector<LooseName>(), import_choices_)) {
        imported = importFile(imported_from_, *choices);
        if (!imported) return complain(tr("The map could not be imported."), imported.error());
        import_choices_ = *choices;
        report_ = imported->opened.report;
        workspace_.document().commit(tr("Import again"), imported->opened.state);
    }
}

void Files::complain(const QString& title, const Error& error) {
    showError(&window_, title, error);
}

void Files::noteRecent(const QString& path) {
    QStringList recent = recentFiles();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, most_recent));
    listRecent();
}

void Files::listRecent() {
    // Delete them later, since one may be the action that is running now.
    for (QAction* old : recent_menu->actions()) {
        recent_menu->removeAction(old);
        old->deleteLater();
    }
    for (const QString& path : recentFiles()) {
        recent_menu->addAction(plainCaption(QDir::toNativeSeparators(path)), this,
                               [this, path] { open(path); });
    }
    recent_menu->menuAction()->setEnabled(!recent_menu->isEmpty());
}

}  // namespace hexmarch
