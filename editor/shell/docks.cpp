#include "editor/shell/docks.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>
#include <QToolBar>

#include "editor/docks/panel.h"

namespace hexmarch {
namespace {

/// Increase this when the docks change, so that layouts saved for the old ones are discarded.
constexpr int layout_version = 6;

/// Docks that share a place as tabs. The size is in lines of text, to follow the user's font.
struct Stack {
    Qt::DockWidgetArea area;
    QStringList names;
    QSize lines;
};

std::vector<Stack> standardLayout(Mode mode) {
    if (mode == Mode::play) return {};
    if (mode == Mode::design) {
        return {{Qt::LeftDockWidgetArea, {"tools", "objects", "diffusion", "inspector"}, {20, 40}},
                {Qt::RightDockWidgetArea,
                 {"properties", "players", "treaties", "story", "game"},
                 {24, 40}},
                {Qt::BottomDockWidgetArea,
                 {"problems", "history", "changes", "starts", "compare", "playtest"},
                 {40, 7}}};
    }
    return {{Qt::LeftDockWidgetArea, {"layers", "stops"}, {20, 16}},
            {Qt::LeftDockWidgetArea, {"diffusion", "inspector", "story", "game"}, {20, 28}},
            {Qt::RightDockWidgetArea,
             {"decision", "rules", "properties", "players", "treaties"},
             {24, 40}},
            {Qt::BottomDockWidgetArea,
             {"log", "decisions", "operations", "branches", "plots", "flow", "what_if", "arena",
              "playtest"},
             {40, 7}}};
}

QString settingsKey(Mode mode) {
    return std::array{"layout/design", "layout/sandbox", "layout/play"}[static_cast<int>(mode)];
}

}  // namespace

Docks::Docks(QMainWindow& window) : window_(window) {
    window.installEventFilter(this);
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void Docks::add(const QString& name, const QString& title, QWidget* contents) {
    auto* added = docks_.emplace_back(new QDockWidget(title, &window_));
    by_name_[name] = added;
    added->setObjectName(name + "_dock");
    added->setWidget(contents);
    window_.addDockWidget(Qt::RightDockWidgetArea, added);
    // Queued, since the layout is in the middle of changing when this is sent.
    connect(added, &QDockWidget::visibilityChanged, this, &Docks::dressTitles,
            Qt::QueuedConnection);
    if (auto* panel = qobject_cast<Panel*>(contents)) {
        panel->setOnScreen(false);
        connect(added, &QDockWidget::visibilityChanged, panel, &Panel::setOnScreen);
    }
}

void Docks::addStrip(Mode mode, QWidget* contents) {
    auto* strip = strips_.emplace_back(new QToolBar, mode).first;
    strip->setObjectName(contents->objectName() + "_strip");
    strip->setMovable(false);
    strip->toggleViewAction()->setVisible(false);
    strip->addWidget(contents);
    window_.addToolBar(Qt::BottomToolBarArea, strip);
}

void Docks::growWhenRaised(const QString& name, int lines) {
    const auto grow = [this, lines, raised = dock(name)] {
        const int height = lines * window_.fontMetrics().height();
        if (raised->visibleRegion().isEmpty() || raised->height() >= height) return;
        window_.resizeDocks({raised}, {height}, Qt::Vertical);
    };
    connect(dock(name), &QDockWidget::visibilityChanged, this, grow, Qt::QueuedConnection);
}

void Docks::addTogglesTo(QMenu& menu) const {
    for (QDockWidget* each : docks_) menu.addAction(each->toggleViewAction());
}

void Docks::enter(Mode mode) {
    remember();
    mode_ = mode;
    arrange();

    QStringList present;
    for (const Stack& stack : standardLayout(mode)) present << stack.names;
    for (QDockWidget* each : docks_) {
        each->toggleViewAction()->setVisible(
            std::ranges::any_of(present, [&](const QString& name) { return dock(name) == each; }));
    }
}

void Docks::arrange() {
    clear();  // A saved layout does not cover the other mode's docks.
    const QByteArray remembered = QSettings().value(settingsKey(*mode_)).toByteArray();
    if (!window_.restoreState(remembered, layout_version)) restoreStandardLayout();
    for (const auto& [strip, mode] : strips_) strip->setVisible(mode == mode_);
    dressTitles();
}

void Docks::remember() const {
    // Until the window is shown, its docks have no sizes worth keeping.
    if (!mode_ || !window_.isVisible()) return;
    QSettings().setValue(settingsKey(*mode_), window_.saveState(layout_version));
}

void Docks::restoreStandardLayout() {
    clear();
    QList<QDockWidget*> fronts;
    QList<int> widths;
    QList<int> heights;
    for (const auto& [area, names, lines] : standardLayout(*mode_)) {
        QDockWidget* front = dock(names.front());
        window_.addDockWidget(area, front);
        for (const QString& name : names) {
            if (dock(name) != front) window_.tabifyDockWidget(front, dock(name));
            dock(name)->show();
        }
        front->raise();
        fronts << front;
        widths << lines.width() * window_.fontMetrics().height();
        heights << lines.height() * window_.fontMetrics().height();
    }
    dressTitles();
    window_.resizeDocks(fronts, widths, Qt::Horizontal);
    window_.resizeDocks(fronts, heights, Qt::Vertical);
}

void Docks::clear() const {
    for (QDockWidget* each : docks_) {
        each->setFloating(false);
        // Hide it first: Qt remembers a removed dock, and would restore it visible if it was
        // removed visible.
        each->hide();
        window_.removeDockWidget(each);
    }
}

void Docks::setMovable(bool movable) {
    movable_ = movable;
    dressTitles();
}

void Docks::dressTitles() const {
    for (QDockWidget* each : docks_) {
        const bool tabbed =
            !std::ranges::all_of(window_.tabifiedDockWidgets(each), &QWidget::isHidden);
        const bool bare = tabbed && !movable_;
        QWidget* blank = each->titleBarWidget();
        if (each->isHidden() || bare == (blank != nullptr)) continue;
        each->setTitleBarWidget(bare ? new QWidget : nullptr);
        delete blank;
    }
}

bool Docks::eventFilter(QObject*, QEvent* event) {
    // Qt drops the remembered sizes of a window that has not yet been shown.
    if (event->type() == QEvent::Show && !event->spontaneous() && mode_) arrange();
    return false;
}

QDockWidget* Docks::dock(const QString& name) const {
    return by_name_.value(name);
}

void Docks::bringUp(const QString& name) const {
    dock(name)->show();
    dock(name)->raise();
}

}  // namespace hexmarch
