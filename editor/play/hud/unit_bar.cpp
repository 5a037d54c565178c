#include <QAction>
#include <QInputDialog>
#include <QLabel>
#include <QShortcut>
#include <QToolButton>

#include "core/base/text.h"
#include "core/text/article.h"
#include "core/view/seat_units.h"
#include "editor/kit/entry_icons.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/explaining.h"
#include "editor/play/hud/parts.h"

namespace hexmarch::play {
namespace {

/// "1⅓": roads leave thirds of a move.
QString movesText(int sixths) {
    constexpr std::array parts{"", "⅙", "⅓", "½", "⅔", "⅚"};
    const QString part = parts[static_cast<std::size_t>(sixths % move_scale)];
    return sixths < move_scale && !part.isEmpty() ? part
                                                  : QString::number(sixths / move_scale) + part;
}

QString activityOf(const PlayController& controller, const Unit& unit) {
    if (unit.road_to) return PlayController::tr("Laying a road");
    if (unit.job) {
        const Allowed<Plan> work = controller.view().check(order::Build{unit.id, unit.job});
        return controller.name(unit.job) + (work ? ", " + turnsText(work->turns) : QString());
    }
    if (unit.role != Role::none)
        return unit.role == Role::explorer ? PlayController::tr("Exploring")
                                           : PlayController::tr("Automated");
    if (unit.destination) return PlayController::tr("On its way");
    return unit.stance == Stance::ready ? QString() : titled(key_of(unit.stance));
}

Card* unitCard(PlayController& controller, const Unit& unit) {
    constexpr int card_width = 285;
    constexpr int card_margins = 52;
    const SeatView& view = controller.view();
    const UnitType& type = controller.rules()[unit.type];
    Face face{.name = "unit_card",
              .icon = icon(iconName(controller.rules(), {unit.type})),
              .title = unitText(view, unit),
              .corner = activityOf(controller, unit),
              .chips = {{"moves", movesText(view.moves_left(unit)) + '/' +
                                      QString::number(view.moves_per_turn(unit))}},
              .progress = share(unit.hp, unit_health),
              .tip = lines(facts_of(controller.rules(), unit.type))};
    if (!type.civilian()) {
        face.chips.push_back({"strength", QString::number(type.strength)});
        if (type.ranged > 0) face.chips.push_back({"range", QString::number(type.ranged)});
        face.chips.push_back({"health", QString::number(unit.hp)});
        face.chips.push_back(
            {"promote", QString("%1/%2").arg(unit.experience).arg(view.experience_needed(unit))});
    }
    for (const PromotionId id : unit.promotions)
        face.tip += '\n' + PlayController::tr("Promotion: %1").arg(controller.name(id));
    face.tip += "\n\n" + PlayController::tr("Click for its figures.");
    if (!unit.name.empty()) face.tip.prepend(face.title + '\n');
    // A second line would make the bar taller, and move the map.
    QFont bold = QApplication::font();
    bold.setBold(true);
    const QFontMetrics letters(bold);
    face.title =
        letters.elidedText(face.title, Qt::ElideRight,
                           std::max(card_width / 4, card_width - card_margins -
                                                        letters.horizontalAdvance(face.corner)));
    Card* card = figureCard(face, [&controller] {
        std::vector<Figure> figures;
        if (!controller.unit()) return figures;
        for (const Breakdown& each : controller.view().figures(*controller.unit()))
            figures.push_back(headline(each));
        return figures;
    });
    card->setFixedWidth(card_width);
    return card;
}

/// Where the commands do not fit, the last of them lose their captions.
class CommandRow : public QWidget {
public:
    CommandRow() {
        setObjectName("commands");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(2);
        row->setSizeConstraint(QLayout::SetNoConstraint);
    }

    QBoxLayout& row() const { return *qobject_cast<QBoxLayout*>(layout()); }

protected:
    void resizeEvent(QResizeEvent*) override {
        constexpr int captioned_width = 46;
        const QList<QToolButton*> buttons = findChildren<QToolButton*>();
        for (QToolButton* button : buttons) {
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            button->setMinimumWidth(std::max(captioned_width, button->sizeHint().width()));
        }
        for (QToolButton* button : buttons | std::views::reverse) {
            layout()->invalidate();
            if (layout()->minimumSize().width() <= width()) break;
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
            button->setMinimumWidth(0);
        }
    }
};

/// The buttons for one unit. Commands that its type can never use are left out. Those refused only
/// for now are greyed out and say why.
class Commands {
public:
    Commands(PlayController& controller, QBoxLayout& bar, const Unit& unit)
        : controller_(controller), bar_(bar), unit_(unit), type_(controller.rules()[unit.type]) {}

