#include "editor/play/hud/hud.h"

#include <QAbstractSpinBox>
#include <QActionGroup>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>
#include <QToolButton>

#include "core/text/title_page.h"
#include "editor/play/hud/parts.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

struct ScreenKind {
    Screen screen;
    const char* name;
    const char* icon;
    const char* title;
    QKeyCombination key;
    QWidget* (*make)(PlayController&);
};

constexpr std::array screen_kinds{
    ScreenKind{Screen::research, "research", "science", "Research", Qt::Key_F2, makeResearchScreen},
    ScreenKind{Screen::policies, "policies", "culture", "Policies", Qt::Key_F3, makePolicyScreen},
    ScreenKind{Screen::court, "court", "court", "Court", Qt::Key_F4, makeCourtScreen},
    ScreenKind{Screen::religion, "religion", "faith", "Religion", Qt::SHIFT | Qt::Key_F4,
               makeReligionScreen},
    ScreenKind{Screen::diplomacy, "diplomacy", "treaty", "Diplomacy", Qt::Key_F6,
               makeDiplomacyScreen},
    ScreenKind{Screen::victory, "victory", "victory", "Victory", Qt::Key_F7, makeVictoryScreen},
    ScreenKind{Screen::graphs, "graphs", "graphs", "Graphs", Qt::Key_F8, makeGraphScreen},
    ScreenKind{Screen::help, "help", "help", "Help", Qt::Key_F1, makeHelpScreen},
    ScreenKind{Screen::briefing, "briefing", "bookmark", "Briefing", Qt::Key_F12,
               makeBriefingScreen},
    ScreenKind{Screen::ending, "ending", "victory", "Results", Qt::Key_unknown, makeEndScreen},
};

/// Which of the others' moves are played out before a turn.
constexpr auto watch_setting = "play/watch";
constexpr auto watch_at_first = "enemies";

std::pair<QString, QString> iconAndTextOf(const PlayController& controller, const Chore& chore) {
    switch (chore.kind) {
        case ChoreKind::choice: return {"event", PlayController::tr("Make a choice")};
        case ChoreKind::proposal:
            return {"treaty", PlayController::tr("Answer %1").arg(controller.name(chore.from))};
        case ChoreKind::great_person:
            return {"ability", PlayController::tr("Choose a great person")};
        case ChoreKind::free_tech: return {"science", PlayController::tr("Choose a free tech")};
        case ChoreKind::production: return {"production", PlayController::tr("Choose production")};
        case ChoreKind::research: return {"science", PlayController::tr("Choose research")};
        case ChoreKind::policy: return {"culture", PlayController::tr("Adopt a policy")};
        case ChoreKind::pantheon: return {"faith", PlayController::tr("Choose a pantheon")};
        case ChoreKind::belief: return {"faith", PlayController::tr("Choose a belief")};
        case ChoreKind::promotion: return {"promote", PlayController::tr("Promote a unit")};
        case ChoreKind::bombard: return {"range", PlayController::tr("A city can shoot")};
        case ChoreKind::unit: break;
    }
    const auto idle = std::ranges::count(controller.chores(), ChoreKind::unit, &Chore::kind);
    return {"unit", idle == 1 ? PlayController::tr("A unit needs orders")
                              : PlayController::tr("%1 units need orders").arg(idle)};
}

}  // namespace

Hud::Hud(Seat& seat, const Room& room)
    : room_(room),
      controller_(seat),
      control_(controller_, room.map),
      seated_(seat.briefing().shared ? std::string() : seat.view().me().key),
      phase_(seat.briefing().phase) {
    addScreenCommands();
    addTurnCommands();
    addWatchMenu();
    around_map_ = {makeMessageStrip(controller_), makeUnitBar(controller_), makeSide()};
    place(top_bar_ = makeTopBar(controller_), 0, 0, 1, 2);
    place(around_map_[0], Room::map_row - 1, 0, 1, 1);
    place(around_map_[1], Room::map_row + 1, 0, 1, 1);
    place(around_map_[2], Room::map_row - 1, 1, 3, 1);
    place(screen_frame_ = makeScreens(), Room::map_row - 1, 0, 3, 2);
    place(cover_ = makeCover(), 0, 0, Room::rows - 1, 2);
    place(makeStatusLine(controller_), Room::rows - 1, 0, 1, 2);
    around_map_.push_back(&room.map);

    connect(&controller_, &PlayController::changed, this, &Hud::arrange);
    connect(&seat, &Seat::turnBegan, this, &Hud::beginTurn);
    connect(&seat, &Seat::changed, this, [this](const Events& seen) {
        // After the other players' turns, do not draw yet: `beginTurn` first shows their moves.
        const Phase before = std::exchange(phase_, controller_.seat().briefing().phase);
        const bool begins = phase_ == Phase::moving || phase_ == Phase::defeated;
        if (before != Phase::waiting || !begins) control_.draw(seen);
        if (phase_ == Phase::over) controller_.show(Screen::ending);
    });
    control_.draw();
    control_.goHome();
    arrange();
    if (!isCovered()) briefOnce();
    if (phase_ != Phase::waiting && phase_ != Phase::autoplaying) beginTurn({});
}

