#include "core/mods/uniques.h"

#include "core/mods/effect_builder.h"
#include "core/mods/patterns.h"

namespace hexmarch::mods {
namespace {

/// Like a merge patch, but lists are appended to.
void add_to(Value& target, const Value& more) {
    if (const auto* members = more.as<Value::Object>()) {
        if (!target.as<Value::Object>()) target = Value::object();
        for (const auto& [key, value] : *members) add_to(target[key], value);
    } else if (auto* items = target.as<Value::List>(); items && more.as<Value::List>()) {
        items->insert(items->end(), more.as<Value::List>()->begin(), more.as<Value::List>()->end());
    } else {
        target = more;
    }
}

/// All that stands in a unique's angle brackets.
struct Provisos {
    Clause clause;
    std::optional<Value> chance;
    bool spends_unit = false;
    bool of_action = false;
    Value fields = Value::object();
};

/// What one unique adds.
struct Additions {
    Value fields = Value::object();
    Value rules = Value::object();
};

bool asks_only(const Clause& clause, std::string_view type) {
    const auto is_such = [&](const Value& each) { return *each.find("type") == Value(type); };
    return !clause.never && std::ranges::all_of(clause.all, is_such) &&
           std::ranges::all_of(clause.none, is_such);
}

std::string reason_of(const PatternRow& row) {
    return mod_word("reasons", *row.find("dropped")->as<std::string>());
}

/// Marks the entry as one that nobody can build or earn.
Result<> close_entry(Value& fields, const Draft& holder) {
    constexpr Set closable{Kind::units,   Kind::buildings, Kind::improvements, Kind::promotions,
                           Kind::beliefs, Kind::ruins,     Kind::policies};
    if (!closable.contains(holder.entry->kind)) return refuse("such an entry cannot be withheld");
    fields["closed"] = true;
    return {};
}

/// Works out what uniques would add to one entry.
class Translator {
public:
    Translator(Conversion& work, const Draft& holder) : work_(work), holder_(holder) {}

    Result<Additions> translate(const Unique& unique) {
        const std::span<const PatternRow> rows = rows_for("uniques", unique.main.pattern);
        Result<Additions> outcome =
            refuse("{}", rows.empty() ? "its pattern is not understood"
                                      : "it is not understood on such an entry");
        bool tried = false;
        for (const PatternRow& row : rows) {
            if (!is_for_holder(row)) continue;
            if (row.is("dropped") && !tried) return refuse("{}", reason_of(row));
            Result<Additions> attempt =
                match_row(work_, row, unique.main).and_then([&](const Match& match) {
                    return provisos_of(unique).and_then(
                        [&](const Provisos& provisos) { return apply(match, provisos); });
                });
            if (attempt) return attempt;
            if (!std::exchange(tried, true)) outcome = attempt;
        }
        return outcome;
    }

    bool is_for_holder(const PatternRow& row) const {
        const Value* kinds = row.find("on");
        if (!kinds) return true;
        // Of the terrains, a feature and a relief have fields of their own.
        const Kind kind = holder_.entry->kind;
        const std::string word = kind == Kind::terrains
                                     ? holder_.absorbed ? "reliefs" : holder_.table
                                     : std::string(key_of(kind));
        const auto lists = [&](const Value& each) {
            return std::ranges::count(*kinds->as<Value::List>(), each) > 0;
        };
        const Value* belief = kind == Kind::beliefs ? holder_.json.find("kind") : nullptr;
        return lists(word) || (holder_.json.find("road") && lists("road")) ||
               (holder_.is_natural_wonder() && lists("features")) || (belief && lists(*belief));
    }

private:
    Result<Match> match_condition(const Phrase& condition) {
        Result<Match> first = refuse("the condition \"{}\" cannot be expressed", condition.pattern);
        for (bool tried = false;
             const PatternRow& row : rows_for("conditions", condition.pattern)) {
            Result<Match> match = match_row(work_, row, condition);
            if (match) return match;
            if (!std::exchange(tried, true)) first = match;
        }
        return first;
    }

    Result<Provisos> provisos_of(const Unique& unique) {
        Provisos all;
        for (const Phrase& condition : unique.conditions) {
            const Result<Match> match = match_condition(condition);
            if (!match) return failure(match);
            const PatternRow& row = *match->row;
            all.clause.add(match->clause);
            if (row.is("chance")) all.chance = match->values.front();
            if (row.is("set")) add_to(all.fields, match->fill(*row.find("set")));
            all.spends_unit |= row.is("spends");
            all.of_action |= row.is("action");
        }
        // What an era says holds during that era.
        if (holder_.entry->kind == Kind::eras) {
            const Result<Match> during =
                match_condition(parse_phrase(fmt::format("during the [{}]", holder_.name())));
            if (!during) return failure(during);
            all.clause.add(during->clause);
        }
        return all;
    }

