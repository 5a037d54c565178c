#pragma once

// The tables of a ruleset and its constants, all reached in one way.

#include "editor/design/rules/model/rule_field.h"

namespace hexmarch::rules_editor {

/// The sections of the constants are listed as the entries of a table of this name.
inline constexpr std::string_view constants_table = "constants";

struct EntryRef {
    std::string table;
    std::string id;

    bool isConstants() const { return table == constants_table; }
    auto operator<=>(const EntryRef&) const = default;
};

struct TableHeading {
    std::string key;
    QString title;
    QString noun;     ///< For one entry.
    QString picture;  ///< The name of its icon.
};

/// Those that designers use most come first.
const std::vector<TableHeading>& tableHeadings();
const TableHeading& headingOf(std::string_view table);

/// An entry as a list shows it.
struct EntryLine {
    EntryRef entry;
    QString name;
    QString note;  ///< Its era, its tree or its civilization.
    QString picture;
    QColor color;        ///< If valid, it is shown in place of a picture.
    bool waits = false;  ///< Its form holds a change that the rules refuse.
};

std::vector<EntryLine> linesOf(const Ruleset& rules, std::string_view table);
/// Empty if there is no such entry.
std::optional<EntryLine> lineOf(const Ruleset& rules, const EntryRef& entry);
/// The entries of all tables that have every word in their name, note or effects, and the
/// constants that have them in a caption. Those that have them in the name come first.
std::vector<EntryLine> searchEntries(const Ruleset& rules, const QString& words);

const RuleFields& fieldsOfEntry(const EntryRef& entry);
/// Every field of the entry that has a value, defaults too. The patch between two of these never
/// holds a null that would mean "as in the base rules". Costs are as at the usual speed.
Value statedEntry(const Ruleset& rules, const EntryRef& entry);
/// The patch over the whole rules that makes these changes to the entry.
Value patchOfEntry(const EntryRef& entry, Value changes);

/// The entry that a path such as "rules.units.archer.cost" lies in, if any.
std::optional<EntryRef> entryAtPath(const Ruleset& rules, const QString& path);

}  // namespace hexmarch::rules_editor