    void addAll() {
        addCalling();
        addMoving();
        addResting();
        const UnitTypeId next = controller_.view().upgrade_of(unit_.type);
        if (next && controller_.view().knows(controller_.rules()[next].tech)) {
            const Allowed<Plan> plan = controller_.view().check(order::Upgrade{unit_.id});
            offer({"upgrade", "upgrade", PlayController::tr("Upgrade"), Qt::Key_U,
                   PlayController::tr("Become %1 for %2 gold")
                       .arg(qs(with_article(controller_.view().name(next))),
                            QString::number(plan ? plan->cost : 0))},
                  order::Upgrade{unit_.id});
        }
        bar_.addStretch();
        const order::Disband disband{unit_.id};
        QString question =
            unit_.name.empty()
                ? PlayController::tr("Give up this %1 for good?").arg(controller_.name(unit_.type))
                : PlayController::tr("Give up %1 for good?").arg(qs(unit_.name));
        for (const ObjectiveLine& objective : controller_.view().objectives()) {
            if (std::ranges::count(objective.units, NeededUnit{unit_.at, unit_.type}) == 0)
                continue;
            question +=
                "\n\n" + PlayController::tr("The objective “%1” needs it.").arg(qs(objective.text));
            if (!objective.danger.empty()) question += ' ' + qs(objective.danger) + '.';
        }
        offer({"disband", "delete", PlayController::tr("Disband"), Qt::Key_Delete,
               PlayController::tr("Give the unit up for good")},
              disband, [&controller = controller_, disband, question] {
                  giveIfSure(controller, disband, PlayController::tr("Disband"), question);
              });
    }

private:
    struct Look {
        QString name;
        QString icon;
        QString text;
        QKeySequence key;
        QString tip;
    };

    QAction* add(const Look& look, Callback callback) {
        auto* button = new QToolButton;
        auto* action = new QAction(icon(look.icon, "improvement"), plainCaption(look.text), button);
        action->setShortcut(look.key);
        action->setAutoRepeat(false);
        action->setToolTip(plainTip(
            look.key.isEmpty()
                ? look.tip
                : QString("%1 (%2)").arg(look.tip, look.key.toString(QKeySequence::NativeText))));
        QObject::connect(action, &QAction::triggered, button, std::move(callback));
        button->setObjectName("do_" + look.name);
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({26, 26});
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        button->setFocusPolicy(Qt::NoFocus);
        button->setProperty("command", true);
        bar_.addWidget(button);
        return action;
    }

    void offer(const Look& look, const Order& order, Callback instead = {}) {
        QAction* action = add(
            look, instead ? std::move(instead)
                          : [&controller = controller_, order] { controller.give(order); });
        const Allowed<Plan> plan = controller_.view().check(order);
        action->setEnabled(plan.has_value());
        if (plan) return;
        const QString why = controller_.words(plan.error());
        action->setToolTip(plainTip(why + "\n\n" + look.tip));
        // A greyed action ignores its key.
        auto* key = new QShortcut(look.key, bar_.parentWidget());
        QObject::connect(key, &QShortcut::activated, key,
                         [&controller = controller_, why] { controller.tell(why, true); });
    }

    void offerIfAble(const Look& look, const Order& order) {
        if (controller_.view().check(order)) offer(look, order);
    }

    /// Returns a callback that asks the player for a name and gives `order` with it.
    template <class Named>
    Callback naming(Named order, const QString& question) const {
        return [&controller = controller_, order, question]() mutable {
            bool accepted = false;
            order.name =
                QInputDialog::getText(QApplication::activeWindow(), question,
                                      PlayController::tr("Leave it empty for the usual name."),
                                      QLineEdit::Normal, {}, &accepted)
                    .simplified()
                    .toStdString();
            if (accepted) controller.give(order);
        };
    }

