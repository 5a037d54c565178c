#pragma once

#include <QObject>

#include "core/io/file_kind.h"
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
    /// The sample that is opened when the program starts without a file.
    static QString firstSample();

    Files(QWidget& window, Workspace& workspace);

    /// Asks about unsaved changes first, and shows the error or the import's report.
    void open(const QString& path);
    /// Opens the file without any dialog. An import's summary goes to the workspace as a notice.
    Result<> openQuietly(const QString& path);
    /// Whether the scenario may be discarded: it is unchanged, or the user saved it or agreed to
    /// lose it.
    bool mayDiscard();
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

private:
    void exportMap();
    void newMap();
    void newWorld();
    void browse(const QString& title, const QString& filter);
    bool save(bool choose_path);
    /// Empty if the user backs out.
    QString askWhereToSave(const QString& title, const QString& filter, const QString& suffix,
                           FileKind kind);
    void showReport();
    void noteRecent(const QString& path);
    void listRecent();

    QWidget& window_;
    Workspace& workspace_;
    std::optional<ImportReport> report_;
    QString imported_from_;
    Value name_choices_ = Value::object();
};

}  // namespace hexmarch
