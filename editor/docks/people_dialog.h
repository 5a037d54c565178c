#pragma once

#include <QDialog>

#include "editor/kit/field_editor.h"
#include "editor/workspace/workspace.h"

class QLabel;
class QTableWidget;

namespace hexmarch {

/// A city's table of people, a row for each group. As in a form, a change takes effect at once.
class PeopleDialog : public QDialog {
public:
    PeopleDialog(QWidget* parent, Workspace& workspace, CityId city);

private:
    const City& city() const { return workspace_.state().cities[city_]; }
    void display();
    void addRow(const Fields& fields);
    void enter(std::size_t row, std::size_t column, const Value& value);
    void put(std::size_t row, const Result<Group>& group, const QString& what);

    Workspace& workspace_;
    CityId city_;
    People people_;
    std::vector<std::vector<FieldEditor>> editors_;
    QTableWidget* table_;
    QLabel* refusal_;
};

}  // namespace hexmarch
