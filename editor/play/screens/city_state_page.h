#pragma once

#include "core/view/seat_city_states.h"
#include "editor/play/client/play_controller.h"

namespace hexmarch::play {

/// What diplomacy shows of a city-state.
class CityStatePage {
public:
    CityStatePage(PlayController& controller, PlayerId id)
        : controller_(controller),
          view_(controller.view()),
          id_(id),
          report_(city_state_report(view_, id)) {}

    /// For the list of rivals.
    Face entry() const;
    QString patronsText() const;
    /// To see it, and to pledge protection.
    Faces buttons() const;
    /// The seat's influence, what that earns, and the quest.
    Faces standing() const;
    /// Cards for the sums that win something, then a field for any other. Empty in a war.
    Fields gifts(int gold, const std::function<void(int)>& set_gold) const;
    /// What a war on it would cost in influence.
    Face aggression() const;

private:
    QString favourText() const;
    Face influenceFace() const;

    PlayController& controller_;
    const SeatView& view_;
    PlayerId id_;
    CityStateReport report_;
};

}  // namespace hexmarch::play
