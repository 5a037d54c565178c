#include "editor/design/rules/model/rule_field.h"

#include <map>

#include <QObject>

#include "editor/design/rules/model/describe.h"

namespace hexmarch::rules_editor {
namespace {

/// Better captions for keys that mean the same wherever they stand.
QString captionOfKey(std::string_view key) {
    static const std::map<std::string_view, QString> captions{
        {"available", QObject::tr("When it is available")},
        {"color", QObject::tr("Colour")},
        {"defense", QObject::tr("Defence")},
        {"first_finder", QObject::tr("For the first finder")},
        {"for_ally", QObject::tr("For its ally")},
        {"for_friends", QObject::tr("For its friends")},
        {"is", QObject::tr("Circumstances")},
        {"lost", QObject::tr("Lost on import")},
        {"op", QObject::tr("How")},
        {"start", QObject::tr("A world that starts in this era")},
        {"stat", QObject::tr("Changes")}};
    const auto found = captions.find(key);
    return found == captions.end() ? titled(key) : found->second;
}

QString captionOfRequirement(std::string_view kind) {
    static const std::map<std::string_view, QString> captions{
        {"circumstance", QObject::tr("A circumstance")},
        {"tech", QObject::tr("Empire: knows a tech")},
        {"era", QObject::tr("Empire: has reached an era")},
        {"civilization", QObject::tr("Empire: is a civilization")},
        {"policies", QObject::tr("Empire: has policies")},
        {"cities", QObject::tr("Empire: has cities")},
        {"buildings", QObject::tr("Empire: has buildings")},
        {"every_city_has", QObject::tr("Empire: has a building in every city")},
        {"resource", QObject::tr("Empire: has a resource to spare")},
        {"happiness", QObject::tr("Empire: has happiness")},
        {"gold", QObject::tr("Empire: has gold")},
        {"approval", QObject::tr("Empire: has a group's approval")},
        {"followers", QObject::tr("Empire: its religion has cities")},
        {"friendly_city_states", QObject::tr("Empire: has friendly city-states")},
        {"ruler_trait", QObject::tr("Ruler: has a trait")},
        {"ruler_age", QObject::tr("Ruler: has reached an age")},
        {"discontent", QObject::tr("City: has discontent")},
        {"foreigners", QObject::tr("City: has a percentage of foreigners")},
        {"dissenters", QObject::tr("City: has a percentage of dissenters")},
        {"turn", QObject::tr("Game: has reached a turn")},
        {"victory", QObject::tr("Game: allows a victory")},
        {"city_has", QObject::tr("City: has buildings")},
        {"citizens", QObject::tr("City: has citizens")},
        {"specialists", QObject::tr("City: has specialists")},
        {"older_cities", QObject::tr("City: has older cities before it")},
        {"item", QObject::tr("City: builds or buys a building")},
        {"unit_group", QObject::tr("Unit: is in a group")},
        {"promotion", QObject::tr("Unit: has a promotion")},
        {"health", QObject::tr("Unit: has health")},
        {"friends_near", QObject::tr("Unit: has friends near")},
        {"other_group", QObject::tr("Other unit: is in a group")},
        {"other_promotion", QObject::tr("Other unit: has a promotion")},
        {"tile", QObject::tr("Tile: is of a kind")},
        {"tiles_near", QObject::tr("Tile: has a kind of tile near")}};
    const auto found = captions.find(kind);
    return found == captions.end() ? titled(kind) : found->second;
}

}  // namespace

QString statCaption(Stat stat) {
    const QString words = qs(spaced(key_of(stat)));
    if (is_gift(stat)) return QObject::tr("Once: %1").arg(words);
    if (is_of_tile(stat)) return QObject::tr("Tile: %1").arg(qs(stat_words(stat)));
    if (stat >= Stat::strength) return QObject::tr("Unit: %1").arg(words);
    return (stat > Stat::happiness ? QObject::tr("Empire: %1") : QObject::tr("City: %1"))
        .arg(words);
}

RuleField captionedField(const FieldInfo& info) {
    return {.key = std::string(info.key),
            .label = info.label.empty() ? captionOfKey(info.key) : qs(info.label),
            .help = qs(info.help),
            .min = info.min,
            .max = info.max,
            .required = info.required};
}

const RuleFields& effectFields() {
    static const RuleFields fields = describeFields<Effect>();
    return fields;
}

const RuleFields& tileFilterFields() {
    static const RuleFields fields = describeFields<TileFilter>();
    return fields;
}

const RuleFields& requirementKinds() {
    static const RuleFields kinds = [] {
        RuleFields all;
        boost::mp11::mp_for_each<Requirement>([&]<class Kind>(const Kind&) {
            all.push_back({.key = std::string(Kind::kind),
                           .label = captionOfRequirement(Kind::kind),
                           .kind = RuleKind::record,
                           .parts = describeFields<Kind>()});
        });
        return all;
    }();
    return kinds;
}

}  // namespace hexmarch::rules_editor
