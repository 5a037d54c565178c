#include <QAction>
#include <QInputDialog>
#include <QLabel>
#include <QToolButton>

#include "core/base/text.h"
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

QString activityOf(const Helm& helm, const Unit& unit) {
    if (unit.job) {
        const Result<Plan> work = helm.view().check(order::Build{unit.id, unit.job});
        return helm.name(unit.job) + (work ? ", " + turnsText(work->turns) : QString());
    }
    if (unit.role != Role::none)
        return unit.role == Role::explorer ? Helm::tr("Exploring") : Helm::tr("Automated");
    if (unit.destination) return Helm::tr("On its way");
    return unit.stance == Stance::ready ? QString() : titled(key_of(unit.stance));
}

Card* unitCard(Helm& helm, const Unit& unit) {
    const SeatView& view = helm.view();
    const UnitType& type = helm.rules()[unit.type];
    Face face{.name = "unit_card",
              .icon = icon(iconName(helm.rules(), {unit.type})),
              .title = helm.name(unit.type),
              .corner = activityOf(helm, unit),
              .chips = {{"moves", movesText(view.moves_left(unit)) + '/' +
                                      QString::number(view.moves_per_turn(unit))}},
              .progress = share(unit.hp, unit_health),
              .tip = lines(facts_of(helm.rules(), unit.type))};
    if (!type.civilian()) {
        face.chips.push_back({"strength", QString::number(type.strength)});
        if (type.ranged > 0) face.chips.push_back({"range", QString::number(type.ranged)});
        face.chips.push_back({"health", QString::number(unit.hp)});
        face.chips.push_back(
            {"promote", QString("%1/%2").arg(unit.experience).arg(view.experience_needed(unit))});
    }
    for (const PromotionId id : unit.promotions)
        face.tip += '\n' + Helm::tr("Promotion: %1").arg(helm.name(id));
    face.tip += "\n\n" + Helm::tr("Click for its figures.");
    Card* card = figureCard(face, [&helm] {
        std::vector<Figure> figures;
        if (!helm.unit()) return figures;
        for (const Breakdown& each : helm.view().figures(*helm.unit()))
            figures.push_back(headline(each));
        return figures;
    });
    card->setFixedWidth(285);
    return card;
}

/// The buttons for one unit. A command that is of no use to its kind is left out; one that is
/// refused only for now is greyed, and says why.
class Commands {
public:
    Commands(Helm& helm, QBoxLayout& bar, const Unit& unit)
        : helm_(helm), bar_(bar), unit_(unit), type_(helm.rules()[unit.type]) {}

