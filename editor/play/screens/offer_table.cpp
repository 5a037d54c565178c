#include "editor/play/screens/offer_table.h"

#include "editor/kit/entry_icons.h"
#include "editor/kit/text.h"

namespace hexmarch::play {
namespace {

constexpr int most_gold = 9999;
constexpr int most_of_a_resource = 8;

Face meansFace(const SeatView& view, const QString& name, const Wares& wares) {
    if (!view.rules().diplomacy.embassy_shows_goods) return {};
    return noteFace(wares.gold ? tr("To spare: %1 gold").arg(*wares.gold)
                               : tr("An embassy with them would show their gold and spare goods."),
                    name);
}

}  // namespace

Face OfferTable::toggle(Face face, bool on, Change change) const {
    face.mood = chosenIf(on);
    face.action = [amend = amend_, change = std::move(change)] { amend(change); };
    return face;
}

Faces OfferTable::clauses() const {
    constexpr std::array<const char*, enum_values<Treaty>.size()> meanings{
        "Civilians and scouts may cross each other's land", "All units may cross each other's land",
        "Each goes to war with whoever attacks the other"};
    const Relation& relation = view_.relation_with(rival_);
    Faces faces;
    for (const Treaty treaty : enum_values<Treaty>) {
        if (relation.has(treaty)) continue;
        const bool on = terms_.treaties.contains(treaty);
        faces.push_back(toggle({.name = qs(key_of(treaty)),
                                .title = titled(key_of(treaty)),
                                .tip = tr(meanings.at(index_of(treaty)))},
                               on, [=](Terms& terms) { terms.treaties.set(treaty, !on); }));
    }
    if (!relation.permanent) {
        faces.push_back(toggle({.name = "permanent",
                                .title = tr("Peace for ever"),
                                .tip = tr("Neither can ever declare war on the other")},
                               terms_.permanent,
                               [](Terms& terms) { terms.permanent = !terms.permanent; }));
    }
    if (terms_.give.submission || terms_.take.submission) {
        faces.push_back(toggle({.name = "puppet", .title = tr("The vassal can never leave")},
                               terms_.puppet, [](Terms& terms) { terms.puppet = !terms.puppet; }));
    }
    return faces;
}

Faces OfferTable::statehoodFaces(const QString& prefix, Goods Terms::*giver) const {
    const Relation& relation = view_.relation_with(rival_);
    const Goods& goods = terms_.*giver;
    Faces faces;
    if (!relation.embassies.contains(giver == &Terms::give ? view_.team_of(rival_)
                                                           : view_.me().team)) {
        const QString shows = view_.rules().diplomacy.embassy_shows_goods
                                  ? tr("It shows the host's capital, gold and spare goods")
                                  : tr("It shows the host's capital");
        faces.push_back(toggle({.name = prefix + "embassy",
                                .icon = "treaty",
                                .title = tr("Embassy"),
                                .tip = tr("%1, and adds to a treaty's diffusion").arg(shows)},
                               goods.embassy, [giver](Terms& terms) {
                                   (terms.*giver).embassy = !(terms.*giver).embassy;
                               }));
    }
    if (!relation.vassal) {
        faces.push_back(toggle({.name = prefix + "submission",
                                .icon = "court",
                                .title = tr("Submission"),
                                .tip = tr("The giver becomes the other's vassal")},
                               goods.submission, [giver](Terms& terms) {
                                   (terms.*giver).submission = !(terms.*giver).submission;
                                   terms.puppet = false;
                               }));
    }
    return faces;
}

Faces OfferTable::wareFaces(const QString& prefix, Goods Terms::*giver, const Wares& wares) const {
    const Ruleset& rules = view_.rules();
    const Goods& goods = terms_.*giver;
    Faces faces = statehoodFaces(prefix, giver);
    for (const auto& [resource, spare] : wares.resources) {
        const ResourceId id = resource;
        const int count = value_at(goods.resources, id);
        const int most =
            std::min(spare, rules[id].kind == ResourceKind::luxury ? 1 : most_of_a_resource);
        Face face{
            .name = prefix + qs(rules[id].key),
            .icon = iconName(rules[id].icon, "resource"),
            .title = (count > 1 ? QString("%1 × ").arg(count) : QString()) + qs(rules[id].name),
            .tip =
                most > 1 ? tr("Each click adds one, and the last takes all out again") : QString()};
        if (wares.gold) face.tip = (tr("%1 to spare").arg(spare) + '\n' + face.tip).trimmed();
        faces.push_back(toggle(face, count > 0, [=](Terms& terms) {
            if (++(terms.*giver).resources[id] > most) (terms.*giver).resources.erase(id);
        }));
    }
    for (const TechId id : wares.techs) {
        const bool on = goods.techs.contains(id);
        faces.push_back(toggle({.name = prefix + qs(rules[id].key),
                                .icon = iconName(rules[id].icon, "science"),
                                .title = qs(rules[id].name)},
                               on, [=](Terms& terms) { (terms.*giver).techs.set(id, !on); }));
    }
    for (const CityWare& city : wares.cities) {
        faces.push_back(toggle(
            {.name = prefix + "city_" + qs(city.name), .icon = "city", .title = qs(city.name)},
            std::ranges::count(goods.cities, city.at) > 0, [giver, at = city.at](Terms& terms) {
                std::vector<Tile>& cities = (terms.*giver).cities;
                if (std::erase(cities, at) == 0) cities.push_back(at);
            }));
    }
    return faces;
}

OfferSide OfferTable::side(Goods Terms::*giver) const {
    const bool ours = giver == &Terms::give;
    const QString prefix = ours ? "give_" : "take_";
    const Wares wares = ours ? wares_for(view_, rival_) : wares_of(view_, rival_);
    const auto amount = [&](const QString& name, const QString& title, int Goods::*member,
                            NumberRange range) {
        return numberField({.name = prefix + name, .title = title}, terms_.*giver.*member, range,
                           [amend = amend_, giver, member](int number) {
                               amend([=](Terms& terms) { terms.*giver.*member = number; });
                           });
    };
    return {listed(Fields{
                amount("gold", tr("Gold"), &Goods::gold, {0, wares.gold.value_or(most_gold), 10}),
                amount("gold_per_turn", tr("A turn"), &Goods::gold_per_turn, {0, most_gold})}),
            listed(wareFaces(prefix, giver, wares)), meansFace(view_, prefix + "means", wares)};
}

}  // namespace hexmarch::play
