#include "editor/play/client/play_controller.h"

#include <QSettings>

#include "editor/kit/text.h"

namespace hexmarch::play {
namespace {

/// Long enough to see the result of an order before the camera moves on.
constexpr std::chrono::milliseconds pause_before_next_unit{550};
constexpr auto advice_setting = "play/advice";

}  // namespace

PlayController::PlayController(Seat& seat, Prompts& prompts)
    : seat_(seat), prompts_(prompts), advising_(QSettings().value(advice_setting, true).toBool()) {
    next_unit_.setSingleShot(true);
    next_unit_.setInterval(pause_before_next_unit);
    connect(&next_unit_, &QTimer::timeout, this, [this] {
        if (screen_ == Screen::map && !prompts_.isOpen()) nextUnit();
    });
    settling_.setSingleShot(true);
    connect(&settling_, &QTimer::timeout, this, &PlayController::settled);
    connect(this, &PlayController::changed, &settling_, qOverload<>(&QTimer::start));
    connect(&seat, &Seat::standingsHeard, this, [this](std::vector<PublicStanding> standings) {
        standings_ = std::move(standings);
        emit changed();
    });
    connect(&seat, &Seat::changed, this, &PlayController::follow);
    connect(&seat, &Seat::acknowledged, this, &PlayController::hear);
    follow();
}

QString PlayController::words(const Refusal& refusal) const {
    return sentence(view().words(refusal));
}

Ticket PlayController::give(const Order& order, std::function<void()> accepted) {
    if (watching_) {
        tell(words(Refusal{.code = RefusalCode::not_your_turn}), true);
        return {};
    }
    const bool was_idle = unit() && view().is_idle(*unit());
    const Tile site =
        unit() && std::holds_alternative<order::FoundCity>(order) ? unit()->at : Tile();
    const Ticket ticket = seat_.give(order);
    awaited_[ticket] = [this, was_idle, site, selected = unit_, accepted = std::move(accepted)] {
        tell({});
        ordered_.push_back(selected);
        setAiming({});
        if (const City* founded = site ? view().known().city(site) : nullptr) {
            open(founded->id);
        } else if (was_idle && selected == unit_ && !(unit() && view().is_idle(*unit()))) {
            next_unit_.start();
        }
        if (accepted) accepted();
    };
    return ticket;
}

void PlayController::undo() {
    awaited_[seat_.undo()] = [this] {
        tell(tr("Order taken back"));
        if (ordered_.empty()) return;
        const UnitId selected = ordered_.back();
        ordered_.pop_back();
        if (view().unit(selected)) select(selected);
    };
}

void PlayController::hear(const Acknowledgement& answer) {
    const auto awaited = awaited_.extract(answer.ticket);
    if (!awaited) return;
    const QString why = answer.refusal ? words(*answer.refusal) : answer.host_refusal;
    why.isEmpty() ? awaited.mapped()() : tell(why, true);
}

void PlayController::select(UnitId id) {
    choose(id, {});
    if (unit()) lookAt(unit()->at);
}

void PlayController::open(CityId id) {
    pointed_ = {};  // The map moves, and the panels may cover the pointer.
    choose({}, id);
    if (city()) lookAt(city()->at);
}

void PlayController::choose(UnitId unit, CityId city) {
    next_unit_.stop();
    unit_ = unit;
    city_ = city;
    aiming_.reset();
    buying_tiles_ = false;
    if (unit || city) screen_ = Screen::map;
    follow();
}

void PlayController::setBuyingTiles(bool buying) {
    buying_tiles_ = buying;
    emit changed();
}

void PlayController::point(Tile tile) {
    if (std::exchange(pointed_, tile) == tile) return;
    takeAim();
    emit pointed();
}

void PlayController::takeAim() {
    aim_.reset();
    if (!mayOrder() || !view().grid().has(pointed_)) return;
    if (unit() && unit()->at != pointed_)
        aim_ = view().aim(*unit(), pointed_, aiming_.value_or(Intent::go));
    const Unit* soldier = view().known().military(pointed_);
    if (city() && soldier && view().is_enemy(soldier->owner)) aim_ = view().aim(*city(), pointed_);
}

void PlayController::setAiming(std::optional<Intent> aiming) {
    if (std::exchange(aiming_, aiming) == aiming) return;
    takeAim();
    emit changed();
}

void PlayController::attend(const Chore& chore) {
    // Saving up culture or faith and holding fire are valid choices, so do not ask about these
    // again this turn.
    if (chore.kind == ChoreKind::policy || chore.kind == ChoreKind::pantheon ||
        chore.kind == ChoreKind::bombard)
        passed_.insert(chore);
    switch (chore.kind) {
        case ChoreKind::choice:
            if (storyShown().choice) tell(tr("Click one of the options"));
            return raiseChoice();
        case ChoreKind::proposal: return showRival(chore.from);
        case ChoreKind::great_person: return show(Screen::court);
        case ChoreKind::free_tech:
        case ChoreKind::research: return show(Screen::research);
        case ChoreKind::policy: return show(Screen::policies);
        case ChoreKind::pantheon:
        case ChoreKind::belief: return show(Screen::religion);
        case ChoreKind::production:
            if (city_ == chore.city) tell(tr("Click something in the list to build it"));
            return open(chore.city);
        case ChoreKind::bombard:
            tell(tr("Click an enemy in a red ring to shoot at it"));
            return open(chore.city);
        case ChoreKind::promotion:
            if (unit_ == chore.unit) tell(tr("Click one of the promotions"));
            return select(chore.unit);
        case ChoreKind::unit:
            if (unit() && view().is_idle(*unit()))
                tell(tr("Right-click a tile to move, or skip the unit with Space"));
            return nextUnit();
    }
}

void PlayController::skipUnit() {
    passed_.insert({ChoreKind::unit, unit_});
    follow();
    nextUnit();
}

void PlayController::nextUnit() {
    std::vector<UnitId> idle;
    for (const Chore& chore : chores_) {
        if (chore.kind == ChoreKind::unit) idle.push_back(chore.unit);
    }
    if (idle.empty()) return choose({}, city_);
    const auto later = std::ranges::upper_bound(idle, unit_);
    select(later == idle.end() ? idle.front() : *later);
}

void PlayController::beginTurn() {
    passed_.clear();
    ordered_.clear();
    deselect();
    const bool briefing = screen_ == Screen::briefing;
    if (screen_ == Screen::map || briefing) nextUnit();
    // Selecting turns to the map, where the unit then waits until the briefing has been read.
    if (briefing) show(Screen::briefing);
}

void PlayController::dismiss(const Event& message) {
    seat_.inbox().dismiss(message);
    emit changed();
}

void PlayController::reopen(const Event& message) {
    seat_.inbox().reopen(message);
    emit changed();
}

void PlayController::raiseChoice() {
    seat_.inbox().raiseChoice(view().state());
    show(Screen::map);
}

void PlayController::putChoiceAside() {
    seat_.inbox().putChoiceAside(view().state());
    emit changed();
}

void PlayController::answer(int option) {
    if (!awaited_.contains(answer_)) answer_ = give(order::Choose{option});
}

void PlayController::show(Screen screen) {
    if (std::exchange(screen_, screen) != screen) prompts_.close();
    pointed_ = {};
    follow();
}

void PlayController::showRival(PlayerId rival) {
    rival_ = rival;
    show(Screen::diplomacy);
}

void PlayController::showHelp(const QString& article) {
    topic_ = article;
    emit topicAsked();
    show(Screen::help);
}

void PlayController::setAdvising(bool advising) {
    advising_ = advising;
    QSettings().setValue(advice_setting, advising);
    emit changed();
}

void PlayController::setWatching(bool watching) {
    watching_ = watching;
    follow();
}

void PlayController::follow() {
    // Each seat has ids of its own.
    if (std::exchange(seated_, view().me().key) != view().me().key) {
        unit_ = {};
        city_ = {};
        rival_ = {};
        standings_.clear();
    }
    if (screen_ == Screen::diplomacy || screen_ == Screen::overview || screen_ == Screen::victory)
        seat_.askForStandings();
    chores_ = mayOrder() ? view().chores() : std::vector<Chore>();
    std::erase_if(chores_, [this](const Chore& chore) { return passed_.contains(chore); });
    takeAim();
    emit changed();
}

}  // namespace hexmarch::play
