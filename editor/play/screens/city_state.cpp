#include "editor/play/screens/city_state.h"

#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include "core/view/seat_city_states.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/explaining.h"

namespace hexmarch::play {
namespace {

QString pointsText(Hundredths points) {
    return qs(decimal_text(points.count, 2)).replace('-', "−");
}

QString favourText(const SeatView& view, const CityStateTie& tie) {
    constexpr std::array names{"Neutral", "Friends", "Allies"};
    return PlayController::tr(view.is_enemy(tie.with) ? "At war" : names.at(index_of(tie.favour)));
}

QString lastingText(Favour favour, std::optional<int> turns) {
    if (favour == Favour::neutral) return {};
    const QString rank =
        favour == Favour::allied ? PlayController::tr("Allies") : PlayController::tr("Friends");
    return turns ? PlayController::tr("%1 for %2").arg(rank, turnsText(turns))
                 : PlayController::tr("%1 for good").arg(rank);
}

QString giftText(const GoldGift& gift) {
    QStringList parts{PlayController::tr("+%1 influence").arg(qs(gift.influence.value_text())),
                      lastingText(gift.wins, gift.lasts)};
    parts.removeAll({});
    return parts.join(". ");
}

class CityStatePage {
public:
    CityStatePage(PlayController& controller, QBoxLayout& column, PlayerId id)
        : controller_(controller),
          view_(controller.view()),
          column_(column),
          id_(id),
          report_(city_state_report(view_, id)) {}

    void addAll(const std::function<void(Order)>& consider) {
        addHead(consider);
        addInfluence();
        addFavours();
        addQuest();
        if (!view_.is_enemy(id_)) addGifts();
    }

private:
    static QString tr(const char* text) { return PlayController::tr(text); }

    Callback showing(Tile place) const {
        return [&controller = controller_, place] {
            controller.show(Screen::map);
            controller.lookAt(place);
        };
    }

    QString patronsText() const {
        const auto named = [this](PlayerId id) {
            return id == view_.player() ? tr("you") : controller_.name(id);
        };
        QStringList facts{qs(view_.kind_of(id_).name) + '.'};
        if (report_.ally == view_.player()) {
            facts << tr("You are its ally, and it joins your wars.");
        } else if (report_.ally) {
            facts << tr("Its ally is %1, with %2 influence.")
                         .arg(named(report_.ally), pointsText(report_.allys_influence));
        } else {
            facts << (report_.has_unmet_ally ? tr("Its ally is a people that you have not met.")
                                             : tr("It has no ally that you know of."));
        }
        QStringList protectors;
        for (const PlayerId id : report_.protectors) protectors << named(id);
        if (!protectors.empty()) facts << tr("Protected by %1.").arg(protectors.join(", "));
        return facts.join(' ');
    }

    void addPledge(QBoxLayout& row) {
        const InfluenceRules& rules = view_.rules().influence;
        const order::Protect pledge{id_, report_.tie.protects};
        row.addWidget(orderButton(
            controller_, pledge.withdraw ? "withdraw_pledge" : "protect", "fortify",
            pledge.withdraw ? tr("Withdraw protection") : tr("Pledge to protect"), pledge,
            pledge.withdraw
                ? tr("You no longer go to war with whoever attacks it")
                : tr("You go to war with whoever attacks it, and your influence comes to rest at "
                     "%1. The pledge holds for at least %2.")
                      .arg(QString::number(rules.protected_rest), turnsText(rules.pledge_turns))));
    }

    void addHead(const std::function<void(Order)>& consider) {
        column_.addWidget(titleLabel(controller_.name(id_), 13));
        QLabel* patrons = makeLabel(patronsText(), Tone::dim);
        patrons->setObjectName("patrons");
        column_.addWidget(patrons);
        QBoxLayout& row = addCrosswise(column_);
        if (report_.city)
            row.addWidget(
                pushButton("show_city_state", "watch", tr("Show"), showing(report_.city)));
        if (!view_.is_enemy(id_)) {
            addPledge(row);
            row.addWidget(pushButton(
                "war", "attack", tr("Declare war…"),
                [consider, team = view_.team_of(id_)] { consider(order::DeclareWar{team}); }));
        }
        row.addStretch();
    }

    void addInfluence() {
        const Hundredths drift{report_.drift.value};
        const bool contested = report_.ally && report_.ally != view_.player() &&
                               report_.allys_influence < report_.allies_at;
        const QString limits =
            contested ? tr("Friends at %1, allies above %2") : tr("Friends at %1, allies at %2");
        QStringList facts{
            limits.arg(pointsText(report_.friends_at),
                       pointsText(contested ? report_.allys_influence : report_.allies_at)),
            drift.count == 0 ? tr("It does not drift")
                             : tr("%1%2 a turn").arg(drift.count > 0 ? "+" : "", pointsText(drift)),
            lastingText(report_.tie.favour, report_.lasts)};
        facts.removeAll({});
        column_.addWidget(
            figureCard({.name = "influence",
                        .icon = icon("city_state"),
                        .title = tr("Influence %1").arg(pointsText(report_.tie.influence)),
                        .corner = favourText(view_, report_.tie),
                        .detail = facts.join(". "),
                        .progress = share(report_.tie.influence.count, report_.allies_at.count),
                        .mood = view_.is_enemy(id_) ? Mood::alert : Mood::plain,
                        .tip = tr("Click for what moves it each turn")},
                       [drift = report_.drift] { return std::vector{headline(drift)}; }));
    }

