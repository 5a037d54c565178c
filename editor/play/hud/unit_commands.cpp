#include "editor/play/hud/unit_commands.h"

#include "core/text/article.h"
#include "core/view/seat_units.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"

namespace hexmarch::play {
namespace {

class CommandList {
public:
    CommandList(PlayController& controller, const Unit& unit)
        : controller_(controller), unit_(unit), type_(controller.rules()[unit.type]) {}

    std::vector<UnitCommand> all() && {
        addCalling();
        addMoving();
        addResting();
        const UnitTypeId next = controller_.view().upgrade_of(unit_.type);
        if (next && controller_.view().knows(controller_.rules()[next].tech)) {
            const Allowed<Plan> plan = controller_.view().check(order::Upgrade{unit_.id});
            offer({"upgrade", "upgrade", tr("Upgrade"), Hotkey::upgrade,
                   tr("Become %1 for %2 gold")
                       .arg(qs(with_article(controller_.view().name(next))),
                            QString::number(plan ? plan->cost : 0))},
                  order::Upgrade{unit_.id});
        }
        addDisbanding();
        return std::move(commands_);
    }

private:
    struct Look {
        QString name;
        QString icon;
        QString text;
        std::optional<Hotkey> key;
        QString tip;
    };

    void addDisbanding() {
        const order::Disband disband{unit_.id};
        QString question = unit_.name.empty()
                               ? tr("Give up this %1 for good?").arg(controller_.name(unit_.type))
                               : tr("Give up %1 for good?").arg(qs(unit_.name));
        for (const ObjectiveLine& objective : controller_.view().objectives()) {
            if (std::ranges::count(objective.units, NeededUnit{unit_.at, unit_.type}) == 0)
                continue;
            question += "\n\n" + tr("The objective “%1” needs it.").arg(qs(objective.text));
            if (!objective.danger.empty()) question += ' ' + qs(objective.danger) + '.';
        }
        offer(
            {"disband", "delete", tr("Disband"), Hotkey::disband, tr("Give the unit up for good")},
            disband, [&controller = controller_, disband, question] {
                giveIfSure(controller, disband, tr("Disband"), question);
            });
    }

    Face& add(const Look& look, Callback callback) {
        Face face{.name = "do_" + look.name,
                  .icon = look.icon,
                  .title = look.text,
                  .tip = look.tip,
                  .key = look.key ? keyText(*look.key) : QString(),
                  .action = std::move(callback)};
        return commands_.emplace_back(UnitCommand{std::move(face), look.key}).face;
    }

    void offer(const Look& look, const Order& order, Callback instead = {}) {
        Face& face = add(
            look, instead ? std::move(instead)
                          : [&controller = controller_, order] { controller.give(order); });
        const Allowed<Plan> plan = controller_.view().check(order);
        if (plan) return;
        commands_.back().refusal = controller_.words(plan.error());
        face.mood = Mood::locked;
        face.tip = commands_.back().refusal + "\n\n" + look.tip;
        face.action = {};
    }

    void offerIfAble(const Look& look, const Order& order) {
        if (controller_.view().check(order)) offer(look, order);
    }

    /// Returns a callback that asks the player for a name and gives `order` with it.
    template <class Named>
    Callback naming(const Named& order, const QString& question) const {
        return [&controller = controller_, order, question] {
            constexpr int longest_name = 20;
            const auto name = std::make_shared<QString>();
            const auto fields = [&controller, name] {
                return Fields{
                    textField({.name = "name", .title = tr("Name"), .detail = tr("The usual name")},
                              *name, longest_name, [&controller, name](const QString& typed) {
                                  *name = typed;
                                  controller.prompts().refresh();
                              })};
            };
            controller.prompts().ask({.title = question,
                                      .fields = fields,
                                      .verb = tr("Found it"),
                                      .agreed = [&controller, named = order, name]() mutable {
                                          named.name = name->simplified().toStdString();
                                          controller.give(named);
                                      }});
        };
    }

    void addCalling() {
        if (type_.can(Ability::found_city)) {
            const order::FoundCity found{unit_.id};
            offer({"found_city", "city", tr("Found city"), Hotkey::act,
                   tr("Found a city on this tile")},
                  found);
            offer({"found_named",
                   "design",
                   tr("Name it…"),
                   {},
                   tr("Found a city here, under a name of your own")},
                  found, naming(found, tr("Name the city")));
        }
        addAbility();
        std::optional first_key = Hotkey::improve;
        for (const WorkOffer& work : work_offers(controller_.view(), unit_))
            offer(lookOf(work, first_key), work.order);
        if (builds_roads(controller_.view(), unit_)) {
            addAiming({"road_to", "road_to", tr("Road to"), Hotkey::road_to,
                       tr("Then click a tile, and it builds a road all the way "
                          "there. It stops if it sees an enemy")},
                      Intent::road);
        }
        offerIfAble(
            {"pillage", "pillage", tr("Pillage"), Hotkey::pillage, tr("Wreck what is built here")},
            order::Pillage{unit_.id});
        addGift();
    }

    /// The first improvement takes `spare_key`.
    Look lookOf(const WorkOffer& work, std::optional<Hotkey>& spare_key) const {
        const Ruleset& rules = controller_.rules();
        const ImprovementId id = work.order.improvement;
        const QString name = controller_.name(id);
        Facts facts = facts_of(rules, id);
        if (work.cleared) {
            facts.push_back(fmt::format("Removes the {}", rules[work.cleared].name));
            if (work.timber > 0) facts.back() += fmt::format(", for {} production", work.timber);
        }
        const QString time = work.kind == WorkKind::create ? tr("made at once, and spends the unit")
                                                           : turnsText(work.turns);
        Look look{"build_" + qs(rules[id].key),
                  iconName(rules, id),
                  work.kind == WorkKind::repair ? tr("Repair") : name,
                  {},
                  QString("%1: %2\n%3").arg(name, time, lines(facts))};
        if (id == rules.road) {
            look.key = Hotkey::road;
        } else if (work.kind == WorkKind::clear) {
            look.icon = "clear_land";
            look.text = tr("Clear");
            look.key = Hotkey::clear;
        } else {
            look.key = std::exchange(spare_key, std::nullopt);
        }
        return look;
    }

