#include "core/sim/economy/gifts.h"

#include "core/sim/diplomacy/influence.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/effects.h"
#include "core/sim/requirements.h"
#include "core/sim/society/court.h"
#include "core/sim/society/discontent.h"
#include "core/sim/society/happiness.h"
#include "core/sim/society/people.h"

namespace hexmarch {
namespace {

Set<UnitTypeId> army_types(const Game& game, PlayerId player) {
    Set<UnitTypeId> types;
    for (const UnitId id : game.holdings(player).units) {
        const UnitType& type = game.type_of(game[id]);
        if (!type.civilian() && !type.sails) types.insert(game[id].type);
    }
    return types;
}

/// Gives gifts that come from one city or one tile, or from nowhere.
class Giver {
public:
    Giver(Game& game, PlayerId player, CityId city, Tile place)
        : game_(game), player_(player), city_(city), place_(place) {}

    void give(const Effect& effect) const {
        if (is_for_cities(effect.stat)) return give_to_cities(effect);
        const Situation in = place_of_gifts(game_, player_, city_);
        if (holds_besides_subject(game_, effect.where, in))
            give(effect, amount_of(game_, effect, in));
    }

private:
    void give_to_cities(const Effect& effect) const {
        const Holdings& held = game_.holdings(player_);
        const CityId one = effect.scope == Scope::local && city_ ? city_ : held.capital;
        for (const CityId id : held.cities) {
            if (effect.scope != Scope::cities && id != one) continue;
            const Situation in = Situation::of(game_[id]);
            if (!holds_besides_subject(game_, effect.where, in)) continue;
            const int amount = amount_of(game_, effect, in);
            switch (effect.stat) {
                case Stat::free_production: deposit(game_, id, &City::production, amount); break;
                case Stat::stir_discontent: add_discontent(game_, id, amount); break;
                case Stat::raise_rebels:
                    raise_rebels(game_, id, std::min(amount, most_units));
                    break;
                default:
                    game_.change(id, [&](City& city) {
                        resize_city(city, std::clamp(city.size + amount, 1, max_city_size));
                    });
            }
        }
    }

    void give(const Effect& effect, int amount) const {
        const auto add = [&](int Player::*store) { deposit(game_, player_, store, amount); };
        switch (effect.stat) {
            case Stat::free_units: return give_units(effect.where.unit, amount);
            case Stat::copy_army:
                for (const UnitTypeId type : army_types(game_, player_)) owe(type, amount);
                return;
            case Stat::free_building: return give_building(effect.where.building);
            case Stat::free_techs: return add(&Player::free_techs);
            case Stat::free_policies: return add(&Player::free_policies);
            case Stat::free_great_people: return add(&Player::free_great_people);
            case Stat::free_gold: return add(&Player::gold);
            case Stat::free_culture: return add(&Player::culture);
            case Stat::free_faith: return add(&Player::faith);
            case Stat::free_science: return bank_science(game_, player_, std::max(0, amount));
            case Stat::free_golden_turns: return begin_golden_age(game_, player_, amount);
            case Stat::free_golden_age:
                for (int i = 0; i < amount; ++i)
                    begin_golden_age(game_, player_, game_.rules().golden_age.turns);
                return;
            case Stat::free_resource:
                for (const ResourceId id : effect.where.resources)
                    add_to_stock(game_, player_, id, amount);
                return;
            case Stat::free_map: return reveal(game_.grid().tiles());
            case Stat::free_sight: return reveal_around(effect.amount);
            case Stat::free_experience: return train_soldiers(amount);
            case Stat::free_influence:
                for (const CityStateTie& tie : std::vector(game_[player_].abroad.city_states))
                    add_influence(game_, player_, tie.with, 100 * amount);
                return;
            case Stat::new_ruler: return depose_ruler(game_, player_);
            default: return;
        }
    }

    void give_units(UnitTypeId named, int count) const {
        owe(game_.rules()[named].unique_to ? named : own_version(game_, player_, named), count);
    }

    void owe(UnitTypeId type, int count) const {
        if (game_[player_].banned.units.contains(type)) return;
        owe_units(game_, player_, {type, city_ ? game_[city_].at : Tile()},
                  std::clamp(count, 0, most_units));
    }

    void give_building(BuildingId named) const {
        const BuildingId building = own_version(game_, player_, named);
        if (!building || game_[player_].banned.buildings.contains(building)) return;
        if (city_ && can_receive(game_, city_, building))
            return finish_building(game_, city_, building, Obtained::free);
        game_.set(player_, &Player::owed_buildings, game_[player_].owed_buildings | Set{building});
    }

    void reveal(const auto& tiles) const {
        for (const Tile tile : tiles) {
            if (game_.map().exists(tile)) game_.reveal(game_.team_of(player_), tile);
        }
    }

    void reveal_around(int radius) const {
        const CityId city = city_ ? city_ : game_.holdings(player_).capital;
        if (place_ || city) reveal(game_.grid().within(place_ ? place_ : game_[city].at, radius));
    }

    void train_soldiers(int experience) const {
        constexpr int most = field_info<&Unit::experience>.max;
        for (const UnitId id : game_.holdings(player_).units) {
            if (game_.type_of(game_[id]).civilian()) continue;
            game_.set(id, &Unit::experience,
                      std::clamp(game_[id].experience + experience, 0, most));
        }
    }

    static constexpr int most_units = 20;

    Game& game_;
    PlayerId player_;
    CityId city_;
    Tile place_;
};

}  // namespace

Situation place_of_gifts(const Game& game, PlayerId player, CityId city) {
    return {player, city ? &game[city] : nullptr};
}

Effects with_gifts_counted(const Game& game, Effects effects, const Situation& in) {
    std::erase_if(effects, [&](const Effect& effect) {
        return is_gift(effect.stat) && effect.scope != Scope::cities &&
               !holds_besides_subject(game, effect.where, in);
    });
    for (Effect& effect : effects) {
        if (!is_gift(effect.stat) || effect.scope == Scope::cities) continue;
        effect.amount = amount_of(game, effect, in);
        const Conditions& where = effect.where;
        effect.where = {
            .resources = where.resources, .unit = where.unit, .building = where.building};
    }
    return effects;
}

void give_gifts(Game& game, PlayerId player, const Effects& effects, CityId city, Tile place) {
    const Giver giver(game, player, city, place);
    for (const Effect& effect : effects) {
        if (is_gift(effect.stat)) giver.give(effect);
    }
    deliver_rewards(game, player);
}

}  // namespace hexmarch
