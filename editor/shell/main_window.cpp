#include "editor/shell/main_window.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QUndoView>
#include <QWindow>

#include "editor/design/design_map.h"
#include "editor/design/objects.h"
#include "editor/design/renaming.h"
#include "editor/design/starts.h"
#include "editor/design/tools/map_pointer.h"
#include "editor/design/tools/palette.h"
#include "editor/docks/diffusion.h"
#include "editor/docks/game_options.h"
#include "editor/docks/inspector.h"
#include "editor/docks/players.h"
#include "editor/docks/properties.h"
#include "editor/docks/treaties.h"
#include "editor/document/samples.h"
#include "editor/kit/actions.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"
#include "editor/map/map_view.h"
#include "editor/play/play_page.h"
#include "editor/sandbox/sandbox_map.h"
#include "editor/sandbox/step_news.h"
#include "editor/sandbox/transport.h"
#include "editor/shell/banners.h"
#include "editor/shell/design_menus.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/editing_camera.h"
#include "editor/shell/mode_bar.h"
#include "editor/shell/notice_bar.h"
#include "editor/shell/pack_commands.h"
#include "editor/shell/play_link.h"
#include "editor/shell/playtest_docks.h"
#include "editor/shell/sandbox_docks.h"
#include "editor/shell/start_page.h"
#include "editor/shell/status_bar.h"
#include "editor/shell/story_docks.h"
#include "editor/shell/view_menu.h"

namespace hexmarch {
namespace {

constexpr double welcome_zoom = 0.7;
constexpr QSize preferred_size{1600, 900};

QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

}  // namespace

MainWindow::MainWindow(RulesetPtr rules)
    : workspace_(std::move(rules)),
      toolbox_(workspace_),
      files_(*this, workspace_),
      runs_(workspace_, RunKeeper::usualFolder()),
      docks_(*this),
      match_(workspace_.document(), *this),
      map_(new MapView),
      design_map_(std::make_unique<DesignMap>(workspace_, toolbox_, *map_)),
      sandbox_map_(std::make_unique<SandboxMap>(workspace_, *map_)),
      play_page_(std::make_unique<play::PlayPage>(workspace_, match_, *map_,
                                                  [this] { return files_.mayDiscard(); })),
      palette_(new ToolPalette(workspace_, toolbox_)),
      start_page_(new StartPage(files_)),
      notice_(new NoticeBar(workspace_)),
      bar_(new ModeBar(workspace_)),
      packs_(new PackCommands(*this, workspace_, files_)) {
    addCentre();
    connectMap();
    addDocks();
    setStatusBar(makeStatusBar(workspace_, toolbox_));

    addToolBar(bar_);
    addFileMenu();
    addDesignMenus();
    addSandboxMenu();
    addViewMenu();
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    addRulesHelp(*help, workspace_, *play_page_);
    help->addAction(tr("&About Hexmarch"), this, [this] { showAbout(this); });

    // The map is a separate window, so drops on it do not reach this one by themselves.
    setAcceptDrops(true);
    installEventFilter(this);
    map_->mapWindow()->installEventFilter(this);

    connect(&workspace_.document(), &Document::statusChanged, this, &MainWindow::showTitle);
    connect(&workspace_, &Workspace::gameSwapped, this, &MainWindow::showTitle);
    connect(&workspace_, &Workspace::modeChanged, this, &MainWindow::showTitle);
    connect(&workspace_.sandbox(), &SandboxController::runReplaced, this, &MainWindow::showTitle);
    connect(&match_, &play::CurrentMatch::started, this, &MainWindow::showTitle);
    connect(&match_, &play::CurrentMatch::left, this, &MainWindow::showTitle);
    connect(&match_, &play::CurrentMatch::retitled, this, &MainWindow::showTitle);
    connect(&files_, &Files::lessonOpened, this, [this] {
        const Result<> begun = match_.playScenario();
        if (!begun) files_.complain(tr("The scenario cannot be played."), begun.error());
    });
    const bool remembered = restoreGeometry(QSettings().value("geometry").toByteArray());
    fitToScreen(*this, remembered ? size() : preferred_size);
    connect(&workspace_, &Workspace::modeChanged, this, &MainWindow::enterMode);
    enterMode();
    map_->setFocus();
}

MainWindow::~MainWindow() {
    // Child widgets refer to the members, which are destroyed before the base class deletes the
    // children.
    const QObjectList senders{&workspace_,
                              &workspace_.document(),
                              &workspace_.selection(),
                              &workspace_.viewOptions(),
                              &workspace_.sandbox(),
                              &workspace_.proposal(),
                              &workspace_.notices(),
                              &toolbox_};
    for (QObject* each : senders) each->blockSignals(true);
    while (auto* child = findChild<QDockWidget*>()) delete child;
    play_page_.reset();
    delete takeCentralWidget();
}

Result<> MainWindow::welcome() {
    Result<> opened = files_.openQuietly(showcase_sample);
    start_page_->show();
    // A sample lists first the unit and the city that are most worth a look.
    const GameState& state = workspace_.state();
    if (!state.units.empty()) workspace_.lookAt(state.units.begin()->at);
    map_->zoomBy(welcome_zoom);
    if (!state.cities.empty()) workspace_.selection().select(state.cities.begin()->at);
    return opened;
}

void MainWindow::openFrontDoor() {
    play_page_->goHome();
    connect(
        &workspace_, &Workspace::modeChanged, start_page_,
        [this] {
            start_page_->setVisible(workspace_.mode() == Mode::design && !match_.isOpen() &&
                                    workspace_.document().path().isEmpty());
        },
        Qt::SingleShotConnection);
}

Result<> MainWindow::saveScreenshot(const QString& path) {
    QImage whole = grab().toImage();
    QPainter(&whole).drawImage(QRect(map_->mapTo(this, QPoint()), map_->size()), map_->grabMap());
    return savePng(whole, path);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayDiscard() && match_.putAway());
    if (!event->isAccepted()) return;
    QSettings().setValue("geometry", saveGeometry());
    docks_.remember();
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) {
        return QMainWindow::eventFilter(watched, event);
    }
    auto* drop = static_cast<QDropEvent*>(event);
    const QString path = droppedFile(*drop);
    if (path.isEmpty()) return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // Open it later, so that a dialog does not block the program that the file was dragged from.
    if (type == QEvent::Drop) QTimer::singleShot(0, this, [this, path] { files_.open(path); });
    return true;
}