    Result<Additions> apply(const Match& match, const Provisos& provisos) {
        const PatternRow& row = *match.row;
        const bool gift_on_use =
            row.is("effect") && holder_.entry->kind == Kind::units && provisos.spends_unit;
        if ((provisos.chance && !row.is("chance")) ||
            (provisos.of_action && !row.is("action") && !gift_on_use)) {
            return refuse("one of its conditions does not fit such a unique");
        }
        if (row.is("dropped")) return refuse("{}", reason_of(row));
        if (row.is("moot")) return refuse("our rules already do this");
        Additions added{provisos.fields};
        Result<> done;
        if (row.is("available")) {
            done = restrict(added, match, provisos.clause);
        } else if (row.is("effect") || row.is("ability")) {
            done = add_effects(added, match, provisos);
        } else if (!provisos.clause.is_always() &&
                   !(row.is("whatever_units") && asks_only(provisos.clause, "unit_group"))) {
            done = refuse("its conditions cannot be attached to what it does");
        }
        if (!done) return failure(done);
        if (row.is("set"))
            add_to(added.fields, match.fill(*row.find("set"),
                                            match.yields.empty() ? nullptr : match.yields.data()));
        if (row.is("set") && !match.yields.empty() &&
            (match.yields.size() > 1 || Value(match.yields.front().first) != *row.find("yield"))) {
            return refuse("only {} can be had that way", *row.find("yield")->as<std::string>());
        }
        if (row.is("rules")) add_to(added.rules, match.fill(*row.find("rules")));
        if (row.is("minimum")) {
            if (holder_.name() != "City center")
                return refuse("only a city's own tile has a minimum");
            for (const auto& [yield, amount] : match.yields)
                added.rules["cities"]["centre_minimum"][yield] = amount;
        }
        return added;
    }

    /// "available" is "if" for a unique that allows the entry while its conditions hold, and
    /// "unless" for one that forbids it.
    Result<> restrict(Additions& added, const Match& match, const Clause& conditions) const {
        Clause clause = match.clause;
        clause.add(conditions);
        if (match.row->is("only_of_nations") && !asks_only(clause, "civilization")) {
            return refuse("its conditions cannot be attached to what it does");
        }
        if (*match.row->find("available") == Value("unless")) {
            const std::size_t count = clause.all.size() + clause.none.size();
            if (count > 1) return refuse("only one condition can forbid an entry");
            if (clause.never) return refuse("it could never apply here");
            clause = {.all = clause.none, .none = clause.all, .never = count == 0};
        }
        if (clause.never) return close_entry(added.fields, holder_);
        if (!clause.all.empty()) added.fields["available"]["all"] = clause.all;
        if (!clause.none.empty()) added.fields["available"]["none"] = clause.none;
        return check_availability(work_, holder_, clause);
    }

    Result<> narrow_by_row(Clause& clause, const Match& match) const {
        const PatternRow& row = *match.row;
        if (row.is("implies") && std::erase(clause.all, *row.find("implies")) == 0) {
            return refuse("one of its conditions cannot be judged for such an effect");
        }
        if (row.is("here")) {
            const Result<Clause> here = tile_clause(work_, holder_.name());
            if (!here) return failure(here);
            clause.add(*here);
        }
        if (row.is("for_those_who_earn")) {
            const Value key = match.fill(*row.find("for_those_who_earn"));
            for (const Draft* promotion : work_.kept(Kind::promotions)) {
                if (Value(promotion->key) != key) continue;
                const Value* groups = promotion->json.find("groups");
                clause.add(Value::object({{"type", "unit_group"},
                                          {"groups", groups ? *groups : Value::List()}}),
                           false);
            }
        }
        return {};
    }