    void addAbility() {
        constexpr std::array captions{"Found religion",
                                      "Enhance religion",
                                      "Spread religion",
                                      "Discover a tech",
                                      "Trade",
                                      "Hurry",
                                      "Use"};
        const std::optional<AbilityOffer> ability = ability_offer(controller_.view(), unit_);
        if (!ability) return;
        const order::UseAbility use{unit_.id};
        offer({"use_ability", "ability", tr(captions.at(static_cast<std::size_t>(ability->use))),
               Hotkey::act, qs(ability->words)},
              use,
              ability->use == AbilityUse::found_religion ? naming(use, tr("Name the religion"))
                                                         : Callback());
    }

    void addGift() {
        const std::optional<SoldierGift> gift = soldier_gift(controller_.view(), unit_);
        if (!gift) return;
        const order::GiveUnit give{unit_.id};
        const QString taker = controller_.name(gift->city_state);
        const QString question =
            tr("Give this %1 to %2, for %3 influence?")
                .arg(controller_.name(unit_.type), taker, qs(gift->influence.value_text()));
        offer({"give", "gift", tr("Give"), Hotkey::give,
               figureText(gift->influence) + "\n\n" + tr("Give it to %1").arg(taker)},
              give, [&controller = controller_, give, question] {
                  giveIfSure(controller, give, tr("Give"), question);
              });
    }

    /// A command whose tile is clicked next.
    void addAiming(const Look& look, Intent intent) {
        Face& face = add(look, [&controller = controller_, intent] {
            controller.setAiming(controller.aiming() == intent ? std::nullopt
                                                               : std::optional(intent));
            controller.tell(controller.aiming() ? tr("Click a tile, or press Esc") : QString());
        });
        face.mood = chosenIf(controller_.aiming() == intent);
    }

    void addMoving() {
        addAiming({"move", type_.civilian() ? "move" : "attack",
                   type_.civilian() ? tr("Move") : tr("Move/attack"), Hotkey::move,
                   tr("Then click a tile. A right click on the map does the same at once")},
                  Intent::go);
        if (!swap_places(controller_.view(), unit_).empty()) {
            addAiming({"swap", "swap", tr("Swap"), Hotkey::swap,
                       tr("Then click the neighbour that it changes places with. A "
                          "right click on that tile does the same at once")},
                      Intent::swap);
        }
        if (unit_.role != Role::none) return;
        offerIfAble({"explore", "compass", tr("Explore"), Hotkey::explore, tr("Explore by itself")},
                    order::Assign{unit_.id, Role::explorer});
        offerIfAble({"automate", "automate", tr("Automate"), Hotkey::automate,
                     tr("Improve your land by itself")},
                    order::Assign{unit_.id, Role::worker});
    }

    void addWatching() {
        if (!type_.civilian() && unit_.stance != Stance::alert) {
            offer({"alert", "watch", tr("Alert"), Hotkey::alert,
                   tr("Dig in if it can, and wake when it sees an enemy")},
                  order::Hold{unit_.id, Stance::alert});
        }
        if (unit_.stance == Stance::healing) return;
        const std::optional<int> turns = turns_to_heal(controller_.view(), unit_);
        offerIfAble(
            {"heal", "health", tr("Heal"), Hotkey::heal,
             turns ? tr("Rest until it is whole, in %1, or sees an enemy").arg(turnsText(turns))
                   : tr("Rest until it is whole, but it does not heal here")},
            order::Hold{unit_.id, Stance::healing});
    }

    void addResting() {
        if (unit_.role != Role::none || unit_.job || unit_.destination || unit_.road_to ||
            unit_.stance != Stance::ready) {
            const bool resting = unit_.stance != Stance::ready;
            offer({"wake", resting ? "wake" : "stop", resting ? tr("Wake") : tr("Stop"),
                   Hotkey::wake, tr("Wait for new orders")},
                  order::Hold{unit_.id});
        }
        const order::Hold fortify{unit_.id, Stance::fortified};
        if (unit_.stance != Stance::fortified) {
            offerIfAble({"fortify", "fortify", tr("Fortify"), Hotkey::fortify,
                         tr("Dig in and heal until you wake it")},
                        fortify);
        }
        addWatching();
        if (unit_.stance == Stance::ready) {
            offer({"sleep", "sleep", tr("Sleep"), Hotkey::sleep,
                   tr("Rest until an enemy comes near")},
                  order::Hold{unit_.id, Stance::asleep});
        }
        if (controller_.view().is_idle(unit_)) {
            add({"skip", "skip", tr("Skip"), Hotkey::skip, tr("Do nothing this turn")},
                [&controller = controller_] { controller.skipUnit(); });
        }
    }

    PlayController& controller_;
    const Unit& unit_;
    const UnitType& type_;
    std::vector<UnitCommand> commands_;
};

}  // namespace

std::vector<UnitCommand> commandsOfSelectedUnit(PlayController& controller) {
    if (!controller.unit() || !controller.mayOrder()) return {};
    return CommandList(controller, *controller.unit()).all();
}

}  // namespace hexmarch::play
