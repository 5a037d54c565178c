#pragma once

#include <memory>

#include <QMainWindow>

#include "editor/design/tools/toolbox.h"
#include "editor/play/current_match.h"
#include "editor/sandbox/run_keeper.h"
#include "editor/shell/docks.h"
#include "editor/shell/files.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

class DesignMap;
class MapView;
class ModeBar;
class NoticeBar;
class PackCommands;
class SandboxMap;
class ToolPalette;
namespace play {
class PlayPage;
}

/// Puts the map, the docks and the menus together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(RulesetPtr rules);
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    Files& files() { return files_; }
    RunKeeper& runs() { return runs_; }
    MapView& map() { return *map_; }
    play::CurrentMatch& match() { return match_; }

    /// Opens the sample, with the start page above it.
    Result<> welcome();
    /// Shows Play's front door. The start page waits for the first visit to Design.
    void openFrontDoor();
    /// A PNG of the whole window as it is on screen, the map included.
    Result<> saveScreenshot(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addCentre();
    void connectMap();
    void addDocks();
    void addFileMenu();
    void addDesignMenus();
    void addSandboxMenu();
    void addViewMenu();

    void enterMode();
    void showHint();
    void showTitle();

    Workspace workspace_;
    Toolbox toolbox_;
    Files files_;
    RunKeeper runs_;
    Docks docks_;
    play::CurrentMatch match_;
    MapView* map_;
    std::unique_ptr<DesignMap> design_map_;
    std::unique_ptr<SandboxMap> sandbox_map_;
    std::unique_ptr<play::PlayPage> play_page_;
    ToolPalette* palette_;
    QWidget* start_page_;
    NoticeBar* notice_;
    ModeBar* bar_;
    PackCommands* packs_;
};

}  // namespace hexmarch
