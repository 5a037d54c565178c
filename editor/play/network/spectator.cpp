#include "editor/play/network/spectator.h"

#include <QPointer>

#include "core/text/calendar_words.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/map/map_view.h"
#include "editor/play/client/captions.h"

namespace hexmarch::play {
namespace {

QString dateOf(const Header& header) {
    return sentence(turn_words(header.calendar, header.turn));
}

}  // namespace

Spectator::Spectator(NetworkGame& game, Prompts& prompts, MapView& map)
    : game_(game), prompts_(prompts), map_(map) {
    connect(&game, &NetworkGame::boardChanged, this, [this] {
        if (!turn_) goLive();
    });
    goLive();
    map_.showWholeMap();
    view_ = showOverlay(map, "SpectatorView", *this, {{"spectator", QVariant::fromValue(this)}});
}

void Spectator::goLive() {
    turn_.reset();
    caption_ = tr("%1, as it stands").arg(dateOf(game_.board()->header));
    map_.showContent({.state = game_.board()});
    emit changed();
}

void Spectator::chooseSide() {
    const GameState& board = *game_.board();
    Faces sides;
    for (const PlayerId id : board.players.ids()) {
        const std::string key = board.players[id].key;
        const auto show = [self = QPointer(this), name = nameOf(board, id)](const Cursor& reply) {
            hosting::WatchedTurn turn = or_fail(hosting::read_decisions(reply.value()));
            if (self) self->showTurn(name, std::move(turn));
        };
        sides.push_back({.name = "watch_" + qs(key),
                         .title = nameOf(board, id),
                         .color = colorOf(board, id),
                         .action = [this, key, show] {
                             game_.ask(Value::object({{"do", "decisions"}, {"player", key}}), show);
                         }});
    }
    prompts_.choose(sides);
}

void Spectator::showTurn(const QString& name, hosting::WatchedTurn turn) {
    caption_ = tr("%1 of %2").arg(dateOf(turn.boards.front().header), name);
    if (turn.decisions.empty()) caption_ += tr(": nothing to decide");
    map_.showContent({.state = sharedPart(turn.boards.front())});
    turn_ = std::move(turn);
    showDecision(0);
}

void Spectator::showDecision(std::size_t index) {
    decision_ = index;
    emit changed();
    if (!turn_ || index >= turn_->decisions.size()) return;
    const hosting::WatchedDecision& decision = turn_->decisions[index];
    MapContent content{.state = sharedPart(turn_->boards[index]),
                       .selected_tile = decision.at,
                       .covered = {380, 0, 0, 0}};
    const Tile target = decision.options.front().target;
    if (target && decision.at && target != decision.at)
        content.arrows.push_back({{decision.at, target}});
    if (target) content.cursor = {target};
    map_.showContent(std::move(content));
    if (const Tile place = decision.at ? decision.at : target) map_.bringIntoView(place);
}

Listing Spectator::buttons() {
    return listed(Faces{{.name = "live",
                         .icon = "watch",
                         .title = tr("Live"),
                         .mood = chosenIf(!turn_),
                         .action = [this] { goLive(); }},
                        {.name = "show_turn",
                         .icon = "step_decision",
                         .title = tr("The AI's last turn of…"),
                         .action = [this] { chooseSide(); }}});
}

Listing Spectator::decisions() {
    Faces faces;
    for (std::size_t index = 0; turn_ && index < turn_->decisions.size(); ++index) {
        const hosting::WatchedDecision& decision = turn_->decisions[index];
        faces.push_back({.name = "decision",
                         .title = qs(decision.subject),
                         .corner = titled(decision.options.front().goal),
                         .mood = chosenIf(index == decision_),
                         .action = [this, index] { showDecision(index); }});
    }
    return listed(faces);
}

Listing Spectator::options() const {
    if (!turn_ || decision_ >= turn_->decisions.size()) return {};
    Faces faces{headingFace(tr("What it weighed"))};
    for (const hosting::WatchedOption& option : turn_->decisions[decision_].options) {
        QStringList terms{sentence(option.why)};
        for (const hosting::WatchedTerm& term : option.terms)
            terms << signedText(term.amount) + "  " + qs(term.label);
        terms.removeAll({});
        faces.push_back({.name = "weighed",
                         .title = titled(option.goal),
                         .corner = QString::number(option.score),
                         .detail = terms.join('\n')});
    }
    return listed(faces);
}

}  // namespace hexmarch::play
