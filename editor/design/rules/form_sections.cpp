#include "editor/design/rules/form_sections.h"

#include <QObject>

namespace hexmarch::rules_editor {
namespace {

/// Two columns do not pay for fewer rows.
constexpr std::size_t fewest_rows_to_split = 4;

/// Adds a section for these fields, and then one for each record among them.
void addSections(FormSections& sections, const QString& title, const RuleFields& fields,
                 const std::vector<std::string>& path) {
    const std::size_t own = sections.size();
    sections.push_back({title});
    for (const RuleField& field : fields) {
        std::vector<std::string> to = path;
        to.push_back(field.key);
        if (field.kind == RuleKind::record) {
            addSections(sections, path.empty() ? field.label : title + ": " + field.label.toLower(),
                        field.parts, to);
        } else {
            sections[own].rows.push_back({to, &field});
        }
    }
    // Switches read best side by side, after the rest.
    std::ranges::stable_sort(sections[own].rows, {}, [](const FormRow& row) {
        return row.isTall() ? 2 : row.field->kind == RuleKind::flag ? 1 : 0;
    });
    if (sections[own].rows.size() >= fewest_rows_to_split) sections[own].columns = 2;
}

/// Takes out of all the sections the rows whose path begins with one of the keys, in their order.
std::vector<FormRow> takeRows(FormSections& sections,
                              std::initializer_list<std::string_view> keys) {
    std::vector<FormRow> taken;
    for (const std::string_view key : keys) {
        const auto wanted = [&](const FormRow& row) { return row.path.front() == key; };
        for (FormSection& section : sections) {
            std::ranges::copy_if(section.rows, std::back_inserter(taken), wanted);
            std::erase_if(section.rows, wanted);
        }
    }
    return taken;
}

void dropEmpty(FormSections& sections) {
    std::erase_if(sections, [](const FormSection& section) { return section.rows.empty(); });
}

}  // namespace

std::string FormRow::name() const {
    return fmt::format("{}", fmt::join(path, "."));
}

FormSections entrySections(const RuleFields& fields) {
    FormSections sections;
    addSections(sections, QObject::tr("Details"), fields, {});
    const FormSection first{
        .rows =
            takeRows(sections, {"name", "unique_to", "replaces", "era", "tree", "icon", "emblem",
                                "color", "second_color", "model", "growth", "kind", "text"})};
    const FormSection effects{.title = QObject::tr("Effects"),
                              .rows = takeRows(sections, {"effects"})};
    const FormSection options{.title = QObject::tr("Options"),
                              .rows = takeRows(sections, {"options"})};
    sections.insert(sections.begin(), {first, effects, options});
    dropEmpty(sections);
    return sections;
}

FormSections partSections(const RuleFields& fields) {
    FormSections sections;
    addSections(sections, {}, fields, {});
    dropEmpty(sections);
    return sections;
}

}  // namespace hexmarch::rules_editor