    void addCalling() {
        if (type_.can(Ability::found_city)) {
            const order::FoundCity found{unit_.id};
            offer({"found_city", "city", PlayController::tr("Found city"), Qt::Key_B,
                   PlayController::tr("Found a city on this tile")},
                  found);
            offer({"found_named",
                   "design",
                   PlayController::tr("Name it…"),
                   {},
                   PlayController::tr("Found a city here, under a name of your own")},
                  found, naming(found, PlayController::tr("Name the city")));
        }
        addAbility();
        QKeySequence first_key = Qt::Key_I;
        for (const WorkOffer& work : work_offers(controller_.view(), unit_))
            offer(lookOf(work, first_key), work.order);
        if (builds_roads(controller_.view(), unit_)) {
            addAiming({"road_to", "road_to", PlayController::tr("Road to"), Qt::Key_T,
                       PlayController::tr("Then click a tile, and it builds a road all the way "
                                          "there. It stops if it sees an enemy")},
                      Intent::road);
        }
        offerIfAble({"pillage", "pillage", PlayController::tr("Pillage"), Qt::Key_P,
                     PlayController::tr("Wreck what is built here")},
                    order::Pillage{unit_.id});
        addGift();
    }

    /// The first improvement takes `spare_key`.
    Look lookOf(const WorkOffer& work, QKeySequence& spare_key) const {
        const Ruleset& rules = controller_.rules();
        const ImprovementId id = work.order.improvement;
        const QString name = controller_.name(id);
        Facts facts = facts_of(rules, id);
        if (work.cleared) {
            facts.push_back(fmt::format("Removes the {}", rules[work.cleared].name));
            if (work.timber > 0) facts.back() += fmt::format(", for {} production", work.timber);
        }
        const QString time = work.kind == WorkKind::create
                                 ? PlayController::tr("made at once, and spends the unit")
                                 : turnsText(work.turns);
        Look look{"build_" + qs(rules[id].key),
                  hexmarch::iconName(rules[id].icon, "improvement-" + qs(key_of(rules[id].model))),
                  work.kind == WorkKind::repair ? PlayController::tr("Repair") : name,
                  {},
                  QString("%1: %2\n%3").arg(name, time, lines(facts))};
        if (id == rules.road) {
            look.icon = "road";
            look.key = Qt::Key_R;
        } else if (work.kind == WorkKind::clear) {
            look.icon = "clear_land";
            look.text = PlayController::tr("Clear");
            look.key = Qt::Key_X;
        } else {
            look.key = std::exchange(spare_key, {});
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
        offer({"use_ability", "ability",
               PlayController::tr(captions.at(static_cast<std::size_t>(ability->use))), Qt::Key_B,
               qs(ability->words)},
              use,
              ability->use == AbilityUse::found_religion
                  ? naming(use, PlayController::tr("Name the religion"))
                  : Callback());
    }

    void addGift() {
        const std::optional<SoldierGift> gift = soldier_gift(controller_.view(), unit_);
        if (!gift) return;
        const order::GiveUnit give{unit_.id};
        const QString taker = controller_.name(gift->city_state);
        const QString question =
            PlayController::tr("Give this %1 to %2, for %3 influence?")
                .arg(controller_.name(unit_.type), taker, qs(gift->influence.value_text()));
        offer(
            {"give", "gift", PlayController::tr("Give"), Qt::Key_D,
             figureText(gift->influence) + "\n\n" + PlayController::tr("Give it to %1").arg(taker)},
            give, [&controller = controller_, give, question] {
                giveIfSure(controller, give, PlayController::tr("Give"), question);
            });
    }

    /// A command whose tile is clicked next.
    void addAiming(const Look& look, Intent intent) {
        QAction* action = add(look, [&controller = controller_, intent] {
            controller.setAiming(controller.aiming() == intent ? std::nullopt
                                                               : std::optional(intent));
            controller.tell(controller.aiming() ? PlayController::tr("Click a tile, or press Esc")
                                                : QString());
        });
        action->setCheckable(true);
        action->setChecked(controller_.aiming() == intent);
    }

    void addMoving() {
        addAiming(
            {"move", type_.civilian() ? "move" : "attack",
             type_.civilian() ? PlayController::tr("Move") : PlayController::tr("Move/attack"),
             Qt::Key_V,
             PlayController::tr(
                 "Then click a tile. A right click on the map does the same at once")},
            Intent::go);
        if (!swap_places(controller_.view(), unit_).empty()) {
            addAiming({"swap", "swap", PlayController::tr("Swap"), Qt::Key_S,
                       PlayController::tr("Then click the neighbour that it changes places with. A "
                                          "right click on that tile does the same at once")},
                      Intent::swap);
        }
        if (unit_.role != Role::none) return;
        offerIfAble({"explore", "compass", PlayController::tr("Explore"), Qt::Key_E,
                     PlayController::tr("Explore by itself")},
                    order::Assign{unit_.id, Role::explorer});
        offerIfAble({"automate", "automate", PlayController::tr("Automate"), Qt::Key_A,
                     PlayController::tr("Improve your land by itself")},
                    order::Assign{unit_.id, Role::worker});
    }

    void addWatching() {
        if (!type_.civilian() && unit_.stance != Stance::alert) {
            offer({"alert", "watch", PlayController::tr("Alert"), Qt::Key_L,
                   PlayController::tr("Dig in if it can, and wake when it sees an enemy")},
                  order::Hold{unit_.id, Stance::alert});
        }
        if (unit_.stance == Stance::healing) return;
        const std::optional<int> turns = turns_to_heal(controller_.view(), unit_);
        offerIfAble(
            {"heal", "health", PlayController::tr("Heal"), Qt::Key_H,
             turns ? PlayController::tr("Rest until it is whole, in %1, or sees an enemy")
                         .arg(turnsText(turns))
                   : PlayController::tr("Rest until it is whole, but it does not heal here")},
            order::Hold{unit_.id, Stance::healing});
    }

    void addResting() {
        if (unit_.role != Role::none || unit_.job || unit_.destination || unit_.road_to ||
            unit_.stance != Stance::ready) {
            const bool resting = unit_.stance != Stance::ready;
            offer({"wake", resting ? "wake" : "stop",
                   resting ? PlayController::tr("Wake") : PlayController::tr("Stop"), Qt::Key_W,
                   PlayController::tr("Wait for new orders")},
                  order::Hold{unit_.id});
        }
        const order::Hold fortify{unit_.id, Stance::fortified};
        if (unit_.stance != Stance::fortified) {
            offerIfAble({"fortify", "fortify", PlayController::tr("Fortify"), Qt::Key_F,
                         PlayController::tr("Dig in and heal until you wake it")},
                        fortify);
        }
        addWatching();
        if (unit_.stance == Stance::ready) {
            offer({"sleep", "sleep", PlayController::tr("Sleep"), Qt::Key_Z,
                   PlayController::tr("Rest until an enemy comes near")},
                  order::Hold{unit_.id, Stance::asleep});
        }
        if (controller_.view().is_idle(unit_)) {
            add({"skip", "skip", PlayController::tr("Skip"), Qt::Key_Space,
                 PlayController::tr("Do nothing this turn")},
                [&controller = controller_] { controller.skipUnit(); });
        }
    }

    PlayController& controller_;
    QBoxLayout& bar_;
    const Unit& unit_;
    const UnitType& type_;
};

void addGarrison(PlayController& controller, QBoxLayout& bar, const City& city) {
    for (const Unit* unit : {controller.view().known().military(city.at),
                             controller.view().known().civilian(city.at)}) {
        if (!unit) continue;
        auto* card = new Card({.name = "garrison",
                               .icon = icon(iconName(controller.rules(), {unit->type})),
                               .title = unitText(controller.view(), *unit),
                               .detail = activityOf(controller, *unit)},
                              [&controller, id = unit->id] { controller.select(id); });
        card->setFixedWidth(170);
        bar.addWidget(card);
    }
    bar.addWidget(
        makeLabel(!controller.view().targets(city).empty()
                      ? PlayController::tr("An enemy is in range: click it to bombard.")
                  : city.puppet
                      ? PlayController::tr("A puppet chooses its own tiles.")
                      : PlayController::tr(
                            "Click a tile to lock a citizen to it, or a priced one to buy it."),
                  Tone::dim),
        1);
}

}  // namespace

QWidget* makeUnitBar(PlayController& controller) {
    return new Pane(controller, "unit_bar", Pane::Form::bar, [&controller](QBoxLayout& bar) {
        // Keep the bar's height constant, so that the map never moves under the pointer.
        bar.addStrut(2 * QFontMetrics(QApplication::font()).height() + 30);
        bar.setSpacing(4);
        if (const Unit* unit = controller.unit()) {
            bar.addWidget(unitCard(controller, *unit));
            auto* commands = new CommandRow;
            bar.addWidget(commands, 1);
            if (controller.mayOrder()) Commands(controller, commands->row(), *unit).addAll();
        } else if (const City* city = controller.city()) {
            addGarrison(controller, bar, *city);
        } else {
            bar.addWidget(makeLabel(
                controller.mayOrder()
                    ? PlayController::tr(
                          "Click a unit or a city. Drag with the right button to look around.")
                    : QString(),
                Tone::dim));
        }
    });
}

}  // namespace hexmarch::play
