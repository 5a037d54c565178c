#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

#include "editor/play/client/pane.h"
#include "editor/play/network/parts.h"

namespace hexmarch::play {
namespace {

constexpr std::chrono::seconds last_call{10};

class NetworkBar : public QFrame {
public:
    explicit NetworkBar(NetworkGame& game) : game_(game) {
        setObjectName("network_bar");
        turn_->setObjectName("whose_turn");
        said_->setObjectName("last_said");
        for (QLabel* label : {turn_, said_}) {
            label->setWordWrap(false);
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
        said_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        QPushButton* players =
            pushButton("show_players", "people", tr("Players"), [this] { showPlayers(); });
        players->setShortcut(Qt::Key_F10);
        players->setToolTip(tr("Who is there, and the chat (F10)"));
        players->setFocusPolicy(Qt::NoFocus);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(10, 3, 8, 3);
        row->addWidget(turn_, 1);
        row->addWidget(said_, 1);
        row->addWidget(players);

        connect(&game, &NetworkGame::changed, this, &NetworkBar::refresh);
        connect(&game.seat(), &Seat::changed, this, &NetworkBar::refresh);
        connect(&game, &NetworkGame::chatChanged, this, &NetworkBar::showLastSaid);
        connect(&game, &NetworkGame::refused, said_, &QLabel::setText);
        connect(&clock_, &QTimer::timeout, this, &NetworkBar::refresh);
        clock_.start(std::chrono::seconds(1));
        refresh();
        showLastSaid();
    }

private:
    bool isOwnTurn() const {
        return game_.seat().hasView() && game_.seat().briefing().phase == Phase::moving;
    }

    bool isPaused() const {
        const std::vector<hosting::LobbySide>& sides = game_.lobby().sides;
        const bool ended =
            game_.seat().hasView() ? game_.seat().briefing().phase == Phase::over : game_.isOver();
        return !ended && std::ranges::all_of(sides, &hosting::LobbySide::ai);
    }

    QString turnWords() const {
        const HostLink& link = game_.link();
        if (link.hasEnded()) return link.trouble();
        if (!link.isJoined()) return tr("%1. Connecting again…").arg(link.trouble());
        if (link.isLate()) return tr("Waiting for the host to answer…");
        if (isPaused()) return tr("The AI has every seat, so the game waits for a player");
        if (game_.seat().hasView() && game_.seat().briefing().phase == Phase::defeated)
            return tr("The others play on. You will be shown the end.");
        const hosting::LobbySide* mover = game_.mover();
        if (game_.isOver() || !mover) return tr("The game is over");
        QString words = isOwnTurn()                ? tr("Your turn")
                        : mover->ai                ? tr("The AI has the seat of %1")
                        : mover == game_.ownSide() ? tr("The others are moving")
                        : mover->present           ? tr("Waiting for %1")
                                                   : tr("Waiting for %1, who is away");
        words.replace("%1", captionOf(*mover));
        if (game_.deadline().isForever() || mover->ai) return words;
        const auto left = game_.deadline().remainingTimeAsDuration();
        return tr("%1 · %2 left").arg(words, timeWords(ceil<std::chrono::seconds>(left)));
    }

    void refresh() {
        turn_->setText(turnWords());
        const bool pressed = isOwnTurn() && game_.deadline().remainingTimeAsDuration() <= last_call;
        const char* mood = !game_.link().isJoined() || pressed ? "alarm" : isOwnTurn() ? "own" : "";
        if (property("mood") == mood) return;
        setProperty("mood", mood);
        style()->polish(this);
    }

    void showLastSaid() {
        if (game_.chat().empty()) return;
        const hosting::ChatLine& line = game_.chat().back();
        const hosting::LobbySide* side = game_.side(line.player);
        const QString said =
            qs((line.name.empty() && side ? side->name : line.name) + ": " + line.text);
        said_->setText(fontMetrics().elidedText(said, Qt::ElideRight, longest_line));
    }

    void showPlayers() {
        if (!players_) {
            players_ = new QDialog(this);
            players_->setWindowTitle(tr("Players"));
            players_->resize(860, 480);
            QWidget* panel = makePlayersPanel(game_);
            (new QVBoxLayout(players_))->addWidget(panel);
            panel->setFocus();
        }
        players_->show();
        players_->raise();
        players_->activateWindow();
    }

    static constexpr int longest_line = 500;  ///< In pixels.

    NetworkGame& game_;
    QLabel* turn_ = makeLabel();
    QLabel* said_ = makeLabel();
    QDialog* players_ = nullptr;
    QTimer clock_;
};

}  // namespace

QString timeWords(std::chrono::seconds time) {
    using namespace std::chrono;
    if (time >= days(4)) return qs(counted(floor<days>(time).count(), "day"));
    if (time >= hours(2)) return qs(counted(floor<hours>(time).count(), "hour"));
    return qs(fmt::format("{}:{:02}", floor<minutes>(time).count(), (time % minutes(1)).count()));
}

QWidget* makeNetworkBar(NetworkGame& game) {
    return new NetworkBar(game);
}

}  // namespace hexmarch::play
