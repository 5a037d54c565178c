#pragma once

#include "editor/docks/form.h"

namespace hexmarch {

/// How a civilization stands with a city-state. One of the two is the selected player, and the
/// other is chosen in the form.
class InfluenceForms : public QWidget {
public:
    explicit InfluenceForms(Workspace& workspace);

    void display();

private:
    void displayQuest(PlayerId patron, const CityStateTie& tie);
    Result<> change(PlayerId patron, CityStateTie tie, const Field& field, const Value& value);
    Result<> store(PlayerId patron, const CityStateTie& tie, const Field& field);

    Workspace& workspace_;
    std::string partner_;  ///< Its key, which outlasts a change of order.
    Form* tie_;
    Form* quest_;
};

}  // namespace hexmarch