void MainWindow::addCentre() {
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeRecoveryBanner(workspace_, files_));
    layout->addWidget(makeDiskBanner(workspace_, files_));
    layout->addWidget(start_page_);
    layout->addWidget(map_, 1);
    layout->addWidget(notice_);
    setCentralWidget(centre);
    start_page_->hide();

    connect(&workspace_.sandbox(), &SandboxController::stepped, this,
            [this](const Events& events) { tellStepNews(workspace_, events); });
    connect(&toolbox_, &Toolbox::toolChanged, this, &MainWindow::showHint);
    connect(&toolbox_, &Toolbox::previewed, notice_,
            [this](const Preview& preview) { notice_->foresee(preview.words, preview.refused); });
    connect(&workspace_.document(), &Document::replaced, start_page_, &QWidget::hide);
}

void MainWindow::connectMap() {
    keepEditingCamera(workspace_, *map_);
    passPointerToTools(*map_, toolbox_, workspace_);
    renameOnDoubleClick(*map_, toolbox_, workspace_);
    connect(&toolbox_, &Toolbox::previewed, sandbox_map_.get(), &SandboxMap::setPreview);
    connect(&workspace_, &Workspace::jumped, map_, &MapView::centreOn);
    connect(&workspace_, &Workspace::gameSwapped, map_, &MapView::showWholeMap);
}

