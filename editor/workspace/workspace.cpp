#include "editor/workspace/workspace.h"

#include "core/edit/territory.h"
#include "core/view/known_state.h"
#include "editor/kit/text.h"
#include "editor/workspace/run.h"

namespace hexmarch {
namespace {

Coord shiftBy(const Edits& edits) {
    Coord shift;
    for (const Edit& edit : edits) {
        if (const auto* resize = std::get_if<edit::Resize>(&edit)) {
            shift = {shift.x + resize->west, shift.y + resize->north};
        }
    }
    return shift;
}

}  // namespace

VisibleGame VisibleGame::seenBy(const Game& game, PlayerId player) {
    return {std::make_shared<const GameState>(known_state(game, player)),
            std::make_shared<const std::vector<std::uint8_t>>(fog_of({game, player}))};
}

Workspace::Workspace(RulesetPtr rules) : document_(std::move(rules)) {
    connect(&document_, &Document::changed, this, [this] {
        design_game_.reset();
        const Mode before = std::exchange(mode_, Mode::design);
        sandbox_.discard();
        announceState();
        if (before != mode_) emit modeChanged();
    });
    connect(&document_, &Document::replaced, this, [this] {
        view_options_.forgetPlayers();
        selection_.select({});
        selection_.selectPlayer(PlayerId(1));
        selection_.selectTech({});
        sandbox_.setWatchlist({});
        emit gameSwapped();
    });
    connect(&sandbox_, &SandboxController::runChanged, this, &Workspace::announceState);
    connect(&view_options_, &ViewOptions::changed, this, [this] {
        view_options_.fitTo(state());
        visible_.reset();
    });
}

const GameState& Workspace::state() const {
    return run() ? run()->game().state() : document_.state();
}

const Game& Workspace::game() const {
    if (run()) return run()->game();
    if (!design_game_) design_game_.emplace(document_.state());
    return *design_game_;
}

const VisibleGame& Workspace::visible() const {
    if (visible_) return *visible_;
    if (run() && view_options_.lens().fog) {
        visible_ = VisibleGame::seenBy(game(), lensView().player());
    } else if (mode_ == Mode::design && view_options_.viewer()) {
        visible_ = VisibleGame::seenBy(game(), view_options_.viewer());
    } else {
        GameState shown = state();
        if (!run()) foresee_capitals(shown);
        visible_ = {std::make_shared<const GameState>(std::move(shown)),
                    std::make_shared<const std::vector<std::uint8_t>>()};
    }
    return *visible_;
}

PlayerView Workspace::lensView() const {
    const PlayerId chosen = view_options_.lens().player;
    return {game(), chosen ? chosen : run()->mover()};
}

void Workspace::setMode(Mode mode) {
    if (mode == mode_) return;
    sandbox_.pause();
    if (!sandbox_.lastRun() && mode == Mode::sandbox) sandbox_.start(Sandbox(document_.state()));
    mode_ = mode;
    announceState();
    emit modeChanged();
}

void Workspace::restart() {
    sandbox_.start(Sandbox(document_.state()));
    announceState();
}

void Workspace::debug(Sandbox sandbox, std::optional<Watchlist> watchlist) {
    sandbox_.pause();  // First, because a run that ends at a stop selects its tile.
    selection_.select({});
    sandbox_.start(std::move(sandbox), std::move(watchlist));
    const Mode before = std::exchange(mode_, Mode::sandbox);
    announceState();
    if (before != mode_) emit modeChanged();
    emit gameSwapped();
}

void Workspace::editFromHere() {
    sandbox_.pause();
    GameState here = state();
    setMode(Mode::design);
    const QString label = tr("Take over turn %1 from Sandbox").arg(here.header.turn);
    document_.commit(label, std::move(here));
}

Result<> Workspace::apply(const QString& label, const Edits& edits) {
    // An edit contains whole pieces, which go out of date as soon as a running game advances.
    Result<Edited> edited = sandbox_.running() ? refuse("stop the game before changing it")
                                               : apply_edits(state(), edits);
    if (!edited) {
        notices_.tell(Notice::refusal, sentence(edited.error()));
        return failure(edited);
    }
    if (run()) {
        run()->command([&](Sandbox& sandbox) {
            sure(sandbox.change({label.toStdString(), edits}));
        });
    } else {
        document_.commit(label, std::move(edited->state), shiftBy(edits));
    }
    if (!edited->removed.empty()) {
        notices_.tell(Notice::removal, tr("Removed: %1").arg(casualtyList(edited->removed)));
    }
    return {};
}

void Workspace::lookAt(Tile tile) {
    if (state().grid().has(tile)) emit jumped(tile);
}

void Workspace::jumpTo(Tile tile) {
    if (state().grid().has(tile)) selection_.select(tile);
    lookAt(tile);
}

void Workspace::announceState() {
    selection_.fitTo(state());
    view_options_.fitTo(state());
    view_options_.forgetOption();
    visible_.reset();
    emit stateChanged();
}

}  // namespace hexmarch
