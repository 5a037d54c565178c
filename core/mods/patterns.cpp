#include "core/mods/patterns.h"

#include <charconv>
#include <numeric>

#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "core/base/names.h"

namespace hexmarch::mods {
namespace {

using RowsByPattern = std::map<std::string, std::vector<PatternRow>>;

RowsByPattern index_rows(std::string_view table) {
    RowsByPattern index;
    for (const Value& row : *mod_words(table).as<Value::List>()) {
        for (const std::string& text : Entry{.json = row}.texts("text")) {
            Phrase phrase = parse_phrase(text);
            index[phrase.pattern].push_back({std::move(phrase), &row});
        }
    }
    return index;
}

Result<int> number_in(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    int number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end != text.end() || std::abs(std::int64_t{number}) > max_store) {
        return refuse("it has a number that is not whole, or is too large");
    }
    return number;
}

Clause without_scope(Clause clause) {
    clause.never |= clause.scope == "believers";
    clause.scope.clear();
    return clause;
}

class Matcher {
public:
    Matcher(Conversion& work, Match& match) : work_(work), match_(match) {}

    Result<Value> read(std::string_view type, const std::string& text) {
        if (type.starts_with('='))
            return same_name(type.substr(1), text) ? Result<Value>(text) : unsupported(text);
        if (type == "text") return text;
        if (type == "number") return number_in(text).map([](int number) { return Value(number); });
        if (type == "yields") return yields(text);
        if (type == "yield" || type == "victory")
            return word(type == "yield" ? "yields" : "victories", text);
        if (type == "cities") return asking(city_clause(text));
        if (type == "city_kind") return asking(city_clause(text).map(without_scope));
        if (type == "only_era") return only_era(text);
        if (type == "owned_tiles")
            return tile_filter(work_,
                               (text.starts_with('{') ? text : "{" + text + "}") + " {your}");
        if (type == "nations") return asking(nation_clause(work_, text));
        if (type == "tiles") return asking(tile_clause(work_, text));
        if (type == "tile_filter") return tile_filter(work_, text);
        if (type == "units" || type == "others")
            return asking(unit_clause(work_, text, type == "units" ? Side::own : Side::other));
        if (type == "group")
            return unit_group(work_, text).map([](const std::string& key) { return Value(key); });
        if (type == "items" || type == "wonders") return items(text, type == "wonders");
        if (type == "features") return features(text);
        if (type == "finishers") return finishers(text);
        if (type == "adopted") return within("Adopted [] Policies", Kind::policies, text);
        if (type == "built") return within("[] Buildings", Kind::buildings, text);
        return named(type, text);
    }

private:
    static Result<Value> unsupported(const std::string& text) {
        return refuse("\"{}\" cannot be expressed there", text);
    }

    static Result<Value> word(std::string_view section, const std::string& text) {
        const std::string ours = mod_word(section, text);
        return ours.empty() ? unsupported(text) : ours;
    }

    Result<Value> asking(const Result<Clause>& clause) {
        if (!clause) return failure(clause);
        match_.clause.add(*clause);
        return Value();
    }

    Result<Value> yields(const std::string& text) {
        std::vector<std::string> parts;
        for (std::string& part : boost::split(parts, text, [](char c) { return c == ','; })) {
            boost::trim(part);
            const std::size_t space = part.find(' ');
            const Result<int> amount = number_in(std::string_view(part).substr(0, space));
            const std::string yield = mod_word("yields", part.substr(space + 1));
            if (!amount || yield.empty()) return unsupported(part);
            match_.yields.emplace_back(yield, *amount);
        }
        return Value();
    }

    Result<Value> list(Kind kind, const std::string& filter) const {
        return entries_matching(work_, kind, filter).map([](const auto& drafts) {
            return Value(keys_of(drafts));
        });
    }

    Result<Value> within(std::string_view pattern, Kind kind, const std::string& text) const {
        const Phrase phrase = parse_phrase(text);
        return phrase.pattern == pattern ? list(kind, phrase.parameters.front())
                                         : unsupported(text);
    }

    Result<Value> finishers(const std::string& text) const {
        std::vector<Draft*> policies = work_.kept(Kind::policies);
        std::erase_if(policies, [](const Draft* policy) { return !policy->json.find("finisher"); });
        return text == "Completed Policy branches" && !policies.empty() ? Value(keys_of(policies))
                                                                        : unsupported(text);
    }

    Result<Value> features(const std::string& filter) const {
        const Result<Value> tile = tile_filter(work_, filter);
        return tile && tile->find("features") ? *tile->find("features") : unsupported(filter);
    }

