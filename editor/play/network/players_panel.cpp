#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

#include "core/host/limits.h"
#include "editor/play/client/pane.h"
#include "editor/play/network/parts.h"

namespace hexmarch::play {
namespace {

Value request(std::string_view action, const std::string& player = {}) {
    Value json = Value::object({{"do", action}});
    if (!player.empty()) json["player"] = player;
    return json;
}

class PlayersPanel : public QWidget {
public:
    explicit PlayersPanel(NetworkGame& game) : game_(game) {
        setObjectName("players");
        auto* columns = new QHBoxLayout(this);
        columns->setSpacing(16);
        QBoxLayout& left = addCrosswise(*columns, 3);
        addHeading(left, tr("Sides"));
        sides_->setWidgetResizable(true);
        sides_->setFrameShape(QFrame::NoFrame);
        sides_->setMinimumWidth(400);
        left.addWidget(sides_, 1);
        complaint_->setObjectName("complaint");
        left.addWidget(complaint_);
        addChat(addCrosswise(*columns, 2));

        connect(&game, &NetworkGame::changed, this, &PlayersPanel::listSides);
        connect(&game, &NetworkGame::chatChanged, this, &PlayersPanel::showChat);
        connect(&game, &NetworkGame::refused, complaint_, &QLabel::setText);
        listSides();
        showChat();
    }

private:
    void addChat(QBoxLayout& column) {
        addHeading(column, tr("Chat"));
        chat_->setObjectName("chat");
        chat_->setReadOnly(true);
        column.addWidget(chat_, 1);
        if (game_.isSpectator()) return;
        auto* line = new QLineEdit;
        line->setObjectName("say");
        line->setPlaceholderText(tr("Say something to everybody"));
        line->setMaxLength(hosting::limits::chat_bytes / 3);
        column.addWidget(line);
        setFocusProxy(line);
        connect(line, &QLineEdit::returnPressed, this, [this, line] {
            const std::string text = line->text().simplified().toStdString();
            if (!text.empty()) ask(Value::object({{"do", "chat"}, {"text", text}}));
            line->clear();
        });
    }

    void showChat() {
        QStringList lines;
        for (const hosting::ChatLine& line : game_.chat()) {
            const hosting::LobbySide* side = game_.side(line.player);
            lines << captionOf({.name = side ? side->name : "?", .guest = line.name}) + ": " +
                         qs(line.text);
        }
        chat_->setPlainText(lines.join('\n'));
        chat_->moveCursor(QTextCursor::End);
    }

    void ask(Value json) {
        complaint_->clear();
        game_.ask(std::move(json));
    }
    void askAsOwner(Value json) {
        complaint_->clear();
        game_.askAsOwner(std::move(json));
    }

    static void addButton(QBoxLayout& row, const QString& name, const QString& text,
                          Callback callback) {
        QPushButton* button = pushButton(name, {}, text, std::move(callback));
        button->setAutoDefault(false);
        row.addWidget(button);
    }

    void listSides() {
        const auto key = [](const hosting::LobbySide* side) { return side ? side->player : ""; };
        const auto now = std::tuple(game_.lobby(), game_.invites(), key(game_.mover()),
                                    key(game_.ownSide()), game_.isOver());
        if (std::exchange(listed_, now) == now) return;
        auto* list = new QWidget;
        auto* column = new QVBoxLayout(list);
        column->setContentsMargins({});
        for (const hosting::LobbySide& side : game_.lobby().sides) addSide(*column, side);
        addSpectators(*column);
        column->addStretch();
        const int scrolled = sides_->verticalScrollBar()->value();
        if (QWidget* old = sides_->takeWidget()) old->deleteLater();
        sides_->setWidget(list);
        sides_->verticalScrollBar()->setValue(scrolled);
    }

    QString stateOf(const hosting::LobbySide& side) const {
        if (side.resigned) return tr("Resigned");
        if (side.ai) return tr("The AI plays");
        if (side.open) return tr("Open");
        if (side.ready) return tr("Ready");
        if (&side == game_.mover()) return side.present ? tr("To move") : tr("To move, but away");
        return side.present ? tr("Here") : tr("Away");
    }

