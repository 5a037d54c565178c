#pragma once

#include <map>

#include <QWidget>

#include "editor/kit/field_editor.h"
#include "editor/workspace/workspace.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace hexmarch {

/// A titled list of fields, with the common ones visible and the rest collapsed beneath them. It
/// submits one changed field at a time, and shows the reason if the change is refused.
class Form : public QWidget {
    Q_OBJECT

public:
    using Change = std::function<Result<>(const Field&, const Value&)>;
    using MakeEditor = std::function<FieldEditor(const Field&, const Entered&)>;

    /// `everyday` names the fields to keep in view, in the order wanted.
    Form(const QString& name, std::vector<std::string> everyday, MakeEditor make = makeEditor);

    /// Every call must pass fields with the same keys. An empty title takes no room.
    void display(const QString& title, Fields fields, Change change);

    /// Shows `fields` of `object`; a change goes to the workspace as `toEdit(changed object)`.
    template <class T, class ToEdit>
    void edit(Workspace& workspace, const QString& title, const T& object, Fields fields,
              const ToEdit& toEdit) {
        display(title, std::move(fields),
                [=, &workspace](const Field& field, const Value& value) -> Result<> {
                    const Result<T> changed = withField(workspace.state(), object, field, value);
                    if (!changed) return failure(changed);
                    return workspace.apply(title + ": " + field.label, {toEdit(*changed)});
                });
    }

    /// Shows or hides an everyday field, after `display`.
    void setFieldVisible(const std::string& key, bool visible);

    /// Adds a Delete button beside the title, or replaces the existing button's callback.
    void offerDelete(std::function<void()> remove);

private:
    void addRow(QGridLayout* rows, const Field& field);
    void showRest(bool shown);
    void enter(const std::string& key, const Value& value);
    void enterOnceUpToDate(const std::string& key, const Value& value);
    void displayValues();

    std::vector<std::string> everyday_;
    MakeEditor make_;
    Fields fields_;
    Change change_;
    std::function<void()> remove_;
    std::map<std::string, FieldEditor> editors_;
    std::map<std::string, QLabel*> labels_;
    /// A change has been made since the last `display`, so `change_` holds things as they were, and
    /// ids that may now be those of others.
    bool outdated_ = false;
    QLabel* title_;
    QToolButton* delete_;
    QLabel* refusal_;
    QGridLayout* main_rows_;
    QToolButton* more_;
    QWidget* rest_;
};

}  // namespace hexmarch
