#pragma once

#include <functional>
#include <map>
#include <set>

#include <QTimer>

#include "editor/play/client/seat.h"
#include "editor/play/quick/prompts.h"

namespace hexmarch::play {

enum class Screen : std::uint8_t {
    map,
    research,
    policies,
    court,
    religion,
    diplomacy,
    overview,
    victory,
    graphs,
    news,
    help,
    briefing,
    ending,
};

/// Holds Play's interface state: the selection, the open screen and the tile under the pointer. The
/// parts of Play communicate through this class, never directly with each other.
class PlayController : public QObject {
    Q_OBJECT

public:
    PlayController(Seat& seat, Prompts& prompts);

    Seat& seat() const { return seat_; }
    Prompts& prompts() const { return prompts_; }
    const SeatView& view() const { return seat_.view(); }
    const Ruleset& rules() const { return view().rules(); }
    QString name(const auto& thing) const { return QString::fromStdString(view().name(thing)); }
    QString words(const Refusal& refusal) const;
    QString words(const Event& event) const {
        return QString::fromStdString(view().describe(event));
    }

    bool mayOrder() const { return seat_.briefing().phase == Phase::moving && !watching_; }
    /// Sends the order. Later the player is told if it was refused, or else `accepted` is called.
    Ticket give(const Order& order, std::function<void()> accepted = {});
    void undo();
    void tell(const QString& text, bool refusal = false) { emit told(text, refusal); }

    /// A unit and a city are never selected at the same time.
    const Unit* unit() const { return view().unit(unit_); }
    const City* city() const { return view().city(city_); }
    void select(UnitId unit);
    void open(CityId city);
    void deselect() { choose({}, {}); }
    void lookAt(Tile tile) { emit lookedAt(tile); }

    /// Whether the open city's tiles for sale show their prices, and a click buys one.
    bool buyingTiles() const { return buying_tiles_; }
    void setBuyingTiles(bool buying);

    Tile pointedTile() const { return pointed_; }
    void point(Tile tile);
    /// What a right click on the tile under the pointer would do; empty if the selection cannot act
    /// on it.
    const std::optional<Allowed<Aim>>& aim() const { return aim_; }
    /// What the next click of either button points the unit at a tile for. With nothing, a left
    /// click selects and a right click goes.
    std::optional<Intent> aiming() const { return aiming_; }
    void setAiming(std::optional<Intent> aiming);

    /// The decisions still to be made, except those that the player has skipped this turn.
    const std::vector<Chore>& chores() const { return chores_; }
    void attend(const Chore& chore);
    void skipUnit();
    /// Selects the next idle unit after the selected one.
    void nextUnit();
    void beginTurn();

    /// The message or the choice that is before the player.
    StoryInbox::Shown storyShown() const {
        return seat_.inbox().shown(view().state(), seat_.briefing());
    }
    void dismiss(const Event& message);
    void reopen(const Event& message);
    void raiseChoice();
    void putChoiceAside();
    /// Takes an option of the oldest choice, unless an answer is still on its way.
    void answer(int option);

    Screen screen() const { return screen_; }
    void show(Screen screen);
    /// As last heard, for a screen that shows them.
    const std::vector<PublicStanding>& standings() const { return standings_; }
    PlayerId rival() const { return view().board().players.has(rival_) ? rival_ : PlayerId(); }
    void showRival(PlayerId rival);
    const QString& topic() const { return topic_; }
    void showHelp(const QString& article);

    bool advising() const { return advising_; }
    void setAdvising(bool advising);
    /// True while other players' moves are being shown.
    bool watching() const { return watching_; }
    void setWatching(bool watching);

signals:
    /// Emitted when the game, the selection or the screen has changed.
    void changed();
    /// Follows a burst of changes, from the event loop.
    void settled();
    void pointed();
    void lookedAt(hexmarch::Tile tile);
    void told(const QString& text, bool refusal);
    /// Emitted when a help topic is requested, even if it is the same as before.
    void topicAsked();
    void replayAsked();
    void sequelAsked();

private:
    void choose(UnitId unit, CityId city);
    void takeAim();
    void follow();
    void hear(const Acknowledgement& answer);

    Seat& seat_;
    Prompts& prompts_;
    std::string seated_;  ///< The key of the player whose ids the members below hold.
    std::map<Ticket, std::function<void()>> awaited_;  ///< What to do once each is accepted.
    Ticket answer_;                                    ///< Of the last answer to a choice.
    UnitId unit_;
    CityId city_;
    Tile pointed_;
    std::optional<Allowed<Aim>> aim_;
    std::vector<Chore> chores_;
    std::set<Chore> passed_;
    std::vector<UnitId> ordered_;  ///< What was selected for each order of this turn.
    Screen screen_ = Screen::map;
    PlayerId rival_;
    std::vector<PublicStanding> standings_;
    QString topic_;
    std::optional<Intent> aiming_;
    bool advising_;
    bool watching_ = false;
    bool buying_tiles_ = false;
    QTimer next_unit_;
    QTimer settling_;
};

}  // namespace hexmarch::play
