#include "core/rules/built_in.h"

#include "core/base/embedded.h"
#include "core/base/json.h"

namespace hexmarch {
namespace {

Value with_files(Value rules, std::span<const EmbeddedFile> files) {
    for (const auto& [name, text] : files) rules.merge(parse_json(text, name).value());
    return rules;
}

}  // namespace

const Value& built_in_json(BuiltInRuleset ruleset) {
    static const Value standard_1 = with_files(Value::object(), embedded_ruleset());
    static const Value standard_2 = with_files(standard_1, embedded_standard_2());
    return ruleset == BuiltInRuleset::standard_1 ? standard_1 : standard_2;
}

}  // namespace hexmarch
