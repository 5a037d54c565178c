#pragma once

#include "core/ai/reasoner.h"

namespace hexmarch {

/// What effects would be worth to the empire as it stands. Effects are read as data, so a new
/// wonder or policy needs no new code.
class Appraisal {
public:
    explicit Appraisal(const Reasoner& reasoner);

    /// `here` is the city that a building would stand in.
    Score of(const Effects& effects, const CityAccount* here = nullptr) const;
    /// The worth of a point. The weights that make it are named in the next term of `score`.
    int of(Stat stat, Score& score) const;
    /// What the great person points of one specialist are worth.
    int points_of(SpecialistId specialist) const;
    const City& city_of(const CityAccount& account) const;

    CityAccount account_of(const City& own) const;
    /// What the empire gains in a turn. For a large empire that is an estimate.
    int income(Yield yield) const;
    /// Whether the treasury will be empty within two audits.
    bool is_going_broke() const;

    const int happiness;
    const Victory pursuit;

private:
    /// The accounts of the capital and of a few other cities, which stand for all the others.
    const Ledger& sample() const;
    std::int64_t in_city(const Effect& effect, const CityAccount& account, Score& score) const;

    int point_toward(UnitTypeId great_person, Score& score) const;

    const Reasoner& reasoner_;
    mutable std::optional<Ledger> sample_;
    mutable std::array<std::optional<int>, enum_values<Yield>.size()> incomes_;
};

/// The statistic's weight in `ai.empire.stats`, which is named in the next term of `score`.
int stat_weight(const Reasoner& reasoner, Stat stat, Score& score);

/// The effect as the label of a term, such as "Science +50%". Empty unless the reasoner explains.
std::string effect_label(const Reasoner& reasoner, const Effect& effect);

/// Raises the worth by the player's taste for the entry, which is its own for the whole game. So
/// two games with the same civilizations do not go the same way.
void add_taste(Score& worth, const Reasoner& reasoner, std::string_view key);

/// The points of strength that a building adds to its city.
int city_strength_of(const Building& building);

/// The cost of the dearest tech that the player has yet to learn; 0 if it knows all.
int dearest_tech_left(const Reasoner& reasoner);

/// Whether so few techs are left that it prepares for the project of the science victory.
bool is_project_in_sight(const Reasoner& reasoner);

/// The victory that the player is nearest to, by its progress and its leanings.
Victory pursuit_of(const Reasoner& reasoner);

}  // namespace hexmarch
