#include <QAction>
#include <QInputDialog>
#include <QLabel>
#include <QShortcut>
#include <QToolButton>

#include "core/base/text.h"
#include "core/text/article.h"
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
        button->setMinimumWidth(52);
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
        action->setToolTip(plainTip(why));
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
        const Ruleset& rules = controller_.rules();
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
        QKeySequence first_key = Qt::Key_I;
        for (const ImprovementId id : rules.improvements.ids()) {
            const Allowed<Plan> plan = controller_.view().check(order::Build{unit_.id, id});
            if (!plan || unit_.job == id) continue;
            const Ground ground = controller_.view().known().ground(unit_.at);
            const bool road = id == rules.road;
            const bool repair = road ? ground.road == Road::pillaged : ground.improvement == id;
            const QString key = qs(rules[id].key);
            offer({"build_" + key,
                   road ? "road"
                        : hexmarch::iconName(rules[id].icon,
                                             "improvement-" + qs(key_of(rules[id].model))),
                   repair ? PlayController::tr("Repair") : controller_.name(id),
                   road ? Qt::Key_R : std::exchange(first_key, {}),
                   QString("%1: %2\n%3")
                       .arg(controller_.name(id), turnsText(plan->turns),
                            lines(facts_of(rules, id)))},
                  order::Build{unit_.id, id});
        }
        if ((type_.great && !type_.can(Ability::lead)) || type_.can(Ability::spread_religion) ||
            type_.can(Ability::bestow)) {
            const order::UseAbility use{unit_.id};
            const bool founds = type_.can(Ability::found_religion) &&
                                std::ranges::none_of(controller_.view().cities(), &City::holy);
            offer({"use_ability", "ability",
                   founds ? PlayController::tr("Found religion") : PlayController::tr("Use"),
                   Qt::Key_B, qs(facts_of(rules, unit_.type).back())},
                  use, founds ? naming(use, PlayController::tr("Name the religion")) : Callback());
        }
        offerIfAble({"pillage", "pillage", PlayController::tr("Pillage"), Qt::Key_P,
                     PlayController::tr("Wreck what is built here")},
                    order::Pillage{unit_.id});
    }

    void addMoving() {
        QAction* move =
            add({"move", type_.civilian() ? "move" : "attack",
                 type_.civilian() ? PlayController::tr("Move") : PlayController::tr("Move/attack"),
                 Qt::Key_V,
                 PlayController::tr(
                     "Then click a tile. A right click on the map does the same at once")},
                [&controller = controller_] { controller.setAiming(!controller.aiming()); });
        move->setCheckable(true);
        move->setChecked(controller_.aiming());
        if (unit_.role != Role::none) return;
        offerIfAble({"explore", "compass", PlayController::tr("Explore"), Qt::Key_E,
                     PlayController::tr("Explore by itself")},
                    order::Assign{unit_.id, Role::explorer});
        offerIfAble({"automate", "automate", PlayController::tr("Automate"), Qt::Key_A,
                     PlayController::tr("Improve your land by itself")},
                    order::Assign{unit_.id, Role::worker});
    }

    void addResting() {
        if (unit_.role != Role::none || unit_.job || unit_.destination ||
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
        makeLabel(controller.view().targets(city).empty()
                      ? PlayController::tr(
                            "Click a tile to lock a citizen to it, or a priced one to buy it.")
                      : PlayController::tr("An enemy is in range: click it to bombard."),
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
            controller.mayOrder() ? Commands(controller, bar, *unit).addAll() : bar.addStretch();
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
