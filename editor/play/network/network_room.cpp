#include "editor/play/network/network_room.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

#include "core/host/limits.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/text.h"
#include "editor/map/map_view.h"
#include "editor/play/client/faces.h"
#include "editor/play/network/network_words.h"

namespace hexmarch::play {
namespace {

constexpr std::chrono::seconds last_call{10};
constexpr qsizetype longest_last_line = 120;

Value requestTo(std::string_view action, const std::string& player = {}) {
    Value json = Value::object({{"do", action}});
    if (!player.empty()) json["player"] = player;
    return json;
}

}  // namespace

NetworkRoom::NetworkRoom(NetworkGame& game, Prompts& prompts, MapView& map, Callback leave)
    : game_(game),
      prompts_(prompts),
      leave_(std::move(leave)),
      waiting_(game.stage() <= NetworkGame::Stage::lobby),
      open_(waiting_) {
    connect(&game, &NetworkGame::changed, this, &NetworkRoom::changed);
    connect(&game, &NetworkGame::chatChanged, this, &NetworkRoom::changed);
    connect(&game, &NetworkGame::refused, this, [this](const QString& why) {
        complaint_ = why;
        emit changed();
    });
    connect(this, &NetworkRoom::changed, this, &NetworkRoom::ticked);
    connect(&game.seat(), &Seat::changed, this, &NetworkRoom::ticked);
    connect(&clock_, &QTimer::timeout, this, &NetworkRoom::ticked);
    clock_.start(std::chrono::seconds(1));
    if (!waiting_) {
        auto* key = new QAction(this);
        key->setShortcut(Qt::Key_F10);
        connect(key, &QAction::triggered, this, &NetworkRoom::toggle);
        map.addAction(key);
    }
    view_ = showOverlay(map, "NetworkView", *this, {{"room", QVariant::fromValue(this)}});
}

void NetworkRoom::toggle() {
    open_ = !open_;
    emit changed();
}

QString NetworkRoom::words() const {
    return waiting_ ? waitingWords(game_) : QString();
}

Face NetworkRoom::status() {
    if (waiting_) return {};
    const bool pressed =
        isOwnTurn(game_) && game_.deadline().remainingTimeAsDuration() <= last_call;
    QString said = game_.chat().empty() ? QString() : chatText(game_.chat().back());
    if (said.size() > longest_last_line) said = said.left(longest_last_line) + "…";
    return {.name = "whose_turn",
            .icon = "people",
            .title = turnWords(game_),
            .detail = complaint_.isEmpty() ? said : complaint_,
            .mood = !game_.link().isJoined() || pressed ? Mood::alert : chosenIf(isOwnTurn(game_)),
            .tip = tr("Click to see who is there, and the chat"),
            .key = "F10",
            .action = [this] { toggle(); }};
}

QString NetworkRoom::chatText(const hosting::ChatLine& line) const {
    const hosting::LobbySide* side = game_.side(line.player);
    return captionOf({.name = side ? side->name : "?", .guest = line.name}) + ": " + qs(line.text);
}

QString NetworkRoom::chat() const {
    QStringList said;
    for (const hosting::ChatLine& line : game_.chat()) said << chatText(line);
    return said.join('\n');
}

Field NetworkRoom::line() {
    if (game_.isSpectator() || !game_.link().isJoined()) return {};
    return textField(
        {.name = "say", .title = tr("Say"), .detail = tr("Say something to everybody")}, typed_,
        hosting::limits::chat_bytes / 3, [this](const QString& text) {
            typed_ = text;
            emit changed();
        });
}

Face NetworkRoom::sendButton() {
    return {.name = "send", .title = tr("Send"), .action = [this] {
                const std::string text = std::exchange(typed_, {}).simplified().toStdString();
                complaint_.clear();
                if (!text.empty()) game_.ask(Value::object({{"do", "chat"}, {"text", text}}));
                emit changed();
            }};
}

Face NetworkRoom::requestButton(const QString& name, const QString& title, As as, Value request) {
    return {.name = name,
            .title = title,
            .corner = title,
            .action = [this, as, json = std::move(request)] {
                complaint_.clear();
                as == As::owner ? game_.askAsOwner(json) : game_.ask(json);
                emit changed();
            }};
}

QString NetworkRoom::stateOf(const hosting::LobbySide& side) const {
    if (side.resigned) return tr("Resigned");
    if (side.ai) return tr("The AI plays");
    if (side.open) return tr("Open");
    if (side.ready) return tr("Ready");
    if (&side == game_.mover()) return side.present ? tr("To move") : tr("To move, but away");
    return side.present ? tr("Here") : tr("Away");
}

void NetworkRoom::addInvite(Face& face, const hosting::IssuedInvite& issued) {
    const Dialog question{
        .title = tr("Revoke an invite"),
        .text =
            tr("Whoever holds this invite is put out of the game, and a new one takes its place. "
               "The AI plays its side until the new one is used."),
        .verb = tr("Revoke"),
        .agreed = requestButton({}, {}, As::owner,
                                Value::object({{"do", "revoke"}, {"token", issued.token}}))
                      .action};
    face.buttons.push_back({.name = "copy",
                            .icon = "copy",
                            .title = tr("Copy invite"),
                            .corner = tr("Copy invite"),
                            .tip = tr("A line of text, to send to the player"),
                            .action = [invite = qs(issued.invite)] {
                                QGuiApplication::clipboard()->setText(invite);
                            }});
    face.buttons.push_back({.name = "revoke",
                            .title = tr("Revoke…"),
                            .corner = tr("Revoke…"),
                            .action = [this, question] { prompts_.ask(question); }});
}

Face NetworkRoom::sideFace(const hosting::LobbySide& side) {
    const bool own = &side == game_.ownSide();
    Face face = emblemFace(nullptr, QColor(qs(side.color)));
    face.icon = iconName(Icon::from_text(side.emblem).value_or(Icon()), face.icon);
    face.name = "side_" + qs(side.player);
    face.title = side.open ? qs(side.name)
                 : own     ? tr("%1: you").arg(captionOf(side))
                           : captionOf(side);
    face.detail = stateOf(side);
    face.mood = own && !side.open ? Mood::chosen : side.present ? Mood::plain : Mood::quiet;
    const std::string_view handing = side.ai ? "take_back" : "hand_over";
    const bool playing = game_.lobby().started && !side.resigned && !game_.isOver();
    if (!game_.lobby().started && side.open && !game_.isSpectator()) {
        face.buttons = {
            requestButton("take", tr("Take this side"), As::guest, requestTo("pick", side.player))};
    } else if (!game_.lobby().started && own) {
        face.buttons = {
            requestButton("give_up", tr("Give up this side"), As::guest, requestTo("pick"))};
    } else if (playing && own) {
        face.buttons = {requestButton(
            qs(handing), side.ai ? tr("Take my seat back") : tr("Let the AI play for me"),
            As::guest, requestTo(handing))};
    } else if (playing && game_.isHosting()) {
        face.buttons = {requestButton(qs(handing),
                                      side.ai ? tr("Give it back") : tr("Hand it to the AI"),
                                      As::owner, requestTo(handing, side.player))};
    }
    for (const hosting::IssuedInvite& issued : game_.invites().seats) {
        if (!own && issued.player == side.player && !side.resigned) addInvite(face, issued);
    }
    return face;
}

void NetworkRoom::addSpectators(Faces& faces) {
    const int watching = game_.lobby().spectators;
    if (watching == 0 && !game_.isHosting()) return;
    faces.push_back(headingFace(tr("Spectators")));
    faces.back().corner = tr("%1 watching").arg(watching);
    if (!game_.isHosting()) return;
    for (const hosting::IssuedInvite& each : game_.invites().spectators)
        addInvite(faces.emplace_back(
                      Face{.name = "spectator", .icon = "watch", .title = tr("A spectator")}),
                  each);
    faces.push_back({.name = "spectators",
                     .detail = tr("A spectator sees the whole map."),
                     .buttons = {requestButton("invite_spectator", tr("Invite a spectator"),
                                               As::owner, requestTo("invite_spectator"))}});
}

Listing NetworkRoom::sides() {
    Faces faces;
    for (const hosting::LobbySide& side : game_.lobby().sides) faces.push_back(sideFace(side));
    addSpectators(faces);
    return listed(faces);
}

Listing NetworkRoom::buttons() {
    if (!waiting_)
        return listed(Faces{
            {.name = "close_players", .icon = "close", .title = tr("Close"), .action = [this] {
                 toggle();
             }}});
    Faces faces{{.name = "leave", .icon = "close", .title = tr("Leave"), .action = leave_}};
    if (const hosting::LobbySide* own = game_.ownSide(); own && game_.link().isJoined()) {
        faces.push_back(requestButton("ready", own->ready ? tr("Wait for me") : tr("Ready"),
                                      As::guest,
                                      Value::object({{"do", "ready"}, {"ready", !own->ready}})));
    }
    if (game_.stage() == NetworkGame::Stage::lobby && game_.isHosting())
        faces.push_back(
            requestButton("start", tr("Start the game"), As::owner, requestTo("start")));
    if (faces.size() > 1) faces.back().mood = Mood::main;
    return listed(faces);
}

}  // namespace hexmarch::play
