#include "editor/design/rules/entry_hints.h"

#include <set>

#include <QObject>

#include "editor/kit/text.h"

namespace hexmarch::rules_editor {
namespace {

template <class I, class T>
void listUniques(QStringList& names, const Roster<I, T>& roster, CivilizationId owner) {
    for (const T& entry : roster) {
        if (entry.unique_to != owner) continue;
        names << (entry.replaces ? QObject::tr("%1 in place of %2")
                                       .arg(qs(entry.name), qs(roster[entry.replaces].name))
                                 : qs(entry.name));
    }
}

template <class I, class T>
void listUnlocked(QStringList& names, const Roster<I, T>& roster, TechId tech) {
    for (const T& entry : roster) {
        if (entry.tech == tech) names << qs(entry.name);
    }
}

}  // namespace

bool refineEntryField(Field& field, const Ruleset& rules, const EntryRef& entry) {
    const std::string& key = field.key;
    if (key == "unique_to") field.nothing = QObject::tr("No civilization: all can have it");
    if (key == "replaces") field.nothing = QObject::tr("Nothing");
    if (key.starts_with("model.")) field.nothing = QObject::tr("As suits the unit");
    if (key == "loot") field.nothing = QObject::tr("The usual");
    if (key == "era") field.nothing.clear();
    if (key == "needs" || key == "replaces" || key == "upgrade" || key == "tree")
        std::erase_if(field.choices, [&](const Choice& choice) { return choice.key == entry.id; });
    if (key == "tree") {
        field.nothing = QObject::tr("None: it opens a tree of its own");
        std::erase_if(field.choices, [&](const Choice& choice) {
            return static_cast<bool>(rules[rules.policies.find(choice.key)].tree);
        });
    }
    if (key == "category") {
        std::set<std::string> categories;
        for (const Civic& civic : rules.civics) categories.insert(civic.category);
        for (const std::string& name : categories) field.choices.push_back({name, qs(name)});
    }
    if (entry.table == "city_states" && key == "kind") {
        std::erase_if(field.choices, [&](const Choice& choice) {
            return !rules[rules.player_kinds.find(choice.key)].minor;
        });
    }
    if (key == "for_friends" || key == "for_ally" || key == "unit_rate")
        return rules[rules.player_kinds.find(entry.id)].minor;
    if (key == "speed" || key == "speeds") return !rules.pace.speeds.empty();
    if (key == "for_sale" && entry.table == "wonders") return false;
    return key != "lost" || field.value != Value::List();
}

QString remarkOn(const Ruleset& rules, const EntryRef& entry) {
    if (entry.isConstants() && entry.id == "pace" && rules.pace.speeds.empty())
        return QObject::tr("These rules have only one speed.");
    if (entry.table == "city_states")
        return QObject::tr("What it gives is set in its kind, under Kinds of player.");
    if (entry.table == "natural_wonders" && rules[rules.features.find(entry.id)].terrains.empty())
        return QObject::tr("For new worlds to have it, choose what it stands on.");
    QStringList names;
    if (entry.table == "civilizations") {
        const CivilizationId owner = rules.civilizations.find(entry.id);
        listUniques(names, rules.units, owner);
        listUniques(names, rules.buildings, owner);
        listUniques(names, rules.improvements, owner);
        return names.empty() ? QObject::tr(
                                   "To give it a unit, building or improvement of its own, "
                                   "set “Unique to” there.")
                             : QObject::tr("Its own: %1.").arg(names.join(", "));
    }
    if (entry.table == "techs") {
        const TechId tech = rules.techs.find(entry.id);
        listUnlocked(names, rules.units, tech);
        listUnlocked(names, rules.buildings, tech);
        listUnlocked(names, rules.improvements, tech);
        listUnlocked(names, rules.civics, tech);
        return names.empty()
                   ? QObject::tr("To have it unlock a unit, building or wonder, set “Tech” there.")
                   : QObject::tr("It unlocks %1.").arg(names.join(", "));
    }
    if (entry.table != "eras") return {};
    for (const Tech& tech : rules.techs) {
        if (rules[tech.era].key == entry.id) names << qs(tech.name);
    }
    return names.empty() ? QObject::tr("No tech is of this era yet. Set “Era” in a tech.")
                         : QObject::tr("Its techs: %1.").arg(names.join(", "));
}

}  // namespace hexmarch::rules_editor
