#include "editor/play/network/network_game.h"

#include <QDir>

#include "core/base/encoding.h"
#include "core/base/platform/files.h"
#include "editor/kit/text.h"
#include "editor/play/network/running_host.h"

namespace hexmarch::play {
namespace {

constexpr std::size_t longest_caption = 100;

Result<std::unique_ptr<RunningHost>> startHost(const KnownGame& known,
                                               hosting::HostSettings settings) {
    const HostChoices& choices = known.choices;
    net::ListenSettings listen;
    if (choices.for_others) listen.address = {"0.0.0.0", static_cast<std::uint16_t>(choices.port)};
    if (choices.for_others && !choices.public_name.isEmpty()) {
        const auto address = hosting::parse_public_address(choices.public_name.toStdString());
        if (!address) return failure(address);
        listen.public_address = *address;
    }
    return RunningHost::start(toPath(known.folder), std::move(settings), listen);
}

std::string textOrNull(const Cursor& at) {
    return at.value().is_null() ? "" : at.text();
}

/// A host may send any text, and the window must still fit the screen.
void shorten(std::string& text, std::size_t bytes = longest_caption) {
    text = qs(fitting_start(text, bytes)).simplified().toStdString();
}

hosting::ChatLine readChatLine(const Cursor& at) {
    hosting::ChatLine line;
    decode_fields(at, line, hosting::NoNames(), std::array{std::string_view("push")});
    shorten(line.name);
    shorten(line.text, hosting::limits::chat_bytes);
    return line;
}

}  // namespace

QString captionOf(const hosting::LobbySide& side) {
    return side.guest.empty() ? qs(side.name) : qs(side.guest + " (" + side.name + ")");
}

Result<std::unique_ptr<NetworkGame>> NetworkGame::host(const GameState& start,
                                                       const HostChoices& choices, int timer) {
    KnownGame known = KnownGame::hostedWith(choices);
    auto host = startHost(
        known,
        {.start = [start] { return Result<GameState>(start); }, .lobby = true, .timer = timer});
    if (!host) {
        QDir(known.folder).removeRecursively();
        return failure(host);
    }
    known.invite = (*host)->ownerInvite();
    known.invite.token = (*host)->firstToken();
    if (const Result<> kept = known.keep(); !kept) return failure(kept);
    return std::make_unique<NetworkGame>(std::move(known), *std::move(host));
}

Result<std::unique_ptr<NetworkGame>> NetworkGame::resume(KnownGame known) {
    if (known.folder.isEmpty()) return std::make_unique<NetworkGame>(std::move(known), nullptr);
    const std::filesystem::path folder = toPath(known.folder);
    const auto gone = [folder] {
        return Result<GameState>(
            tl::unexpected(Error{"the game is no longer there", folder.string()}));
    };
    // If the command line has taken the game over, this window joins it there.
    auto host = hosting::StateFolder::is_in_use(folder) ? std::unique_ptr<RunningHost>()
                                                        : startHost(known, {.start = gone});
    if (!host) return failure(host);
    const Result<hosting::Invite> owner =
        read_file(hosting::StateFolder::owner_invite_in(folder)).and_then(hosting::parse_invite);
    if (!owner) return failure(owner);
    known.invite = {owner->address, owner->fingerprint, known.invite.token};
    return std::make_unique<NetworkGame>(std::move(known), *std::move(host));
}

NetworkGame::NetworkGame(KnownGame known, std::unique_ptr<RunningHost> host)
    : known_(std::move(known)),
      host_(std::move(host)),
      link_(known_.invite, ownName(),
            {.joined = [this](const Cursor& reply) { readJoin(reply); },
             .pushed = [this](const Cursor& push) { readPush(push); },
             .replied =
                 [this](const Cursor& reply) {
                     readStatus(reply);
                     announce();
                 }}) {
    connect(&link_, &HostLink::changed, this, &NetworkGame::announce);
    if (!host_) return;
    // A pick changes which invite has which side.
    const auto list_invites = [this](const Cursor&) {
        askAsOwner(Value::object({{"do", "invites"}}));
    };
    owner_.emplace(host_->ownerInvite(), QString(),
                   HostLink::Listeners{list_invites, [=](const Cursor& push) {
                                           if (push["push"].text() == "lobby") list_invites(push);
                                       }});
}

NetworkGame::~NetworkGame() = default;

NetworkGame::Stage NetworkGame::stage() const {
    if (seat_.hasView()) return Stage::playing;
    if (board_) return Stage::watching;
    return role_ ? Stage::lobby : Stage::connecting;
}

QString NetworkGame::title() const {
    if (!lobby_.title.empty()) return qs(lobby_.title);
    if (ownSide()) return tr("A network game as %1").arg(qs(ownSide()->name));
    return known_.title.isEmpty() ? tr("A network game") : known_.title;
}

const hosting::LobbySide* NetworkGame::side(const std::string& player) const {
    const auto found = std::ranges::find(lobby_.sides, player, &hosting::LobbySide::player);
    return player.empty() || found == lobby_.sides.end() ? nullptr : &*found;
}

void NetworkGame::ask(Value request, HostLink::Reader answered) {
    link_.ask(std::move(request), [this, answered = std::move(answered)](const Cursor& reply) {
        if (const QString why = refusalIn(reply); !why.isEmpty()) return emit refused(why);
        if (answered) answered(reply);
    });
}

void NetworkGame::askAsOwner(Value request) {
    owner_.value().ask(std::move(request), [this](const Cursor& reply) {
        if (const QString why = refusalIn(reply); !why.isEmpty()) return emit refused(why);
        if (!reply.has("seats")) return;
        decode(reply["seats"], invites_.seats, hosting::NoNames());
        decode(reply["spectators"], invites_.spectators, hosting::NoNames());
        emit changed();
    });
}

void NetworkGame::readJoin(const Cursor& reply) {
    const auto role = decode_entry<hosting::GuestRole>(reply["role"], hosting::NoNames(), {});
    if (role == hosting::GuestRole::owner)
        reply["role"].fail("this is the owner's invite, which has no seat");
    role_ = role;
    const Cursor lines = reply["chat"];
    if (lines.list().size() > hosting::limits::chat_lines_kept) lines.fail("it is too long");
    chat_.clear();
    for (std::size_t i = 0; i < lines.list().size(); ++i) chat_.push_back(readChatLine(lines[i]));
    readStatus(reply);
    readLobby(reply);
    remember();
    emit chatChanged();
}

void NetworkGame::readLobby(const Cursor& message) {
    auto lobby = decode_entry<hosting::Lobby>(message["lobby"], hosting::NoNames(), {});
    if (lobby.sides.size() > max_players) message["lobby"].fail("there are too many sides");
    shorten(lobby.title);
    for (hosting::LobbySide& each : lobby.sides) {
        shorten(each.name);
        shorten(each.guest);
    }
    lobby_ = std::move(lobby);
    player_ = textOrNull(message["player"]);
}

void NetworkGame::remember() {
    known_.title = title();
    // If it cannot be kept, the invite can still be pasted again.
    std::ignore = known_.keep();
}

void NetworkGame::readStatus(const Cursor& message) {
    to_move_ = textOrNull(message["to_move"]);
    over_ = message["over"].boolean();
    deadline_ = QDeadlineTimer::Forever;
    if (!message.has("seconds_left")) return;
    deadline_ = std::chrono::seconds(message["seconds_left"].integer(0, hosting::longest_timer));
}

void NetworkGame::readPush(const Cursor& push) {
    const std::string& kind = push["push"].text();
    if (kind == "chat") {
        if (chat_.size() == hosting::limits::chat_lines_kept) chat_.erase(chat_.begin());
        chat_.push_back(readChatLine(push));
        return emit chatChanged();
    }
    if (kind == "lobby") readLobby(push);
    if (title() != known_.title) remember();
    if (kind == "turn") readStatus(push);
    if (kind == "state" && isSpectator()) {
        board_ = std::make_shared<const GameState>(hosting::read_board(push, board_.get()));
        emit boardChanged();
    } else if (kind == "state") {
        seat_.follow(push);
    }
    announce();
}

void NetworkGame::announce() {
    if (std::exchange(announced_, stage()) != stage()) emit stageChanged();
    emit changed();
}

}  // namespace hexmarch::play
