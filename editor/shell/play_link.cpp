#include "editor/shell/play_link.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>
#include <QStatusBar>

#include "editor/kit/actions.h"
#include "editor/kit/text.h"
#include "editor/play/current_match.h"
#include "editor/play/play_page.h"
#include "editor/shell/help_window.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

QAction* makeTestPlay(QMenu& menu, Workspace& workspace, play::CurrentMatch& match) {
    QAction* action = makeAction(&menu, "test_play", {}, {}, [&workspace, &match] {
        const Result<> begun = match.playScenario(workspace.selection().player());
        if (!begun) workspace.notices().tell(Notice::refusal, sentence(begun.error()));
    });
    action->setIcon(icon("run"));
    action->setShortcut(Qt::Key_F6);
    const auto follow = [action, &workspace] {
        const PlayerId player = workspace.selection().player();
        const QString name = player ? nameOf(workspace.state(), player) : QMenu::tr("a Player");
        action->setEnabled(player && !workspace.state().is_minor(player) &&
                           workspace.mode() == Mode::design);
        action->setText(QMenu::tr("Test Pla&y as %1").arg(plainCaption(name)));
        action->setToolTip(plainTip(QMenu::tr("Play a copy of the scenario as %1 (F6)").arg(name)));
    };
    QObject::connect(&workspace, &Workspace::stateChanged, action, follow);
    QObject::connect(&workspace.selection(), &Selection::playerChanged, action, follow);
    follow();
    menu.addAction(action);
    return action;
}

void addRulesHelp(QMenu& menu, Workspace& workspace, play::PlayPage& page) {
    QAction* action = menu.addAction(icon("help"), QMenu::tr("&Rules of the Game"));
    action->setObjectName("rules_help");
    action->setShortcut(Qt::Key_F1);
    QObject::connect(
        action, &QAction::triggered, &page,
        [&menu, &workspace, &page, open = QPointer<QWidget>()]() mutable {
            if (page.showHelp()) return;
            delete open;
            auto* help = new HelpWindow(*menu.parentWidget()->window(), workspace.state().rules);
            QObject::connect(&workspace, &Workspace::stateChanged, help,
                             [help, &workspace] { help->follow(workspace.state().rules); });
            help->show();
            open = help;
        });
    // In Play, this shortcut is used by the game's own command.
    QObject::connect(&workspace, &Workspace::modeChanged, action, [action, &workspace] {
        action->setShortcut(workspace.mode() == Mode::play ? QKeySequence() : Qt::Key_F1);
    });
}

void linkPlay(QMainWindow& window, QMenu& view, Workspace& workspace, play::PlayPage& page) {
    auto* lab = new QAction(&window);
    lab->setObjectName("lab");
    QObject::connect(lab, &QAction::triggered, &window, [&window, &workspace] {
        workspace.setMode(Mode::sandbox);
        window.findChild<QAction*>("open_experiments")->trigger();
    });
    page.setShell({.design = window.findChild<QAction*>("design"),
                   .lab = lab,
                   .full_screen = view.findChild<QAction*>("full_screen"),
                   .animation_speeds = view.findChild<QActionGroup*>("animation_speeds")->actions(),
                   .menus = {page.gameMenu(), &view}});

    QMenuBar* menus = window.menuBar();
    const QList<QAction*> editing =
        menus->actions().first(menus->actions().indexOf(view.menuAction()));
    const QList<QAction*> playing{page.gameMenu()->menuAction(), page.empireMenu()->menuAction()};
    QObject::connect(&workspace, &Workspace::modeChanged, &window, [=, &window, &view, &workspace] {
        const bool play = workspace.mode() == Mode::play;
        for (QAction* menu : play ? editing : playing) menus->removeAction(menu);
        menus->insertActions(view.menuAction(), play ? playing : editing);
        window.statusBar()->setVisible(!play);
        for (QAction* entry : view.actions()) {
            if (entry->property("editor_only").toBool()) entry->setVisible(!play);
        }
    });
}

}  // namespace hexmarch