    void addAll() {
        addCalling();
        addMoving();
        addResting();
        if (type_.upgrade && helm_.view().me().techs.contains(helm_.rules()[type_.upgrade].tech)) {
            const Result<Plan> plan = helm_.view().check(order::Upgrade{unit_.id});
            offer({"upgrade", "upgrade", Helm::tr("Upgrade"), Qt::Key_U,
                   Helm::tr("Become a %1 for %2 gold")
                       .arg(helm_.name(type_.upgrade), QString::number(plan ? plan->cost : 0))},
                  order::Upgrade{unit_.id});
        }
        bar_.addStretch();
        const order::Disband disband{unit_.id};
        const QString question = Helm::tr("Give up this %1 for good?").arg(helm_.name(unit_.type));
        offer({"disband", "delete", Helm::tr("Disband"), Qt::Key_Delete,
               Helm::tr("Give the unit up for good")},
              disband, [&helm = helm_, disband, question] {
                  giveIfSure(helm, disband, Helm::tr("Disband"), question);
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

    QAction* add(const Look& look, Deed deed) {
        auto* button = new QToolButton;
        auto* action = new QAction(icon(look.icon, "improvement"), plainCaption(look.text), button);
        action->setShortcut(look.key);
        action->setAutoRepeat(false);
        action->setToolTip(plainTip(
            look.key.isEmpty()
                ? look.tip
                : QString("%1 (%2)").arg(look.tip, look.key.toString(QKeySequence::NativeText))));
        QObject::connect(action, &QAction::triggered, button, std::move(deed));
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

    void offer(const Look& look, const Order& order, Deed instead = {}) {
        QAction* action = add(
            look, instead ? std::move(instead) : [&helm = helm_, order] { helm.give(order); });
        const Result<Plan> plan = helm_.view().check(order);
        action->setEnabled(plan.has_value());
        if (!plan) action->setToolTip(plainTip(helm_.words(plan.error().cause)));
    }

    void offerIfAble(const Look& look, const Order& order) {
        if (helm_.view().check(order)) offer(look, order);
    }

    /// Gives `order` with the name that the person types.
    template <class Named>
    Deed naming(Named order, const QString& question) const {
        return [&helm = helm_, order, question]() mutable {
            bool accepted = false;
            order.name = QInputDialog::getText(QApplication::activeWindow(), question,
                                               Helm::tr("Leave it empty for the usual name."),
                                               QLineEdit::Normal, {}, &accepted)
                             .simplified()
                             .toStdString();
            if (accepted) helm.give(order);
        };
    }

    void addCalling() {
        const Ruleset& rules = helm_.rules();
        if (type_.can(Ability::found_city)) {
            const order::FoundCity found{unit_.id};
            offer({"found_city", "city", Helm::tr("Found city"), Qt::Key_B,
                   Helm::tr("Found a city on this tile")},
                  found);
            offer({"found_named",
                   "design",
                   Helm::tr("Name it…"),
                   {},
                   Helm::tr("Found a city here, under a name of your own")},
                  found, naming(found, Helm::tr("Name the city")));
        }
        QKeySequence first_key = Qt::Key_I;
        for (const ImprovementId id : rules.improvements.ids()) {
            const Result<Plan> plan = helm_.view().check(order::Build{unit_.id, id});
            if (!plan || unit_.job == id) continue;
            const Ground ground = helm_.view().known().ground(unit_.at);
            const bool road = id == rules.road;
            const bool repair = road ? ground.road == Road::pillaged : ground.improvement == id;
            const QString key = qs(rules[id].key);
            offer({"build_" + key, road ? "road" : "improvement-" + key,
                   repair ? Helm::tr("Repair") : helm_.name(id),
                   road ? Qt::Key_R : std::exchange(first_key, {}),
                   QString("%1: %2\n%3")
                       .arg(helm_.name(id), turnsText(plan->turns), lines(facts_of(rules, id)))},
                  order::Build{unit_.id, id});
        }
        if ((type_.great && !type_.can(Ability::lead)) || type_.can(Ability::spread_religion)) {
            const order::UseAbility use{unit_.id};
            const bool founds = type_.can(Ability::found_religion) &&
                                std::ranges::none_of(helm_.view().cities(), &City::holy);
            offer({"use_ability", "ability", founds ? Helm::tr("Found religion") : Helm::tr("Use"),
                   Qt::Key_B, qs(facts_of(rules, unit_.type).back())},
                  use, founds ? naming(use, Helm::tr("Name the religion")) : Deed());
        }
        offerIfAble({"pillage", "pillage", Helm::tr("Pillage"), Qt::Key_P,
                     Helm::tr("Wreck what is built here")},
                    order::Pillage{unit_.id});
    }

    void addMoving() {
        QAction* move =
            add({"move", type_.civilian() ? "move" : "attack",
                 type_.civilian() ? Helm::tr("Move") : Helm::tr("Move/attack"), Qt::Key_V,
                 Helm::tr("Then click a tile. A right click on the map does the same at once")},
                [&helm = helm_] { helm.setAiming(!helm.aiming()); });
        move->setCheckable(true);
        move->setChecked(helm_.aiming());
        if (unit_.role != Role::none) return;
        offerIfAble(
            {"explore", "compass", Helm::tr("Explore"), Qt::Key_E, Helm::tr("Explore by itself")},
            order::Assign{unit_.id, Role::explorer});
        offerIfAble({"automate", "automate", Helm::tr("Automate"), Qt::Key_A,
                     Helm::tr("Improve your land by itself")},
                    order::Assign{unit_.id, Role::worker});
    }

    void addResting() {
        if (unit_.role != Role::none || unit_.job || unit_.destination ||
            unit_.stance != Stance::ready) {
            const bool resting = unit_.stance != Stance::ready;
            offer({"wake", resting ? "wake" : "stop", resting ? Helm::tr("Wake") : Helm::tr("Stop"),
                   Qt::Key_W, Helm::tr("Wait for new orders")},
                  order::Hold{unit_.id});
        }
        const order::Hold fortify{unit_.id, Stance::fortified};
        if (unit_.stance != Stance::fortified) {
            offerIfAble({"fortify", "fortify", Helm::tr("Fortify"), Qt::Key_F,
                         Helm::tr("Dig in and heal until you wake it")},
                        fortify);
        }
        if (unit_.stance == Stance::ready) {
            offer({"sleep", "sleep", Helm::tr("Sleep"), Qt::Key_Z,
                   Helm::tr("Rest until an enemy comes near")},
                  order::Hold{unit_.id, Stance::asleep});
        }
        if (helm_.view().is_idle(unit_)) {
            add({"skip", "skip", Helm::tr("Skip"), Qt::Key_Space, Helm::tr("Do nothing this turn")},
                [&helm = helm_] { helm.skipUnit(); });
        }
    }

    Helm& helm_;
    QBoxLayout& bar_;
    const Unit& unit_;
    const UnitType& type_;
};

void addGarrison(Helm& helm, QBoxLayout& bar, const City& city) {
    for (const Unit* unit :
         {helm.view().known().military(city.at), helm.view().known().civilian(city.at)}) {
        if (!unit) continue;
        auto* card = new Card({.name = "garrison",
                               .icon = icon(iconName(helm.rules(), {unit->type})),
                               .title = helm.name(unit->type),
                               .detail = activityOf(helm, *unit)},
                              [&helm, id = unit->id] { helm.select(id); });
        card->setFixedWidth(170);
        bar.addWidget(card);
    }
    bar.addWidget(
        makeLabel(helm.view().targets(city).empty()
                      ? Helm::tr("Click a tile to lock a citizen to it, or a priced one to buy it.")
                      : Helm::tr("An enemy is in range: click it to bombard."),
                  Tone::dim),
        1);
}

}  // namespace

QWidget* makeUnitBar(Helm& helm) {
    return new Pane(helm, "unit_bar", Pane::Form::bar, [&helm](QBoxLayout& bar) {
        // Always as high, so that the map never moves under the pointer.
        bar.addStrut(2 * QFontMetrics(QApplication::font()).height() + 30);
        bar.setSpacing(4);
        if (const Unit* unit = helm.unit()) {
            bar.addWidget(unitCard(helm, *unit));
            helm.mayOrder() ? Commands(helm, bar, *unit).addAll() : bar.addStretch();
        } else if (const City* city = helm.city()) {
            addGarrison(helm, bar, *city);
        } else {
            bar.addWidget(makeLabel(
                helm.mayOrder()
                    ? Helm::tr("Click a unit or a city. Drag with the right button to look around.")
                    : QString(),
                Tone::dim));
        }
    });
}

}  // namespace hexmarch::play