    Result<> add_effects(Additions& added, const Match& match, const Provisos& provisos) const {
        const bool for_finder = match.row->is("first_finder");
        if (Set{Kind::specialists, Kind::personalities}.contains(holder_.entry->kind) ||
            (holder_.is_natural_wonder() && !for_finder)) {
            return refuse("such an entry has no effects here");
        }
        Clause clause = match.clause;
        clause.add(provisos.clause);
        if (const Result<> narrowed = narrow_by_row(clause, match); !narrowed) return narrowed;
        if (clause.never) return refuse("it could never apply here");
        const bool of_unit = holder_.entry->kind == Kind::units;
        const Value* ability = match.row->find("ability");
        if (ability && of_unit && clause.is_always()) {
            added.fields["abilities"] = Value::List{*ability};
            return {};
        }
        const Value pattern =
            ability ? Value::object({{"stat", "ability"},
                                     {"amount", 1},
                                     {"where", Value::object({{"ability", *ability}})}})
                    : *match.row->find("effect");
        Value::List effects;
        for (std::size_t i = 0; i < std::max<std::size_t>(1, match.yields.size()); ++i) {
            Value effect = match.fill(pattern, match.yields.empty() ? nullptr : &match.yields[i]);
            if (provisos.chance) effect["amount"] = *provisos.chance;
            const bool gift = effect["stat"].as<std::string>()->starts_with("free_");
            if (of_unit && gift != provisos.spends_unit)
                return refuse("a unit gives gifts only by being spent");
            Result<Value> built = build_effect(work_, holder_, std::move(effect), clause);
            if (!built) return failure(built);
            effects.push_back(*std::move(built));
        }
        if (provisos.spends_unit) added.fields["abilities"] = Value::List{"bestow"};
        if (for_finder) {
            added.fields["first_finder"] = std::move(effects);
            return {};
        }
        // What has no entry of its own among our rules says it for every player.
        const bool has_effects = !holder_.table.empty() && holder_.entry->kind != Kind::eras &&
                                 holder_.entry->kind != Kind::terrains;
        (has_effects ? added.fields : added.rules["economy"])["effects"] = std::move(effects);
        return {};
    }

    Conversion& work_;
    const Draft& holder_;
};

bool has_row(const Unique& unique, std::string_view key, const Translator* on = nullptr) {
    return std::ranges::any_of(
        rows_for("uniques", unique.main.pattern),
        [&](const PatternRow& row) { return row.is(key) && (!on || on->is_for_holder(row)); });
}

/// Whether its effects could reach the rules at all.
bool takes_uniques(const Draft& draft) {
    constexpr Set without_entries{Kind::global_rules, Kind::options, Kind::unit_types};
    return draft.is_kept() &&
           (draft.absorbed || !draft.table.empty() || without_entries.contains(draft.entry->kind));
}

std::vector<Draft*> holders_of(const Conversion& work, Draft& draft) {
    if (draft.entry->kind != Kind::unit_types) return {&draft};
    std::vector<Draft*> units = work.kept(Kind::units);
    std::erase_if(units,
                  [&](const Draft* unit) { return unit->entry->text("unitType") != draft.name(); });
    return units;
}

UniqueOutcome give_to(Conversion& work, Draft& holder, const Unique& unique,
                      const std::string& text) {
    Translator translator(work, holder);
    const Result<Additions> added = translator.translate(unique);
    if (added) {
        add_to(holder.json, added->fields);
        add_to(work.rules, added->rules);
        return {text, Fate::understood};
    }
    if (has_row(unique, "moot", &translator))
        return {text, Fate::moot, "our rules already do this"};
    // Without its restriction it could be had where its own game forbids that.
    const bool closed =
        has_row(unique, "restricts", &translator) && close_entry(holder.json, holder);
    holder.lost.push_back(closed ? text + " (so it is never available)" : text);
    return {text, Fate::dropped, added.error().cause};
}

UniqueOutcome translate(Conversion& work, Draft& draft, const std::string& text) {
    const Unique unique = parse_unique(text);
    if (has_row(unique, "cosmetic") || draft.entry->kind == Kind::others)
        return {text, Fate::cosmetic};
    if (draft.is_kept() && draft.is_city_state())
        return {text, Fate::dropped, "a city-state has only what its type gives"};
    if (!takes_uniques(draft)) return {text, Fate::dropped, "its entry was dropped"};
    if (rows_for("uniques", unique.main.pattern).empty() && work.is_filter_word(text))
        return {text, Fate::understood};
    UniqueOutcome outcome{text, Fate::dropped, "no unit that was kept is of its type"};
    for (Draft* holder : holders_of(work, draft)) outcome = give_to(work, *holder, unique, text);
    return outcome;
}

}  // namespace

Result<Value::List> effects_of_unique(Conversion& work, const Draft& holder,
                                      const std::string& text) {
    const Result<Additions> added = Translator(work, holder).translate(parse_unique(text));
    if (!added) return failure(added);
    const Value* effects = added->fields.find("effects");
    if (!effects) return refuse("it is no effect");
    return *effects->as<Value::List>();
}

void translate_uniques(Conversion& work) {
    for (Draft& draft : work.drafts()) {
        for (const std::string& text : draft.entry->uniques())
            draft.uniques.push_back(translate(work, draft, text));
    }
}

}  // namespace hexmarch::mods