    void addFavours() {
        QBoxLayout& row = addCrosswise(column_);
        const auto add = [&](Favour favour, const QString& title, const Facts& facts) {
            if (facts.empty()) return;
            const bool held = report_.tie.favour >= favour;
            row.addWidget(new Card({.name = "gives_" + qs(key_of(favour)),
                                    .title = title,
                                    .corner = held ? tr("Yours") : QString(),
                                    .detail = lines(facts),
                                    .mood = held ? Mood::done : Mood::plain}),
                          1);
        };
        add(Favour::friendly, tr("Its friends get"), report_.for_friends);
        add(Favour::allied, tr("Its ally also gets"), report_.for_ally);
    }

    void addQuest() {
        if (!report_.quest) return;
        const QuestReport& quest = *report_.quest;
        addHeading(column_, tr("Its quest"));
        QString detail = tr("Open until %1.").arg(turnText(view_, quest.until));
        if (quest.place) detail += tr(" Click to see the place.");
        column_.addWidget(new Card({.name = "quest",
                                    .icon = icon("objective"),
                                    .title = sentence(quest.words),
                                    .corner = tr("+%1 influence").arg(quest.reward),
                                    .detail = detail},
                                   quest.place ? showing(quest.place) : Callback()));
    }

    void addGifts() {
        addHeading(column_, tr("Gifts"));
        QBoxLayout& row = addCrosswise(column_);
        for (const GoldGift& gift : report_.gifts) {
            const bool keeps = gift.wins == report_.tie.favour;
            const bool allies = gift.wins == Favour::allied;
            const QString title = keeps    ? (allies ? tr("To stay allies") : tr("To stay friends"))
                                  : allies ? tr("To be allies")
                                           : tr("To be friends");
            row.addWidget(orderCard(controller_,
                                    {.name = keeps ? "gift_more" : "gift_" + qs(key_of(gift.wins)),
                                     .icon = icon("gold"),
                                     .title = title,
                                     .corner = tr("%1 gold").arg(gift.order.gold),
                                     .detail = giftText(gift),
                                     .tip = figureText(gift.influence)},
                                    gift.order),
                          1);
        }
        addAnyGift(addCrosswise(column_));
        column_.addWidget(makeLabel(tr("You also gain influence by giving it a soldier who stands "
                                       "on its land, and by killing barbarians near its city."),
                                    Tone::dim));
    }

    void addAnyGift(QBoxLayout& row) {
        const int least = view_.rules().influence.gold_per_point;
        auto* gold = new QSpinBox;
        gold->setObjectName("gift_gold");
        gold->setRange(least, std::max(least, view_.me().gold));
        gold->setSingleStep(least);
        gold->setSuffix(tr(" gold"));
        QLabel* gain = makeLabel({}, Tone::dim);
        gain->setObjectName("gift_gain");
        QPushButton* give =
            pushButton("give_any", "gift", tr("Give"), [&controller = controller_, id = id_, gold] {
                controller.give(order::GiveGold{id, gold->value()});
            });
        const auto follow = [&controller = controller_, id = id_, gain, give](int amount) {
            const GoldGift gift = gold_gift(controller.view(), id, amount);
            const Allowed<Plan> plan = controller.view().check(gift.order);
            gain->setText(plan ? giftText(gift) : controller.words(plan.error()));
            gain->setToolTip(plainTip(figureText(gift.influence)));
            give->setEnabled(plan.has_value());
        };
        follow(gold->value());
        QObject::connect(gold, &QSpinBox::valueChanged, gain, follow);
        row.addWidget(gold);
        row.addWidget(give);
        row.addWidget(gain, 1);
    }

    PlayController& controller_;
    const SeatView& view_;
    QBoxLayout& column_;
    PlayerId id_;
    CityStateReport report_;
};

}  // namespace

Card* cityStateCard(PlayController& controller, PlayerId city_state, bool chosen) {
    const SeatView& view = controller.view();
    const CityStateReport report = city_state_report(view, city_state);
    return new Card(
        {.name = "rival_" + qs(view.board().players[city_state].key),
         .icon = colorIcon(colorOf(view.board(), city_state)),
         .title = controller.name(city_state),
         .corner = report.quest ? PlayController::tr("Quest") : QString(),
         .detail = PlayController::tr("%1\n%2, influence %3")
                       .arg(qs(view.kind_of(city_state).name), favourText(view, report.tie),
                            pointsText(report.tie.influence)),
         .mood = chosen                                 ? Mood::chosen
                 : view.is_enemy(city_state)            ? Mood::alert
                 : report.tie.favour != Favour::neutral ? Mood::done
                                                        : Mood::plain},
        [&controller, city_state] { controller.showRival(city_state); });
}

void addCityState(PlayController& controller, QBoxLayout& column, PlayerId city_state,
                  const std::function<void(Order)>& consider) {
    CityStatePage(controller, column, city_state).addAll(consider);
}

}  // namespace hexmarch::play
