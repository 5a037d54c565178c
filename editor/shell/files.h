#pragma once

#include <QObject>

#include "core/io/file_kind.h"
#include "editor/shell/exchange.h"
#include "editor/workspace/workspace.h"

class QAction;
class QMenu;

namespace hexmarch {

class MapView;

/// Replaces the file in one step, or leaves it as it was.
Result<> savePng(const QImage& image, const QString& path);

/// The user interface of New, Open, Import, Export and Save: dialogs, questions and recent files.
class Files : public QObject {
    Q_OBJECT

public:
    Files(QWidget& window, Workspace& workspace);

    /// Asks about unsaved changes first, and shows the error or the import's report.
    void open(const QString& path);
    /// Opens the file without any dialog. An import's summary goes to the workspace as a notice.
    Result<> openQuietly(const QString& path);
    /// Whether the scenario may be discarded: it is unchanged, or the user saved it or agreed to
    /// lose it.
    bool mayDiscard();
    /// Opens New World with these rules chosen.
    void newWorld(const RulesetPtr& rules);
    /// Asks for another program's map or save, and imports it under these rules.
    void importMap(const RulesetPtr& rules);
    /// Asks where to, then draws and saves the whole map.
    void exportPicture(const MapView& map);
    void complain(const QString& title, const Error& error);

    QAction* const new_action;
    QAction* const new_world_action;
    QAction* const open_action;
    QAction* const import_action;
    QAction* const report_action;
    QAction* const export_action;
    QAction* const save_action;
    QAction* const save_as_action;
    QMenu* const samples_menu;
    QMenu* const recent_menu;

signals:
    /// Emitted when the tutorial sample has been opened, which is meant to be played rather than
    /// edited.
    void lessonOpened();
    /// Emitted in place of opening a folder or a zip file, which can only be a mod.
    void modOpened(const QString& path);

private:
    void exportMap();
    void newMap();
    void browse(const QString& title, const QString& filter);
    bool save(bool choose_path);
    /// Empty if the user backs out.
    QString askWhereToSave(const QString& title, const QString& filter, const QString& suffix,
                           FileKind kind);
    void takeReport(const QString& path, ImportReport report, RulesetPtr rules);
    void showReport();
    void noteRecent(const QString& path);
    void listRecent();

    QWidget& window_;
    Workspace& workspace_;
    std::optional<ImportReport> report_;
    QString imported_from_;
    ImportChoices import_choices_;
};

}  // namespace hexmarch
