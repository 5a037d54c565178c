#include <QLabel>
#include <QPushButton>

#include "editor/play/client/pane.h"
#include "editor/play/network/parts.h"

namespace hexmarch::play {
namespace {

QString waitingWords(const NetworkGame& game) {
    const HostLink& link = game.link();
    if (link.hasEnded()) return link.trouble();
    if (!link.isJoined()) {
        const QString place = qs(link.invite().address.text());
        return link.trouble().isEmpty()
                   ? QWidget::tr("Connecting to %1…").arg(place)
                   : QWidget::tr("%1. Still trying %2…").arg(link.trouble(), place);
    }
    if (game.lobby().started) return QWidget::tr("The game has started.");
    return game.isHosting()
               ? QWidget::tr(
                     "Send each player the invite of a side. The game starts when all are "
                     "ready, or when you start it.")
               : QWidget::tr("The game starts when all are ready, or when its host starts it.");
}

}  // namespace

QWidget* makeWaitingRoom(NetworkGame& game, std::function<void()> leave) {
    constexpr QSize largest{1000, 700};
    auto* page = new QWidget;
    page->setMaximumSize(largest);
    auto* column = new QVBoxLayout(page);
    QLabel* title = titleLabel({}, 20);
    QLabel* words = makeLabel();
    words->setObjectName("waiting_words");
    column->addWidget(title);
    column->addWidget(words);
    const bool in_lobby = game.stage() == NetworkGame::Stage::lobby;
    in_lobby ? column->addWidget(makePlayersPanel(game), 1) : column->addStretch();

    QBoxLayout& foot = addCrosswise(*column);
    foot.addWidget(pushButton("leave", "close", QWidget::tr("Leave"), std::move(leave)));
    foot.addStretch();
    QPushButton* ready = pushButton("ready", {}, {}, [&game] {
        const bool was = game.ownSide() && game.ownSide()->ready;
        game.ask(Value::object({{"do", "ready"}, {"ready", !was}}));
    });
    QPushButton* start = pushButton("start", "play", QWidget::tr("Start the game"), [&game] {
        game.askAsOwner(Value::object({{"do", "start"}}));
    });
    (game.isHosting() ? start : ready)->setProperty("main", true);
    foot.addWidget(ready);
    foot.addWidget(start);

    const auto refresh = [=, &game] {
        title->setText(game.title());
        const std::chrono::seconds timer(game.lobby().timer);
        words->setText(waitingWords(game) +
                       (timer.count() > 0
                            ? QWidget::tr(" Time for a turn: %1.").arg(timeWords(timer))
                            : QString()));
        const hosting::LobbySide* own = game.ownSide();
        ready->setText(own && own->ready ? QWidget::tr("Wait for me") : QWidget::tr("Ready"));
        ready->setVisible(own && game.link().isJoined());
        start->setVisible(in_lobby && game.isHosting());
    };
    QObject::connect(&game, &NetworkGame::changed, page, refresh);
    refresh();

    auto* room = new QWidget;
    room->setObjectName("waiting_room");
    (new QHBoxLayout(room))->addWidget(page);
    return room;
}

}  // namespace hexmarch::play