Hud::~Hud() {
    room_.menu.clear();
    room_.map.show();
}

void Hud::place(QWidget* widget, int row, int column, int rows, int columns) {
    widgets_.emplace_back(widget);
    room_.grid.addWidget(widget, row, column, rows, columns);
}

QWidget* Hud::makeSide() {
    side_stack_ = new QStackedWidget;
    side_stack_->addWidget(makeNoticeBoard(controller_));
    side_stack_->addWidget(makeCityPanel(controller_));
    main_button_ = pushButton("main_button", {}, {}, [this] { proceed(); });
    main_button_->setIconSize({24, 24});
    main_button_->setFocusPolicy(Qt::NoFocus);
    main_button_->setMinimumHeight(48);
    end_now_button_ = toolButton("end_now", "end_turn", {}, tr("End the turn anyway (Shift+Enter)"),
                                 [this] { controller_.seat().endTurn(); });
    end_now_button_->setProperty("command", true);
    end_now_button_->setFixedSize(40, 48);

    auto* side = new QFrame;
    side->setObjectName("side");
    side->setFixedWidth(Room::side_width);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(1, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(makeForecast(controller_));
    column->addWidget(side_stack_, 1);
    QBoxLayout& foot = addCrosswise(*column);
    foot.setContentsMargins(8, 8, 8, 8);
    foot.addWidget(main_button_, 1);
    foot.addWidget(end_now_button_);
    return side;
}

QWidget* Hud::makeScreens() {
    auto* frame = new QWidget;
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins({});
    column->setSpacing(0);
    QBoxLayout& head = addCrosswise(*column);
    head.setContentsMargins(8, 6, 8, 0);
    head.addWidget(screen_title_ = titleLabel({}, 14), 1);
    head.addWidget(pushButton("close_screen", "close", tr("Back to the map"), [this] { back(); }));
    column->addWidget(screen_stack_ = new QStackedWidget, 1);
    return frame;
}

QWidget* Hud::makeCover() {
    auto* cover = new QFrame;
    cover->setObjectName("cover");
    auto* column = new QVBoxLayout(cover);
    column->setSpacing(16);
    cover_title_ = titleLabel({}, 26);
    cover_title_->setObjectName("cover_title");
    QLabel* hint = makeLabel(
        tr("Pass the seat on. The map stays hidden until the next player is ready."), Tone::dim);
    hint->setWordWrap(false);
    cover_button_ = pushButton("sit_down", "play", {}, [this] { sitDown(); });
    cover_button_->setProperty("main", true);
    column->addStretch();
    for (QWidget* part : std::initializer_list<QWidget*>{cover_title_, hint, cover_button_})
        column->addWidget(part, 0, Qt::AlignHCenter);
    column->addStretch();
    return cover;
}

QAction* Hud::addCommand(const QString& name, const QString& icon_name, const QString& text,
                         const QList<QKeySequence>& keys, std::function<void()> callback) {
    auto* action = new QAction(icon(icon_name), text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
    if (!keys.empty())
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), keys.front().toString()));
    connect(action, &QAction::triggered, this, std::move(callback));
    room_.menu.addAction(action);
    return action;
}

void Hud::addScreenCommands() {
    for (const ScreenKind& kind : screen_kinds) {
        if (kind.screen == Screen::ending) continue;
        QAction* action =
            addCommand(QString("show_") + kind.name, kind.icon, tr(kind.title),
                       {QKeySequence(kind.key)}, [this, screen = kind.screen] {
                           controller_.show(controller_.screen() == screen ? Screen::map : screen);
                       });
        action->setCheckable(true);
        screen_actions_[kind.screen] = action;
    }
    screen_actions_[Screen::religion]->setVisible(controller_.rules().beliefs.size() > 0);
    room_.menu.addSeparator();
}

