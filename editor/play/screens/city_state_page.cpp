#include "editor/play/screens/city_state_page.h"

#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"

namespace hexmarch::play {
namespace {

QString pointsText(Hundredths points) {
    return qs(decimal_text(points.count, 2)).replace('-', "−");
}

QString lastingText(Favour favour, std::optional<int> turns) {
    if (favour == Favour::neutral) return {};
    const QString rank = favour == Favour::allied ? tr("Allies") : tr("Friends");
    return turns ? tr("%1 for %2").arg(rank, turnsText(turns)) : tr("%1 for good").arg(rank);
}

Face giftFace(const QString& name, const QString& title, const GoldGift& gift) {
    QStringList parts{tr("+%1 influence").arg(qs(gift.influence.value_text())),
                      lastingText(gift.wins, gift.lasts)};
    parts.removeAll({});
    return {.name = name,
            .icon = "gift",
            .title = title,
            .corner = tr("%1 gold").arg(gift.order.gold),
            .detail = parts.join(". "),
            .tip = figureText(gift.influence)};
}

}  // namespace

QString CityStatePage::favourText() const {
    constexpr std::array names{"Neutral", "Friends", "Allies"};
    return tr(view_.is_enemy(id_) ? "At war" : names.at(index_of(report_.tie.favour)));
}

Face CityStatePage::entry() const {
    Face face = emblemFace(view_, id_);
    face.corner = report_.quest ? tr("Quest") : QString();
    face.detail = tr("%1. %2").arg(qs(view_.kind_of(id_).name), favourText());
    face.mood = view_.is_enemy(id_)                     ? Mood::alert
                : report_.tie.favour != Favour::neutral ? Mood::done
                                                        : Mood::plain;
    return face;
}

QString CityStatePage::patronsText() const {
    const auto named = [this](PlayerId id) {
        return id == view_.player() ? tr("you") : controller_.name(id);
    };
    QStringList facts;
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

Faces CityStatePage::buttons() const {
    Faces faces;
    if (report_.city) {
        faces.push_back(withPlace(controller_,
                                  {.name = "show_city_state", .icon = "watch", .title = tr("Show")},
                                  report_.city));
    }
    if (view_.is_enemy(id_)) return faces;
    const InfluenceRules& rules = view_.rules().influence;
    const order::Protect pledge{id_, report_.tie.protects};
    faces.push_back(withOrder(
        controller_,
        {.name = pledge.withdraw ? "withdraw_pledge" : "protect",
         .icon = "fortify",
         .title = pledge.withdraw ? tr("Withdraw protection") : tr("Pledge to protect"),
         .tip =
             pledge.withdraw
                 ? tr("You no longer go to war with whoever attacks it")
                 : tr("You go to war with whoever attacks it, and your influence comes to rest "
                      "at %1. The pledge holds for at least %2.")
                       .arg(QString::number(rules.protected_rest), turnsText(rules.pledge_turns))},
        pledge));
    return faces;
}

Face CityStatePage::influenceFace() const {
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
    return withFigure(
        controller_,
        {.name = "influence",
         .title = tr("Influence %1").arg(pointsText(report_.tie.influence)),
         .corner = favourText(),
         .detail = facts.join(". "),
         .progress = std::max(0.0, share(report_.tie.influence.count, report_.allies_at.count)),
         .mood = view_.is_enemy(id_) ? Mood::alert : Mood::plain,
         .tip = tr("Click for what moves it each turn")},
        report_.drift);
}

Faces CityStatePage::standing() const {
    Faces faces{influenceFace()};
    const auto add = [&](Favour favour, const QString& title, const Facts& facts) {
        if (facts.empty()) return;
        const bool held = report_.tie.favour >= favour;
        faces.push_back({.name = "gives_" + qs(key_of(favour)),
                         .title = title,
                         .corner = held ? tr("Yours") : QString(),
                         .detail = lines(facts),
                         .mood = held ? Mood::done : Mood::plain});
    };
    add(Favour::friendly, tr("Its friends get"), report_.for_friends);
    add(Favour::allied, tr("Its ally also gets"), report_.for_ally);
    if (!report_.quest) return faces;
    const QuestReport& quest = *report_.quest;
    faces.push_back(headingFace(tr("Its quest")));
    faces.push_back(withPlace(
        controller_,
        {.name = "quest",
         .icon = "objective",
         .title = sentence(quest.words),
         .detail =
             tr("For %1 influence, until %2.").arg(quest.reward).arg(turnText(view_, quest.until)),
         .tip = quest.place ? tr("Click to see the place") : QString()},
        quest.place));
    return faces;
}

Fields CityStatePage::gifts(int gold, const std::function<void(int)>& set_gold) const {
    if (view_.is_enemy(id_)) return {};
    Fields fields{cardField(headingFace(tr("Gifts")))};
    for (const GoldGift& gift : report_.gifts) {
        const bool keeps = gift.wins == report_.tie.favour;
        const bool allies = gift.wins == Favour::allied;
        const QString title = keeps    ? (allies ? tr("To stay allies") : tr("To stay friends"))
                              : allies ? tr("To be allies")
                                       : tr("To be friends");
        const QString name = keeps ? "gift_more" : "gift_" + qs(key_of(gift.wins));
        fields.push_back(
            cardField(withOrder(controller_, giftFace(name, title, gift), gift.order)));
    }
    const int least = view_.rules().influence.gold_per_point;
    const GoldGift any = gold_gift(view_, id_, std::max(least, gold));
    fields.push_back(numberField({.name = "gift_gold", .title = tr("Any other sum")},
                                 any.order.gold, {least, view_.me().gold, least}, set_gold,
                                 tr("gold")));
    fields.push_back(
        cardField(withOrder(controller_, giftFace("give_any", tr("Give that"), any), any.order)));
    fields.push_back(
        cardField(noteFace(tr("You also gain influence by giving it a soldier who stands on "
                              "its land, and by killing barbarians near its city."))));
    return fields;
}

Face CityStatePage::aggression() const {
    const InfluenceRules& rules = view_.rules().influence;
    return {.name = "aggression",
            .icon = "city_state",
            .detail = tr("Your influence with it would fall to %1, and by %2 with every other "
                         "city-state that you have met")
                          .arg(signedText(rules.least), QString::number(rules.aggression)),
            .mood = Mood::alert};
}

}  // namespace hexmarch::play
