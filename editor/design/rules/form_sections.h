#pragma once

// Where each field stands in its form.

#include "editor/design/rules/model/rule_field.h"

namespace hexmarch::rules_editor {

struct FormRow {
    std::vector<std::string> path;  ///< The keys that lead to it from the record of the form.
    const RuleField* field = nullptr;

    /// "cover.yields.food"
    std::string name() const;
    /// Whether its control is a list, which takes the whole width of the form.
    bool isTall() const {
        return field->kind >= RuleKind::effects || field->kind == RuleKind::lines;
    }
};

struct FormSection {
    QString title;
    int columns = 1;
    std::vector<FormRow> rows;
};

using FormSections = std::vector<FormSection>;

/// For an entry. The first section says what it is, whose it is and how it looks.
FormSections entrySections(const RuleFields& fields);
/// For an effect, a requirement or a section of the constants: in the order of the fields.
FormSections partSections(const RuleFields& fields);

}  // namespace hexmarch::rules_editor