    void addSide(QBoxLayout& column, const hosting::LobbySide& side) {
        auto* block = new QWidget;
        block->setObjectName("side_" + qs(side.player));
        column.addWidget(block);
        auto* rows = new QVBoxLayout(block);
        rows->setContentsMargins(0, 0, 0, 8);
        const bool own = &side == game_.ownSide();
        QBoxLayout& head = addCrosswise(*rows);
        head.addWidget(new Card({.icon = colorIcon(QColor(qs(side.color))),
                                 .title = side.open ? qs(side.name)
                                          : own     ? tr("%1: you").arg(captionOf(side))
                                                    : captionOf(side),
                                 .corner = stateOf(side),
                                 .mood = own && !side.open ? Mood::chosen
                                         : side.present    ? Mood::plain
                                                           : Mood::quiet}),
                       1);
        addSideButtons(head, side, own);
        if (own) return;
        for (const hosting::IssuedInvite& issued : game_.invites().seats) {
            if (issued.player == side.player && !side.resigned) addInvite(*rows, issued);
        }
    }

    void addSideButtons(QBoxLayout& row, const hosting::LobbySide& side, bool own) {
        const std::string player = side.player;
        if (!game_.lobby().started) {
            if (side.open && !game_.isSpectator()) {
                addButton(row, "take", tr("Take this side"),
                          [=, this] { ask(request("pick", player)); });
            } else if (own) {
                addButton(row, "give_up", tr("Give up this side"),
                          [this] { ask(request("pick")); });
            }
            return;
        }
        if (side.resigned || game_.isOver()) return;
        const std::string_view action = side.ai ? "take_back" : "hand_over";
        if (own) {
            addButton(row, qs(action),
                      side.ai ? tr("Take my seat back") : tr("Let the AI play for me"),
                      [=, this] { ask(request(action)); });
        } else if (game_.isHosting()) {
            addButton(row, qs(action), side.ai ? tr("Give it back") : tr("Hand it to the AI"),
                      [=, this] { askAsOwner(request(action, player)); });
        }
    }

    void addInvite(QBoxLayout& column, const hosting::IssuedInvite& issued) {
        QBoxLayout& row = addCrosswise(column);
        auto* text = new QLineEdit(qs(issued.invite));
        text->setObjectName("invite");
        text->setReadOnly(true);
        text->setCursorPosition(0);
        row.addWidget(text, 1);
        addButton(row, "copy", tr("Copy invite"), [text] {
            QGuiApplication::clipboard()->setText(text->text());
            text->selectAll();
        });
        addButton(row, "revoke", tr("Revoke…"), [this, token = issued.token] { revoke(token); });
    }

    /// The question does not wait in an event loop of its own, since the list may change meanwhile.
    void revoke(const std::string& token) {
        auto* question =
            new QMessageBox(QMessageBox::NoIcon, tr("Revoke an invite"),
                            tr("Whoever holds this invite is put out of the game, and a new one "
                               "takes its place. The AI plays its side until the new one is used."),
                            QMessageBox::Cancel, this);
        question->setAttribute(Qt::WA_DeleteOnClose);
        connect(question->addButton(tr("Revoke"), QMessageBox::DestructiveRole),
                &QPushButton::clicked, this, [this, token] {
                    askAsOwner(Value::object({{"do", "revoke"}, {"token", token}}));
                });
        question->open();
    }

    void addSpectators(QBoxLayout& column) {
        const int watching = game_.lobby().spectators;
        if (watching == 0 && !game_.isHosting()) return;
        addHeading(column, tr("Spectators: %1 watching").arg(watching));
        if (!game_.isHosting()) return;
        auto* block = new QWidget;
        block->setObjectName("spectators");
        column.addWidget(block);
        auto* rows = new QVBoxLayout(block);
        rows->setContentsMargins({});
        for (const hosting::IssuedInvite& each : game_.invites().spectators) addInvite(*rows, each);
        QBoxLayout& row = addCrosswise(*rows);
        row.addWidget(makeLabel(tr("A spectator sees the whole map."), Tone::dim), 1);
        addButton(row, "invite_spectator", tr("Invite a spectator"),
                  [this] { askAsOwner(request("invite_spectator")); });
    }

    NetworkGame& game_;
    QScrollArea* sides_ = new QScrollArea;
    QLabel* complaint_ = makeLabel({}, Tone::danger);
    QPlainTextEdit* chat_ = new QPlainTextEdit;
    /// What the list was made from. It is not rebuilt under the pointer for nothing.
    std::optional<
        std::tuple<hosting::Lobby, hosting::IssuedInvites, std::string, std::string, bool>>
        listed_;
};

}  // namespace

QWidget* makePlayersPanel(NetworkGame& game) {
    return new PlayersPanel(game);
}

}  // namespace hexmarch::play