void Hud::addTurnCommands() {
    undo_ = addCommand("undo_order", "undo", tr("&Undo Order"), {QKeySequence::Undo},
                       [this] { controller_.undo(); });
    QAction* autoplay = addCommand("autoplay", "automate", tr("&Autoplay…"), {}, [this] {
        if (const auto plan = askForAutoplay(room_.map.window()))
            controller_.seat().autoplay(*plan);
    });
    proceed_ = addCommand("proceed", "end_turn", tr("Next &Choice, or End Turn"),
                          {Qt::Key_Return, Qt::Key_Enter}, [this] { proceed(); });
    on_own_turn_ = {
        undo_, autoplay,
        addCommand("end_turn", {}, tr("&End Turn Anyway"), {tr("Shift+Return"), tr("Shift+Enter")},
                   [this] { controller_.seat().endTurn(); }),
        addCommand("next_unit", "unit", tr("&Next Unit"), {Qt::Key_N, Qt::Key_Period},
                   [this] { controller_.nextUnit(); })};
    go_home_ = addCommand("go_home", "city", tr("Go to the Ca&pital"), {Qt::Key_C}, [this] {
        controller_.show(Screen::map);
        control_.goHome();
    });
    addCommand("back", {}, tr("Close or &Deselect"), {Qt::Key_Escape}, [this] { back(); });

    QList<QAction*> buttons;
    for (const auto& [screen, action] : screen_actions_) {
        if (screen != Screen::briefing && action->isVisible()) buttons << action;
    }
    undo_->setIconText(tr("Undo"));
    for (QAction* action : buttons << undo_ << autoplay) {
        auto* button = new QToolButton;
        widgets_.emplace_back(button);
        button->setObjectName(action->objectName());
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({18, 18});
        button->setFocusPolicy(Qt::NoFocus);
        room_.toolbar.addWidget(button);
    }
}

void Hud::addWatchMenu() {
    auto* menu = new QMenu(tr("&Watch Moves"));
    widgets_.emplace_back(menu);
    auto* group = new QActionGroup(menu);
    for (const auto& [key, text] :
         {std::pair("all", tr("Of &Everyone")), std::pair(watch_at_first, tr("Of E&nemies")),
          std::pair("none", tr("Of N&obody"))}) {
        QAction* action = group->addAction(menu->addAction(text));
        action->setObjectName(QString("watch_") + key);
        action->setCheckable(true);
        action->setChecked(QSettings().value(watch_setting, watch_at_first) == key);
        connect(action, &QAction::triggered, this,
                [chosen = key] { QSettings().setValue(watch_setting, chosen); });
    }
    room_.menu.addSeparator();
    room_.menu.addMenu(menu);
}

void Hud::beginTurn(const QString& why) {
    why_autoplay_stopped_ = why;
    controller_.tell({});
    if (phase_ == Phase::over) {
        seated_ = controller_.view().me().key;
        return controller_.show(Screen::ending);
    }
    if (!isCovered()) return sitDown();
    controller_.point({});
    controller_.deselect();
    controller_.show(Screen::map);
}

void Hud::briefOnce() {
    const bool begins =
        controller_.view().turn() == controller_.seat().briefing().chronicle.first_turn;
    if (begins && phase_ != Phase::over && has_front(controller_.view().board()) &&
        controller_.seat().noteBriefed())
        controller_.show(Screen::briefing);
}

void Hud::sitDown() {
    if (isCovered()) {
        seated_ = controller_.view().me().key;
        control_.drawAnotherSeat();
        control_.goHome();
        briefOnce();
    }
    const QString watched = QSettings().value(watch_setting, watch_at_first).toString();
    std::vector<WatchedMove> watched_moves = controller_.seat().takeWatchedMoves();
    std::erase_if(watched_moves, [&](const WatchedMove& watched_move) {
        return controller_.screen() != Screen::map || watched == "none" ||
               (watched != "all" && !watched_move.hostile);
    });
    controller_.deselect();
    control_.watch(std::move(watched_moves), [this] {
        controller_.beginTurn();
        controller_.tell(why_autoplay_stopped_);
    });
}