    Result<Value> only_era(const std::string& name) {
        const Draft* era = work_.find_kept(Kind::eras, name);
        if (!era) return refuse("it names no era of the mod");
        for (const Draft* each : work_.kept(Kind::eras)) {
            if (each->era != era->era && each->era != era->era + 1) continue;
            match_.clause.add(Value::object({{"type", "era"}, {"era", each->key}}), each != era);
        }
        return Value();
    }

    /// What is being built.
    Result<Value> items(const std::string& filter, bool wonders) {
        if (same_name(filter, "All")) {
            match_.clause.add(Value::object({{"type", "circumstance"},
                                             {"is", wonders ? "for_wonder" : "for_building"}}),
                              false);
            return Value();
        }
        return list(Kind::buildings, filter).map([&](const Value& keys) {
            match_.clause.add(Value::object({{"type", "item"}, {"buildings", keys}}), false);
            return Value();
        });
    }

    /// "tech" is one entry by its name, and "techs" all that match a filter.
    Result<Value> named(std::string_view type, const std::string& text) const {
        const bool several = mod_word("one_entry", type).empty();
        const Value kind_name = several ? std::string(type) : mod_word("one_entry", type);
        const Kind kind = enum_values<Kind>[Cursor(kind_name).choice("type", enum_names<Kind>)];
        if (several) return list(kind, text);
        if (const Draft* draft = work_.find_kept(kind, text)) return draft->key;
        if (work_.find(Kind::beliefs, text)) return refuse("{}", mod_word("reasons", "beliefs"));
        return work_.find(kind, text) ? refuse("it names what was dropped")
                                      : refuse("it names no {} of the mod", type);
    }

    Conversion& work_;
    Match& match_;
};

}  // namespace

std::span<const PatternRow> rows_for(std::string_view table, const std::string& pattern) {
    static const RowsByPattern uniques = index_rows("uniques");
    static const RowsByPattern conditions = index_rows("conditions");
    const RowsByPattern& index = table == "uniques" ? uniques : conditions;
    const auto found = index.find(pattern);
    return found == index.end() ? std::span<const PatternRow>() : found->second;
}

Value Match::fill(const Value& pattern, const std::pair<std::string, int>* yield) const {
    Value filled = pattern;
    filled.origin = {};
    if (auto* members = filled.as<Value::Object>()) {
        for (Value::Member& member : *members) {
            if (member.key.starts_with('$')) member.key = *fill(member.key).as<std::string>();
            member.value = fill(member.value, yield);
        }
    } else if (auto* items = filled.as<Value::List>()) {
        for (Value& item : *items) item = fill(item, yield);
    }
    std::string* text = filled.as<std::string>();
    const std::size_t mark = text ? text->find('$') : std::string::npos;
    if (mark == std::string::npos) return filled;
    if (yield && *text == "$amount") return yield->second;
    if (yield && text->ends_with("$yield")) return text->substr(0, mark) + yield->first;
    const Value& value = values.at(static_cast<std::size_t>(text->at(mark + 1) - '1'));
    if (const auto* word = value.as<std::string>()) return text->replace(mark, 2, *word);
    const auto* number = value.as<std::int64_t>();
    if (!number) return value;
    if (text->starts_with("mean of "))
        return std::midpoint(*number, *values.at(1).as<std::int64_t>());
    if (text->starts_with("speed for time "))
        return 100 * 100 / std::max<std::int64_t>(1, 100 + *number) - 100;
    return (text->starts_with('-') ? -*number : *number) + (text->ends_with("+1")   ? 1
                                                            : text->ends_with("-1") ? -1
                                                                                    : 0);
}

Result<Match> match_row(Conversion& work, const PatternRow& row, const Phrase& phrase) {
    Match match{&row};
    if (phrase.parameters.size() != row.phrase.parameters.size())
        return refuse("its brackets do not pair up");
    for (std::size_t i = 0; i < phrase.parameters.size(); ++i) {
        Result<Value> value =
            Matcher(work, match).read(row.phrase.parameters[i], phrase.parameters[i]);
        if (!value) return failure(value);
        match.values.push_back(*std::move(value));
    }
    for (const bool negated : {false, true}) {
        const Value* list = row.find(negated ? "none" : "all");
        if (!list) continue;
        for (const Value& each : *list->as<Value::List>())
            match.clause.add(match.fill(each), negated);
    }
    match.clause.never |= row.is("never");
    if (const Value* scope = row.find("scope"))
        match.clause.add({.scope = *scope->as<std::string>()});
    return match;
}

}  // namespace hexmarch::mods
