#include "editor/design/rules/model/phrases.h"

#include "core/base/codec.h"
#include "core/text/effect_words.h"
#include "core/text/requirement_words.h"
#include "editor/design/rules/model/tables.h"
#include "editor/kit/text.h"

namespace hexmarch::rules_editor {
namespace {

template <class Part>
Result<Part> decodedPart(const Ruleset& rules, const Value& part) {
    return catching([&] { return decode_entry<Part>(Cursor(part), rules, {}); });
}

}  // namespace

Result<QString> effectPhrase(const Ruleset& rules, const Value& effect, EffectHolder holder) {
    const Result<Effect> read = decodedPart<Effect>(rules, effect);
    if (!read) return failure(read);
    if (const std::string_view fault = fault_of(rules, *read, holder); !fault.empty())
        return refuse("{}", fault);
    return qs(effect_words(rules, *read));
}

Result<QString> requirementPhrase(const Ruleset& rules, const Value& wanted, bool counted) {
    const Result<Requirement> read = decodedPart<Requirement>(rules, wanted);
    if (!read) return failure(read);
    return sentence(counted ? per_words(rules, *read) : requirement_words(rules, *read));
}

Result<QString> tileFilterPhrase(const Ruleset& rules, const Value& filter) {
    const Result<TileFilter> read = decodedPart<TileFilter>(rules, filter);
    if (!read) return failure(read);
    if (*read == TileFilter()) return refuse("choose what kind of tile is meant");
    return sentence(tile_words(rules, *read));
}

QString refusalPhrase(const Ruleset& rules, const Error& error) {
    const std::optional<EntryRef> entry = entryAtPath(rules, qs(error.place));
    return entry ? lineOf(rules, *entry)->name + ": " + qs(error.cause) : sentence(error.cause);
}

}  // namespace hexmarch::rules_editor
