#include "editor/design/rules/model/tables.h"

#include <map>

#include <QObject>

#include "core/rules/sections.h"
#include "editor/design/rules/model/describe.h"
#include "editor/kit/entry_icons.h"

namespace hexmarch::rules_editor {
namespace {

template <class T>
Value statedInFull(const T& value, const Ruleset& rules) {
    if constexpr (Described<T>) {
        Value object = Value::object();
        for_each_field<T>([&](const FieldInfo& info, auto member) {
            Value part = statedInFull(value.*member, rules);
            if (!part.is_null()) object[info.key] = std::move(part);
        });
        return object;
    } else if constexpr (requires { requires Described<typename T::mapped_type>; }) {
        Value object = Value::object();
        for (const auto& [key, part] : value) object[key_of(key)] = statedInFull(part, rules);
        return object;
    } else {
        return encode(value, rules);
    }
}

template <class Entry>
EntryLine lineFor(const Ruleset& rules, std::string_view table, const Entry& entry) {
    EntryLine line{.entry = {std::string(table), entry.key}, .name = qs(entry.name)};
    line.picture = iconName(icon_of(entry), headingOf(table).picture);
    if constexpr (std::same_as<Entry, UnitType>) line.picture = iconName(entry);
    if constexpr (std::same_as<Entry, Improvement>) {
        if (entry.road || entry.model != WorksModel::workshop)
            line.picture = iconName(entry.icon,
                                    entry.road ? "road" : "improvement-" + qs(key_of(entry.model)));
    }
    if constexpr (std::same_as<Entry, Feature>)
        line.picture = entry.wonder ? "natural-" + qs(key_of(entry.model))
                                    : "feature-" + qs(key_of(entry.growth));
    if constexpr (std::same_as<Entry, Belief>) line.note = titled(key_of(entry.kind));
    if constexpr (std::same_as<Entry, CityState>) line.note = titled(rules[entry.kind].key);
    if constexpr (std::same_as<Entry, Dilemma>) {
        if (entry.cause != DilemmaCause::any_turn) line.note = titled(key_of(entry.cause));
    }
    if constexpr (requires { entry.color; }) {
        if (!icon_of(entry)) line.color = QColor(qs(entry.color));
    }
    if constexpr (requires { entry.unique_to; }) {
        if (entry.unique_to) line.note = qs(rules[entry.unique_to].name);
    }
    if constexpr (std::same_as<Entry, Tech>) line.note = qs(rules[entry.era].name);
    if constexpr (std::same_as<Entry, Civic>) line.note = titled(entry.category);
    if constexpr (std::same_as<Entry, Policy>)
        line.note = entry.tree ? qs(rules[entry.tree].name) : QObject::tr("Opens a tree");
    return line;
}

const RuleFields& sectionsOfConstants() {
    static const RuleFields sections = describeFields<Ruleset>();
    return sections;
}

EntryLine lineOfSection(const RuleField& section) {
    return {.entry = {std::string(constants_table), section.key},
            .name = section.label,
            .picture = headingOf(constants_table).picture};
}

/// Features and natural wonders share one record, of which each uses a part.
void suitToTable(RuleFields& fields, std::string_view table) {
    const auto leave_out = [&](std::initializer_list<std::string_view> keys) {
        std::erase_if(fields, [&](const RuleField& field) {
            return std::ranges::count(keys, field.key) > 0;
        });
    };
    if (table == "features") leave_out({"model", "effects", "first_finder", "blessing"});
    if (table == "natural_wonders") {
        leave_out({"growth", "cleared_with", "clear_turns", "clear_production"});
        std::ranges::find(fields, "terrains", &RuleField::key)->label = QObject::tr("Stands on");
    }
    if (table == "dilemmas")
        std::ranges::find(fields, "text", &RuleField::key)->kind = RuleKind::paragraph;
}

Value statedAsIs(const Ruleset& rules, const EntryRef& entry) {
    Value stated;
    for_each_field<Ruleset>([&](const FieldInfo& info, auto section) {
        if (entry.isConstants() && info.key == entry.id)
            stated = statedInFull(rules.*section, rules);
    });
    for_each_table(rules, [&](std::string_view table, const auto& roster) {
        if (table == entry.table) stated = statedInFull(roster[roster.find(entry.id)], rules);
    });
    return stated;
}

QString allCaptions(const RuleField& field) {
    QString captions = field.label;
    for (const RuleField& part : field.parts) captions += ' ' + allCaptions(part);
    return captions;
}

}  // namespace

const std::vector<TableHeading>& tableHeadings() {
    static const std::vector<TableHeading> headings = [] {
        std::vector<TableHeading> all{
            {"units", QObject::tr("Units"), QObject::tr("unit"), "unit"},
            {"promotions", QObject::tr("Promotions"), QObject::tr("promotion"), "promote"},
            {"unit_groups", QObject::tr("Unit groups"), QObject::tr("unit group"), "strength"},
            {"buildings", QObject::tr("Buildings"), QObject::tr("building"), "city"},
            {"wonders", QObject::tr("Wonders"), QObject::tr("wonder"), "wonder"},
            {"specialists", QObject::tr("Specialists"), QObject::tr("specialist"), "people"},
            {"eras", QObject::tr("Eras"), QObject::tr("era"), "history"},
            {"techs", QObject::tr("Techs"), QObject::tr("tech"), "science"},
            {"policies", QObject::tr("Policies"), QObject::tr("policy"), "culture"},
            {"civics", QObject::tr("Civics"), QObject::tr("civic"), "treaty"},
            {"civilizations", QObject::tr("Civilizations"), QObject::tr("civilization"),
             "territory"},
            {"traits", QObject::tr("Traits"), QObject::tr("trait"), "ability"},
            {"ruler_traits", QObject::tr("Ruler traits"), QObject::tr("ruler trait"), "court"},
            {"personalities", QObject::tr("Personalities"), QObject::tr("personality"), "advice"},
            {"beliefs", QObject::tr("Beliefs"), QObject::tr("belief"), "faith"},
            {"dilemmas", QObject::tr("Dilemmas"), QObject::tr("dilemma"), "event"},
            {"city_states", QObject::tr("City-states"), QObject::tr("city-state"), "city_state"},
            {"terrains", QObject::tr("Terrains"), QObject::tr("terrain"), "terrain"},
            {"features", QObject::tr("Features"), QObject::tr("feature"), "feature"},
            {"natural_wonders", QObject::tr("Natural wonders"), QObject::tr("natural wonder"),
             "relief-mountain"},
            {"ruin_rewards", QObject::tr("Rewards of ruins"), QObject::tr("reward of ruins"),
             "explore"},
            {"resources", QObject::tr("Resources"), QObject::tr("resource"), "resource"},
            {"improvements", QObject::tr("Improvements"), QObject::tr("improvement"),
             "improvement"},
            {"difficulties", QObject::tr("Difficulties"), QObject::tr("difficulty"), "victory"},
            {"player_kinds", QObject::tr("Kinds of player"), QObject::tr("kind of player"),
             "camp"}};
        for (const std::string_view table : table_names()) {
            if (std::ranges::count(all, table, &TableHeading::key) == 0)
                all.push_back({std::string(table), titled(table), QObject::tr("entry"), "box"});
        }
        all.push_back({std::string(constants_table), QObject::tr("Constants"), {}, "grid"});
        return all;
    }();
    return headings;
}

const TableHeading& headingOf(std::string_view table) {
    return *std::ranges::find(tableHeadings(), table, &TableHeading::key);
}

std::vector<EntryLine> linesOf(const Ruleset& rules, std::string_view table) {
    std::vector<EntryLine> lines;
    if (table == constants_table)
        std::ranges::transform(sectionsOfConstants(), std::back_inserter(lines), lineOfSection);
    for_each_table(rules, [&](std::string_view name, const auto& roster) {
        if (name != table) return;
        for (const auto& entry : roster) {
            if (is_listed_in(table, entry)) lines.push_back(lineFor(rules, table, entry));
        }
    });
    return lines;
}

std::optional<EntryLine> lineOf(const Ruleset& rules, const EntryRef& entry) {
    std::optional<EntryLine> line;
    for (const RuleField& section : sectionsOfConstants()) {
        if (entry.isConstants() && section.key == entry.id) line = lineOfSection(section);
    }
    for_each_table(rules, [&](std::string_view table, const auto& roster) {
        if (table != entry.table) return;
        if (const auto id = roster.find(entry.id); id && is_listed_in(table, roster[id]))
            line = lineFor(rules, table, roster[id]);
    });
    return line;
}

std::vector<EntryLine> searchEntries(const Ruleset& rules, const QString& words) {
    const QStringList wanted = words.simplified().split(' ');
    const auto matches = [&](const QString& text) {
        return std::ranges::all_of(
            wanted, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<EntryLine> found;
    const auto consider = [&](EntryLine line, const QString& more) {
        const QString& title = headingOf(line.entry.table).title;
        if (!matches(QStringList{line.name, line.note, title, more}.join(' '))) return;
        line.note = title;
        found.push_back(std::move(line));
    };
    for_each_table(rules, [&](std::string_view table, const auto& roster) {
        for (const auto& entry : roster) {
            if (!is_listed_in(table, entry)) continue;
            QString does;
            if constexpr (requires { entry.effects; }) {
                for (const Effect& effect : entry.effects)
                    does += ' ' + qs(effect_words(rules, effect));
            }
            consider(lineFor(rules, table, entry), does);
        }
    });
    for (const RuleField& section : sectionsOfConstants())
        consider(lineOfSection(section), allCaptions(section));
    std::ranges::stable_partition(found, [&](const EntryLine& line) { return matches(line.name); });
    return found;
}

const RuleFields& fieldsOfEntry(const EntryRef& entry) {
    static const auto of_tables = [] {
        std::map<std::string_view, RuleFields> all;
        const Ruleset blank;
        for_each_table(blank, [&]<class I, class T>(std::string_view table, const Roster<I, T>&) {
            suitToTable(all[table] = describeFields<T>(), table);
        });
        return all;
    }();
    return entry.isConstants()
               ? std::ranges::find(sectionsOfConstants(), entry.id, &RuleField::key)->parts
               : of_tables.at(entry.table);
}

Value statedEntry(const Ruleset& rules, const EntryRef& entry) {
    const bool scaled =
        rules.pace.percent() != usual_pace && !(entry.isConstants() && entry.id == "pace");
    const Value whole = scaled ? statedAsIs(*atUsualPace(rules), entry) : statedAsIs(rules, entry);
    Value stated = Value::object();
    for (const RuleField& field : fieldsOfEntry(entry)) {
        if (const Value* part = whole.find(field.key)) stated[field.key] = *part;
    }
    return stated;
}

Value patchOfEntry(const EntryRef& entry, Value changes) {
    Value patch;
    (entry.isConstants() ? patch : patch[entry.table])[entry.id] = std::move(changes);
    return patch;
}

std::optional<EntryRef> entryAtPath(const Ruleset& rules, const QString& path) {
    const QString rest = path.section("rules.", 1) + '.';
    const std::string table = rest.section('.', 0, 0).toStdString();
    if (EntryRef section{std::string(constants_table), table}; lineOf(rules, section))
        return section;
    // An id may itself hold a dot, so the longest that fits is meant.
    for (qsizetype dots = rest.count('.') - 1; dots > 0; --dots) {
        EntryRef entry{table, rest.section('.', 1, dots).toStdString()};
        if (lineOf(rules, entry)) return entry;
    }
    return {};
}

}  // namespace hexmarch::rules_editor
