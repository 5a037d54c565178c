#include "editor/play/lobby.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QScrollArea>
#include <QToolButton>

#include "core/text/title_page.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/play/client/card.h"
#include "editor/play/client/pane.h"
#include "editor/play/client/story_parts.h"
#include "editor/play/current_match.h"
#include "editor/play/game_menu.h"
#include "editor/play/network/known_games.h"
#include "editor/play/saves.h"
#include "editor/play/title_panel.h"
#include "editor/workspace/workspace.h"

namespace hexmarch::play {

namespace {

QWidget* knownGameRow(const KnownGame& game, GameMenu& menu) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    const bool hosted = !game.folder.isEmpty();
    layout->addWidget(
        new Card({.name = "lobby_network",
                  .icon = icon(hosted ? "people" : "treaty"),
                  .title = game.title,
                  .corner = row->locale().toString(game.played, QLocale::ShortFormat),
                  .detail = hosted ? QWidget::tr("You host it")
                                   : QWidget::tr("At %1").arg(qs(game.invite.address.text()))},
                 [&menu, game] { menu.resume(game); }),
        1);
    layout->addWidget(toolButton("forget", "close", {}, QWidget::tr("Take it off this list…"), [=] {
        const QString loss =
            hosted ? QWidget::tr("The game stays in %1, where hexmarch-cli can host it.")
                         .arg(game.folder)
                   : QWidget::tr("To join it again you will need the invite.");
        QMessageBox box(QMessageBox::NoIcon, game.title,
                        QWidget::tr("Take this game off the list? %1").arg(loss),
                        QMessageBox::Yes | QMessageBox::Cancel, row->window());
        box.setTextFormat(Qt::PlainText);
        if (box.exec() != QMessageBox::Yes) return;
        game.forget();
        row->hide();
    }));
    return row;
}

QWidget* besideTitlePage(QWidget* games, QWidget* title_page) {
    constexpr int games_width = 360;
    constexpr int gap = 24;
    games->setFixedWidth(games_width);
    title_page->setMaximumWidth(reading_width + 2 * gap);
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(gap);
    row->addStretch();
    row->addWidget(title_page, 1);
    row->addWidget(games);
    row->addStretch();
    return both;
}

}  // namespace

QWidget* makeLobby(Workspace& workspace, CurrentMatch& match, GameMenu& menu) {
    constexpr int lobby_width = 460;
    const GameState& scenario = workspace.document().state();
    const bool playable = scenario.players.size() > 1;
    const bool titled_page = playable && has_title_page(scenario);
    auto* page = new QWidget;
    page->setMaximumWidth(lobby_width);
    auto* column = new QVBoxLayout(page);
    column->addWidget(titleLabel(QWidget::tr("Play"), 20));
    column->addWidget(new Card(
        {.name = "lobby_new",
         .icon = icon("new_world"),
         .title = QWidget::tr("New game…"),
         .detail = QWidget::tr("Choose the world, your civilization, your rivals and the rules."),
         .mood = titled_page ? Mood::plain : Mood::chosen},
        [&menu] { menu.newGame(); }));
    QBoxLayout& together = addCrosswise(*column);
    together.addWidget(
        new Card(
            {.name = "lobby_host", .icon = icon("people"), .title = QWidget::tr("Host a game…")},
            [&menu] { menu.hostGame(); }),
        1);
    together.addWidget(
        new Card(
            {.name = "lobby_join", .icon = icon("treaty"), .title = QWidget::tr("Join a game…")},
            [&menu] { menu.joinGame(); }),
        1);
    const QFileInfoList saves = recentSaves();
    const std::vector<KnownGame> known = knownGames();
    if (!saves.empty() || !known.empty()) addHeading(*column, QWidget::tr("Continue"));
    for (const KnownGame& game : known) column->addWidget(knownGameRow(game, menu));
    for (const QFileInfo& file : saves) {
        column->addWidget(
            new Card({.name = "lobby_save",
                      .icon = icon("save"),
                      .title = titleOfSave(file),
                      .corner = page->locale().toString(file.lastModified(), QLocale::ShortFormat),
                      .detail = gameOfSave(file)},
                     [&menu, path = file.filePath()] { menu.load(path); }));
    }
    if (playable && !titled_page) {
        addHeading(*column, QWidget::tr("Play “%1” as").arg(workspace.document().title()));
        addEverySide(*column, workspace, match);
    }
    column->addStretch();

    auto* lobby = new QScrollArea;
    lobby->setObjectName("lobby");
    lobby->setFrameShape(QFrame::NoFrame);
    lobby->setAlignment(Qt::AlignHCenter);
    lobby->setWidgetResizable(true);
    lobby->setWidget(page);
    return titled_page ? besideTitlePage(lobby, makeTitlePanel(workspace, match, menu)) : lobby;
}

}  // namespace hexmarch::play
