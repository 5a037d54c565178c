#include "editor/document/workspace.h"

#include "core/edit/shapes.h"
#include "core/sandbox/diffusion_study.h"
#include "core/view/known_state.h"
#include "editor/document/run.h"
#include "editor/kit/text.h"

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

Workspace::Workspace(RulesetPtr rules) : document_(std::move(rules)) {
    connect(&document_, &Document::changed, this, [this] {
        design_game_.reset();
        const Mode before = std::exchange(mode_, Mode::design);
        if (run_) {
            run_.reset();
            emit runReplaced();
        }
        follow();
        if (before != mode_) emit modeChanged();
    });
    connect(&document_, &Document::replaced, this, [this] {
        lens_.player = {};
        if (viewer_) setViewer({});
        select({});
        selectPlayer(PlayerId(1));
        selectTech({});
        setWatchlist({});
        emit gameSwapped();
    });
}

Workspace::~Workspace() = default;

const GameState& Workspace::state() const {
    return run() ? run_->game().state() : document_.state();
}

const Game& Workspace::game() const {
    if (run()) return run_->game();
    if (!design_game_) design_game_.emplace(document_.state());
    return *design_game_;
}

void Workspace::setMode(Mode mode) {
    if (mode == mode_) return;
    pause();
    if (!run_ && mode == Mode::sandbox) startRun(Sandbox(document_.state()));
    mode_ = mode;
    follow();
    emit modeChanged();
}

void Workspace::restart() {
    startRun(Sandbox(document_.state()));
    follow();
}

void Workspace::debug(Sandbox sandbox, std::optional<Watchlist> watchlist) {
    startRun(std::move(sandbox), std::move(watchlist));
    const Mode before = std::exchange(mode_, Mode::sandbox);
    selection_.clear();
    follow();
    if (before != mode_) emit modeChanged();
    emit watchlistChanged();
    emit gameSwapped();
}

void Workspace::editFromHere() {
    pause();
    GameState here = state();
    setMode(Mode::design);
    const QString label = tr("Take over turn %1 from Sandbox").arg(here.header.turn);
    document_.commit(label, std::move(here));
}

bool Workspace::running() const {
    return run_ && run_->busy();
}

void Workspace::pause() {
    if (run_) run_->stop();
}

Result<> Workspace::apply(const QString& label, const Edits& edits) {
    // An edit contains whole pieces, which go out of date as soon as a running game advances.
    Result<Edited> edited =
        running() ? refuse("stop the game before changing it") : applyAll(state(), edits);
    if (!edited) {
        tell(Notice::refusal, sentence(edited.error()));
        return failure(edited);
    }
    if (run()) {
        run_->command([&](Sandbox& sandbox) {
            sure(sandbox.change({label.toStdString(), edits}));
        });
    } else {
        document_.commit(label, std::move(edited->state), shiftBy(edits));
    }
    if (!edited->removed.empty()) {
        tell(Notice::removal, tr("Removed: %1").arg(casualtyList(edited->removed)));
    }
    return {};
}

void Workspace::propose(std::optional<Edited> proposal) {
    proposal_ = std::move(proposal);
    emit proposalChanged();
}

void Workspace::selectTiles(std::vector<Tile> tiles) {
    std::erase(tiles, Tile());
    tiles = tidied(std::move(tiles));
    if (tiles == selection_) return;
    selection_ = std::move(tiles);
    emit selectionChanged();
}

void Workspace::lookAt(Tile tile) {
    if (state().grid().has(tile)) emit jumped(tile);
}

void Workspace::jumpTo(Tile tile) {
    if (state().grid().has(tile)) select(tile);
    lookAt(tile);
}

void Workspace::selectPlayer(PlayerId player) {
    if (player == barbarians || !state().players.has(player)) return;
    if (std::exchange(player_, player) != player) emit selectionChanged();
}

TechId Workspace::tech() const {
    if (!player_) return {};
    return state().rules->techs.has(tech_) ? tech_ : studied_tech(state(), player_);
}

void Workspace::selectTech(TechId tech) {
    if (std::exchange(tech_, tech) != tech) emit selectionChanged();
}

void Workspace::setWatchlist(Watchlist watchlist) {
    watchlist_ = std::move(watchlist);
    if (run_) run_->setBreakpoints(watchlist_.breakpoints);
    emit watchlistChanged();
}

void Workspace::setViewer(PlayerId player) {
    viewer_ = player;
    follow();
}

void Workspace::setLens(const Lens& lens) {
    lens_ = lens;
    follow();
}

void Workspace::setAtlas(std::optional<AtlasLayer> layer) {
    atlas_ = layer;
    if (layer) lens_.layer = {};
    follow();
}

PlayerView Workspace::lensView() const {
    return {game(), lens_.player ? lens_.player : run_->mover()};
}

void Workspace::startRun(Sandbox sandbox, std::optional<Watchlist> watchlist) {
    pause();  // So that the last run is shown and saved up to the point it reached.
    if (watchlist) watchlist_ = *std::move(watchlist);
    run_ = std::make_unique<Run>(std::move(sandbox));
    run_->setBreakpoints(watchlist_.breakpoints);
    connect(run_.get(), &Run::changed, this, &Workspace::follow);
    connect(run_.get(), &Run::stepped, this, &Workspace::stepped);
    connect(run_.get(), &Run::stepped, this, &Workspace::tellNews);
    connect(run_.get(), &Run::busyChanged, this, &Workspace::busyChanged);
    emit runReplaced();
}

void Workspace::tellNews(const Events& fresh) {
    if (const std::optional<Sighting>& halt = run_->sandbox().halt()) {
        jumpTo(halt->at);
        return tell(Notice::news, tr("Stopped: %1").arg(qs(halt->text).simplified()));
    }
    constexpr int most_told = 2;
    QStringList news;
    // If there are story messages, report only those, so that later events do not push them out.
    const bool story = std::ranges::count(fresh, EventKind::message, &Event::kind) > 0;
    for (const Event& event : fresh | std::views::reverse) {
        if (news.size() == most_told) break;
        if (story ? event.kind == EventKind::message : event.kind != EventKind::moved) {
            news.prepend(sentence(event.text).simplified());
        }
    }
    if (!news.empty()) tell(Notice::news, news.join('\n'));
}

void Workspace::follow() {
    if (std::exchange(selected_in_, state().grid()) != state().grid()) selection_.clear();
    if (!state().players.has(viewer_)) viewer_ = {};
    const std::size_t last = state().players.size() - 1;
    player_ = last == 0 ? PlayerId() : PlayerId(player_ ? std::min(player_.index(), last) : 1);
    if (!state().players.has(lens_.player)) lens_.player = {};
    known_.reset();
    fog_.clear();
    if (run() && lens_.fog) {
        known_ = known_state(game(), lensView().player());
        fog_ = fog_of(lensView());
    } else if (viewer()) {
        known_ = known_state(game(), viewer_);
        fog_ = fog_of({game(), viewer_});
    }
    emit changed();
}

}  // namespace hexmarch