void Hud::proceed() {
    if (isCovered()) return sitDown();
    if (controller_.watching()) return control_.skipWatching();
    // While a number is being typed, Enter only commits it.
    if (auto* typed = qobject_cast<QAbstractSpinBox*>(room_.map.window()->focusWidget()))
        return typed->clearFocus();
    if (controller_.screen() != Screen::map) return controller_.show(Screen::map);
    switch (controller_.seat().briefing().phase) {
        case Phase::waiting: return;
        case Phase::autoplaying: return controller_.seat().stopAutoplay();
        case Phase::defeated: return controller_.seat().endTurn();
        case Phase::over: return controller_.show(Screen::ending);
        case Phase::moving: break;
    }
    // A copy, since attending to it changes the list.
    controller_.chores().empty() ? controller_.seat().endTurn()
                                 : controller_.attend(Chore(controller_.chores().front()));
}

void Hud::back() {
    if (controller_.watching()) return control_.skipWatching();
    if (controller_.screen() != Screen::map) return controller_.show(Screen::map);
    if (phase_ == Phase::autoplaying) return controller_.seat().stopAutoplay();
    controller_.aiming() ? controller_.setAiming({}) : controller_.deselect();
}

void Hud::arrange() {
    const bool covered = isCovered();
    const Screen screen = controller_.screen();
    const bool on_map = !covered && screen == Screen::map;
    if (!covered && !on_map) {
        const ScreenKind& kind = *std::ranges::find(screen_kinds, screen, &ScreenKind::screen);
        if (!screens_.contains(screen))
            screen_stack_->addWidget(screens_[screen] = kind.make(controller_));
        screen_title_->setText(tr(kind.title));
        screen_stack_->setCurrentWidget(screens_[screen]);
    }
    const bool defeated = controller_.seat().briefing().phase == Phase::defeated;
    cover_title_->setText((defeated ? tr("%1, there is news for you") : tr("%1, it is your turn"))
                              .arg(controller_.name(controller_.view().player())));
    cover_button_->setText(defeated ? tr("See the news") : tr("Begin my turn"));
    side_stack_->setCurrentIndex(controller_.city() ? 1 : 0);

    const bool was_on_map = room_.map.isVisible();
    // Hide widgets before showing others, so that the window never has to fit both.
    for (const bool shown : {false, true}) {
        const auto set = [shown](QWidget* widget, bool wanted) {
            if (wanted == shown) widget->setVisible(shown);
        };
        for (QWidget* widget : around_map_) set(widget, on_map);
        set(top_bar_, !covered);
        set(screen_frame_, !covered && !on_map);
        set(cover_, covered);
    }
    if (on_map && !was_on_map) room_.map.setFocus();
    if (screen == Screen::help && !covered) screens_[screen]->setFocus();

    for (const auto& [each, action] : screen_actions_) {
        action->setChecked(each == screen);
        action->setEnabled(!covered);
    }
    screen_actions_[Screen::briefing]->setVisible(has_title_page(controller_.view().board()));
    for (QAction* action : on_own_turn_) action->setEnabled(!covered && controller_.mayOrder());
    go_home_->setEnabled(!covered && !controller_.watching());
    proceed_->setEnabled(screen != Screen::help);  // In the help, Enter is for the search.
    const Allowed<>& undoable = controller_.seat().briefing().undo;
    undo_->setToolTip(plainTip(undoable ? tr("Take back the last order (Ctrl+Z)")
                                        : controller_.words(undoable.error())));
    labelMainButton();
}

void Hud::labelMainButton() {
    const Phase phase = controller_.seat().briefing().phase;
    const bool is_out = phase == Phase::defeated && controller_.seat().briefing().hosted;
    const bool ready = controller_.mayOrder() && controller_.chores().empty();
    const auto [icon_name, text] = [&]() -> std::pair<QString, QString> {
        if (controller_.watching()) return {"step_turn", tr("Skip their moves")};
        if (phase == Phase::waiting) return {"skip", tr("The others are moving…")};
        if (phase == Phase::autoplaying) return {"stop", tr("Stop autoplay")};
        if (phase == Phase::defeated)
            return {"end_turn", is_out ? tr("You are out of the game") : tr("Pass the seat on")};
        if (phase == Phase::over) return {"victory", tr("See the results")};
        if (ready) return {"end_turn", tr("End turn")};
        return iconAndTextOf(controller_, controller_.chores().front());
    }();
    main_button_->setIcon(icon(icon_name));
    main_button_->setText(plainCaption(text));
    main_button_->setEnabled(phase != Phase::waiting && !is_out);
    end_now_button_->setVisible(controller_.mayOrder() && !ready);
    if (main_button_->property("main").toBool() == ready) return;
    main_button_->setProperty("main", ready);
    main_button_->style()->polish(main_button_);
}

}  // namespace hexmarch::play
