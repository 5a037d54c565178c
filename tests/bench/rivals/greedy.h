#pragma once

#include "tests/bench/rivals/field.h"
#include "tests/bench/rivals/seat.h"
#include "tests/bench/rivals/wishes.h"

namespace hexmarch::rivals {

/// Asks for a permanent peace, expands as fast as happiness allows with a token army, and builds
/// the Grand academy. The other bots each replace some of its habits.
class Greedy {
public:
    explicit Greedy(Seat& seat);
    virtual ~Greedy() = default;

    /// Gives the orders of one turn, and leaves it open.
    void play_turn();

protected:
    virtual void talk();
    virtual void take_free_techs();
    virtual CityId academy_site() const;
    virtual bool is_hurried(const City& city) const;
    virtual int scientists_for(const City& city) const;
    virtual void wish(const City& city, const Stock& have, Wishes& wishes) const;
    virtual void spend();
    virtual void command();

    void befriend(PlayerId rival, bool for_ever);
    /// Takes up the first of these that the rules allow now and whose category is not filled.
    void adopt_civics(const Keys& keys);
    /// In the order of research.
    std::vector<TechId> unknown_techs() const;
    int scientist_places(const City& city) const;
    int city_count() const { return static_cast<int>(cities_.size()); }
    bool can_afford_settler(const City& city, const Stock& have) const;
    void look() { field_ = Field(seat_.view()); }

    Seat& seat_;
    Keys first_techs_;     ///< Researched before the rest.
    Keys first_policies_;  ///< Adopted before the rest.
    Field field_;

    // The empire as the turn began.
    std::vector<City> cities_;
    CityId academy_;  ///< The city that is building the Grand academy.
    int happiness_ = 0;
    bool solvent_ = false;
    bool at_war_ = false;

private:
    void take_stock();
    void choose_advances();
    void govern(const City& city);
    void do_chores(const Unit& unit);
    void build();
};

}  // namespace hexmarch::rivals
