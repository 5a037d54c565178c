#include "editor/play/network/network_words.h"

#include "editor/kit/text.h"
#include "editor/play/quick/face.h"

namespace hexmarch::play {
namespace {

bool isPaused(NetworkGame& game) {
    const bool ended =
        game.seat().hasView() ? game.seat().briefing().phase == Phase::over : game.isOver();
    return !ended && std::ranges::all_of(game.lobby().sides, &hosting::LobbySide::ai);
}

}  // namespace

QString timeWords(std::chrono::seconds time) {
    using namespace std::chrono;
    if (time >= days(4)) return qs(counted(floor<days>(time).count(), "day"));
    if (time >= hours(2)) return qs(counted(floor<hours>(time).count(), "hour"));
    return qs(fmt::format("{}:{:02}", floor<minutes>(time).count(), (time % minutes(1)).count()));
}

QString waitingWords(const NetworkGame& game) {
    const HostLink& link = game.link();
    if (link.hasEnded()) return link.trouble();
    if (!link.isJoined()) {
        const QString place = qs(link.invite().address.text());
        return link.trouble().isEmpty() ? tr("Connecting to %1…").arg(place)
                                        : tr("%1. Still trying %2…").arg(link.trouble(), place);
    }
    if (game.lobby().started) return tr("The game has started.");
    const std::chrono::seconds timer(game.lobby().timer);
    return (game.isHosting()
                ? tr("Send each player the invite of a side. The game starts when all "
                     "are ready, or when you start it.")
                : tr("The game starts when all are ready, or when its host starts it.")) +
           (timer.count() > 0 ? tr(" Time for a turn: %1.").arg(timeWords(timer)) : QString());
}

bool isOwnTurn(NetworkGame& game) {
    return game.seat().hasView() && game.seat().briefing().phase == Phase::moving;
}

QString turnWords(NetworkGame& game) {
    const HostLink& link = game.link();
    if (link.hasEnded()) return link.trouble();
    if (!link.isJoined()) return tr("%1. Connecting again…").arg(link.trouble());
    if (link.isLate()) return tr("Waiting for the host to answer…");
    if (isPaused(game)) return tr("The AI has every seat, so the game waits for a player");
    if (game.seat().hasView() && game.seat().briefing().phase == Phase::defeated)
        return tr("The others play on. You will be shown the end.");
    const hosting::LobbySide* mover = game.mover();
    if (game.isOver() || !mover) return tr("The game is over");
    QString words = isOwnTurn(game)           ? tr("Your turn")
                    : mover->ai               ? tr("The AI has the seat of %1")
                    : mover == game.ownSide() ? tr("The others are moving")
                    : mover->present          ? tr("Waiting for %1")
                                              : tr("Waiting for %1, who is away");
    words.replace("%1", captionOf(*mover));
    if (game.deadline().isForever() || mover->ai) return words;
    const auto left = game.deadline().remainingTimeAsDuration();
    return tr("%1 · %2 left").arg(words, timeWords(ceil<std::chrono::seconds>(left)));
}

}  // namespace hexmarch::play
