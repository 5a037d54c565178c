#pragma once

#include "editor/design/rules/form_sections.h"
#include "editor/design/rules/rule_controls.h"

class QGridLayout;
class QHBoxLayout;
class QLabel;

namespace hexmarch::rules_editor {

/// What a change leaves out of the record. In a patch, a missing key would mean something else.
enum class Omit : std::uint8_t { nulls, usual_values };

/// A form for any record of the rules. It reports the whole record after each change to a field.
class RecordForm : public QWidget {
public:
    using Changed = std::function<void(const Value& record, const FormRow& row)>;
    /// May change a field's choices and its caption for nothing. Returns whether it is shown.
    using Refine = std::function<bool(Field&)>;

    RecordForm(const FormSections& sections, Omit omit, Changed changed);

    void display(const FormSetting& setting, const Value& record, const Refine& refine);
    void addBesideFirstSection(QWidget* widget);

private:
    struct Row {
        FormRow place;
        QLabel* label = nullptr;
        RuleControl control;
        bool shown = true;
    };
    struct Section {
        QGridLayout* grid = nullptr;
        int columns = 1;
        std::vector<Row> rows;
    };

    Row makeRow(const FormRow& place, bool labelled);
    static void arrange(const Section& section);
    Value valueOf(const FormRow& row) const;
    void enter(const FormRow& row, const Value& value);

    Omit omit_;
    Changed changed_;
    Value record_;
    std::vector<Section> sections_;
    QHBoxLayout* first_ = nullptr;
};

}  // namespace hexmarch::rules_editor
