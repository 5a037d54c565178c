#pragma once

// The field lists of the rules as plain data, so that one form can show any entry.

#include "core/rules/ruleset.h"
#include "editor/kit/fields.h"

namespace hexmarch::rules_editor {

enum class RuleKind : std::uint8_t {
    flag,
    number,
    text,
    lines,  ///< A list of texts.
    color,
    icon,
    choice,
    subset,
    amounts,
    record,  ///< It has fields of its own.
    effects,
    requirements,
    requirement,  ///< One or none.
    tile_filters,
    options,  ///< A list of records: the answers to a dilemma.
    paragraph,
};

struct RuleField {
    std::string key;
    QString label;
    QString help;
    RuleKind kind{};
    std::int64_t min = 0;
    std::int64_t max = 0;
    bool required = false;
    bool optional = false;  ///< It can have no value at all.
    Value usual;            ///< What it is where it is not stated.
    std::vector<Choice> (*choices)(const Ruleset&) = nullptr;
    std::vector<RuleField> parts;  ///< Of a record, or of each option.
};

using RuleFields = std::vector<RuleField>;

const RuleFields& effectFields();
const RuleFields& tileFilterFields();
/// A record for each kind of requirement, whose key is its "type".
const RuleFields& requirementKinds();

}  // namespace hexmarch::rules_editor
