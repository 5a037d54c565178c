#pragma once

#include "core/match/match.h"
#include "editor/kit/background_job.h"
#include "editor/packs/rules_picker.h"
#include "editor/play/front/chosen_scenario.h"
#include "editor/play/front/game_choices.h"
#include "editor/play/network/hosting_form.h"
#include "editor/play/quick/overlay.h"

namespace hexmarch::play {

class GameMenu;
enum class Hosted : bool;

/// The world, the seats and the rules of a new game. `NewGameView` shows it.
class NewGame : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Play's page makes it.")
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(hexmarch::play::Listing options READ options NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing company READ company NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing civilizations READ civilizations NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face civilization READ civilization NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing uniques READ uniques NOTIFY changed)
    Q_PROPERTY(QString complaint READ complaint NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing buttons READ buttons NOTIFY changed)

public:
    /// `scenario` is offered besides a new world, if it has players.
    NewGame(GameMenu& menu, Prompts& prompts, MapView& map, RulesetPtr rules,
            ChosenScenario scenario, Hosted hosted);

    /// Picks the scenario, with a person in each of the sides that it lists.
    void chooseScenario();

    QString title() const;
    Listing options();
    QString complaint() const { return complaint_.isEmpty() ? picker_.complaint() : complaint_; }
    Listing buttons();

    // In new_game_seats.cpp.
    /// The fields of the seats, the teams, the city-states and the host.
    Listing company();
    /// These three are for the seat in hand.
    Listing civilizations();
    Face civilization() const;
    Listing uniques() const;

signals:
    void changed();
    void cancelled();

private:
    /// A callback that changes something, and has all read again.
    template <class Change>
    auto changing(const Change& change) {
        return [this, change](const auto&... value) {
            change(value...);
            complaint_.clear();
            emit changed();
        };
    }
    /// An option of a choice field, which puts `value` into `chosen`.
    template <class Chosen, class Wanted>
    Face option(const QString& title, Chosen& chosen, const Wanted& value, bool current) {
        return {.name = "option",
                .title = title,
                .mood = chosenIf(current),
                .action = changing([&chosen, value] { chosen = value; })};
    }

    const Ruleset& rules() const {
        return on_scenario_ ? *scenario_.state.rules : *picker_.rules();
    }
    void setWorld(bool on_scenario);
    void addWorld(Fields& fields);
    Field rulesetField();
    Field speedField();
    Field difficultyField();
    void addRules(Fields& fields);
    void start();

    /// The scenario's player in that seat.
    PlayerId playerIn(std::size_t seat) const;
    bool mayBeHuman(std::size_t seat) const;
    CivilizationId civilizationIn(std::size_t seat) const;
    Face emblemIn(std::size_t seat) const;
    Face seatFace(std::size_t seat);
    /// Sees to it that enough seats are human, and that the rest of the choices fit their number.
    void setSeats(int count);

    GameMenu& menu_;
    Prompts& prompts_;
    RulesPicker picker_;
    ChosenScenario scenario_;
    std::optional<HostingForm> hosting_;
    bool on_scenario_ = false;
    GameChoices choices_;
    QString seed_;
    std::size_t seat_ = 0;  ///< The one whose civilization is being chosen.
    QString complaint_;
    bool starting_ = false;
    BackgroundJob job_;
    Overlay view_;
};

}  // namespace hexmarch::play
