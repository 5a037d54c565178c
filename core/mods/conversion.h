#pragma once

// The work in hand while a mod becomes a ruleset.

#include "core/mods/source.h"
#include "core/rules/ruleset.h"

namespace hexmarch::mods {

/// `moot`: our rules do it already, or it could never apply.
HEXMARCH_ENUM(Fate, understood, cosmetic, dropped, moot)

struct UniqueOutcome {
    std::string text;
    Fate fate{};
    std::string why;
};

/// What becomes of one entry of the mod.
struct Draft {
    const Entry* entry = nullptr;
    std::string table;  ///< Of ours; empty if it has no entry of its own there.
    std::string key;
    Value json = Value::object();
    std::string dropped;  ///< Why it is not kept, if it is not.
    /// It has no entry of its own, but lives on in other rules.
    bool absorbed = false;
    bool withheld = false;  ///< It is kept, but nobody can build or adopt it.
    Losses lost;
    /// What looks like a slip of the mod's author: a name or a field that stands for nothing.
    std::vector<std::string> slips;
    std::vector<UniqueOutcome> uniques;
    std::size_t era = 0;  ///< From which era on it can matter.

    const std::string& name() const { return entry->name; }
    bool is_kept() const { return dropped.empty(); }
    bool is_natural_wonder() const { return table == "natural_wonders"; }
    bool is_city_state() const {
        return entry->kind == Kind::nations && entry->has("cityStateType");
    }
    void append(std::string_view list, Value item);
};

class Conversion {
public:
    explicit Conversion(const Source& source);

    const Source& source() const { return source_; }
    std::deque<Draft>& drafts() { return drafts_; }
    const std::deque<Draft>& drafts() const { return drafts_; }
    /// Those that no later entry has replaced or removed, whether kept or not.
    std::vector<Draft*>& all(Kind kind) { return current_[index_of(kind)]; }
    std::vector<Draft*> kept(Kind kind) const;

    /// Null if the mod has no such entry.
    Draft* find(Kind kind, const std::string& name) const;
    /// Null also if it has no entry among our rules.
    Draft* find_kept(Kind kind, const std::string& name) const;

    /// Adds an entry that the mod takes for granted and does not list.
    void invent(Kind kind, const std::string& name);
    /// Gives the draft its place and id in one of our tables.
    void place(Draft& draft, std::string_view table);
    /// An id that this table does not have yet.
    std::string add_key(std::string_view table, std::string_view name);
    /// The group of exactly these units, which is made if there is none.
    std::string group_of(const std::string& name, const std::vector<Draft*>& units);

    /// The id of the entry that a field names; null, and a loss, if that is not among our rules.
    Value link(Draft& from, std::string_view field, Kind kind) const;
    /// The same for a list, which leaves out what is missing.
    Value::List links(Draft& from, std::string_view field, Kind kind) const;

    /// Whether any filter names this word, which makes a unique of the same text a tag.
    bool is_filter_word(const std::string& word) const { return filter_words_.contains(word); }

    /// All but the tables that the drafts fill: the constants, and the unit groups.
    Value rules = Value::object();
    /// Has every id so far, and so lets a translated effect be checked at once.
    Ruleset skeleton;
    std::vector<Icon> icons;  ///< Held, so that each is checked only once.

private:
    void note_missing(Draft& from, std::string_view field, Kind kind,
                      const std::string& name) const;

    const Source& source_;
    std::deque<Entry> invented_;
    std::deque<Draft> drafts_;
    std::array<std::vector<Draft*>, enum_values<Kind>.size()> current_;
    std::map<std::pair<Kind, std::string>, Draft*> by_name_;
    std::set<std::string> keys_;
    std::map<std::string, std::string> groups_;
    std::set<std::string> filter_words_;
};

/// A section of resources/mods/words.json.
const Value& mod_words(std::string_view section);
/// What that section gives for a word; empty if nothing.
std::string mod_word(std::string_view section, std::string_view word);

}  // namespace hexmarch::mods
