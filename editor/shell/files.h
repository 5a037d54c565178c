#pragma once

#include <QObject>

#include "core/io/file_kind.h"
#include "editor/document/workspace.h"

class QAction;
class QMenu;

namespace hexmarch {

class MapView;

/// Replaces the file in one step, or leaves it as it was.
Result<> savePng(const QImage& image, const QString& path);

/// New, Open, Import, Export and Save as the user meets them: dialogs, questions and recent files.
class Files : public QObject {
    Q_OBJECT

public:
    /// The sample that a start without a file opens.
    static QString firstSample();

    Files(QWidget& window, Workspace& workspace);

    /// Asks about unsaved changes first, and shows the error or the import's report.
    void open(const QString& path);
    /// Without any dialog. An import's summary goes to the workspace as a notice.
    Result<> openQuietly(const QString& path);
    /// Whether the scenario may be dropped: it is unchanged, or the user saved or gave it up.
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
    /// The sample that teaches the game has been opened, to be played rather than looked at.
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