void MainWindow::addDocks() {
    auto* history = new QUndoView(&workspace_.document().history());
    history->setEmptyLabel(tr("As opened"));
    history->setCleanIcon(icon("save"));
    history->setIconSize({16, 16});
    history->setMinimumHeight(2 * fontMetrics().height());

    docks_.add("tools", tr("Tools"), palette_);
    docks_.add("objects", tr("Objects"), new ObjectsPanel(workspace_));
    docks_.add("starts", tr("Starts"), new StartsPanel(workspace_));
    docks_.growWhenRaised("starts", 12);
    docks_.add("diffusion", tr("Diffusion"), new DiffusionPanel(workspace_));
    docks_.add("inspector", tr("Inspector"), new InspectorPanel(workspace_));
    docks_.add("properties", tr("Properties"), new PropertiesPanel(workspace_));
    docks_.add("players", tr("Players"), new PlayersPanel(workspace_));
    docks_.add("treaties", tr("Treaties"), new TreatiesPanel(workspace_));
    docks_.add("game", tr("Game"), new GameOptionsPanel(workspace_));
    addStoryDocks(*this, docks_, workspace_);
    addPlaytestDocks(docks_, workspace_, *design_map_);
    docks_.add("history", tr("History"), history);
    addSandboxDocks(docks_, workspace_);
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addActions({files_.new_action, files_.new_world_action, files_.open_action});
    menu->addMenu(files_.recent_menu);
    menu->addMenu(files_.samples_menu);
    menu->addSeparator();
    menu->addActions({files_.import_action, packs_->import_mod_action, files_.report_action,
                      files_.export_action});
    menu->addSeparator();
    menu->addActions({files_.save_action, files_.save_as_action, packs_->save_action});
    menu->addAction(makeChangesAction(*this, docks_, workspace_));
    menu->addAction(makeAction(this, "picture", tr("&Export Picture of the Map…"), {},
                               [this] { files_.exportPicture(*map_); }));
    menu->addSeparator();
    menu->addAction(makeAction(this, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); }));
    bar_->addTo(Mode::design, {files_.new_action, files_.open_action, files_.save_action});
}

void MainWindow::addDesignMenus() {
    const DesignMenus menus{*this,     docks_, workspace_, toolbox_,
                            *palette_, *bar_,  *map_,      *design_map_};
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    menus.fillEdit(*edit);
    edit->addAction(packs_->choose_action);
    menus.fillTools(*menuBar()->addMenu(tr("&Tools")));
    menus.fillMap(*menuBar()->addMenu(tr("&Map")));
}

void MainWindow::addSandboxMenu() {
    auto* transport = new Transport(workspace_);
    bar_->addTo(Mode::sandbox, transport);
    QMenu* menu = menuBar()->addMenu(tr("&Sandbox"));
    menu->addActions(transport->commands());
    addLabCommands(*this, *menu, docks_, workspace_, runs_);
    menu->addAction(makePlaytestAction(*this, docks_, workspace_));
}

void MainWindow::addViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    bar_->addTo(Mode::design, {makeTestPlay(*view, workspace_, match_)});
    fillViewMenu(*view, *bar_, *map_, docks_, workspace_);
    linkPlay(*this, *view, workspace_, *play_page_);
}

void MainWindow::enterMode() {
    const bool design = workspace_.mode() == Mode::design;
    if (!design) {
        start_page_->hide();
        toolbox_.choose(toolbox_.tools().front().key);
    }
    palette_->toolActions()->setEnabled(design);
    map_->setAnimated(!design);
    notice_->setVisible(workspace_.mode() != Mode::play);
    docks_.enter(workspace_.mode());
    bar_->setVisible(workspace_.mode() != Mode::play);
    showHint();
}

void MainWindow::showHint() {
    notice_->setHint(
        workspace_.mode() == Mode::design
            ? toolbox_.tool().hint
            : tr("This is a copy of the scenario. Step it, drag a piece or change a treaty. "
                 "Sandbox ▸ Earlier Runs has the runs before this one."));
}

void MainWindow::showTitle() {
    const Document& document = workspace_.document();
    const bool playing = workspace_.mode() == Mode::play && match_.isOpen();
    // Sandbox may show a replay, an arena or an earlier run in place of the scenario.
    const std::string& shown = workspace_.state().header.name;
    const bool other = shown != document.state().header.name;
    QString title = playing ? match_.title() : other ? qs(shown) : document.title();
    if (title.isEmpty()) title = tr("Untitled");
    // "[*]" is Qt's marker for unsaved changes; doubling it shows it literally.
    setWindowTitle(title.replace("[*]", "[*][*]") + "[*] – Hexmarch");
    setWindowModified(!playing && !other && document.modified());
}

}  // namespace hexmarch
