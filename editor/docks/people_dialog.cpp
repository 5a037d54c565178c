#include "editor/docks/people_dialog.h"

#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>

#include "core/edit/head_count.h"
#include "core/sim/society/census.h"
#include "editor/docks/panel.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"

namespace hexmarch {

PeopleDialog::PeopleDialog(QWidget* parent, Workspace& workspace, CityId id)
    : QDialog(parent),
      workspace_(workspace),
      city_(id),
      table_(new QTableWidget),
      refusal_(makeLabel({}, Tone::danger)) {
    setWindowTitle(tr("The people of %1").arg(nameOf(workspace.state(), city())));
    QStringList headings;
    for (const Field& field : fieldsOf(workspace.state(), Group())) headings << field.label;
    table_->setObjectName("groups");
    table_->setColumnCount(static_cast<int>(headings.size()) + 1);
    table_->setHorizontalHeaderLabels(headings << QString());
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(table_->columnCount() - 1, QHeaderView::Fixed);
    table_->setColumnWidth(table_->columnCount() - 1, 30);
    refusal_->setObjectName("refusal");

    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Close);
    QPushButton* add = buttons->addButton(tr("Add a group"), QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(
        tr("At size %1 the city has %2 people. The other groups make room for a number that you "
           "raise, and take in those that you leave out.")
            .arg(city().size)
            .arg(city().size * heads_per_citizen),
        Tone::dim));
    layout->addWidget(table_);
    layout->addWidget(refusal_);
    layout->addWidget(buttons);
    // Enter finishes a number, and must not also close the table.
    for (auto* button : buttons->findChildren<QPushButton*>()) button->setAutoDefault(false);
    fitToScreen(*this, {900, 380});

    connect(add, &QPushButton::clicked, this, [this] {
        const Group settlers{.culture = city().owner, .adults = heads_per_citizen / 10};
        put(people_.size(), settlers, tr("add a group"));
    });
    display();
}

void PeopleDialog::display() {
    people_ = people_of(workspace_.game(), city());
    for (std::size_t row = 0; row < people_.size(); ++row) {
        Fields fields = fieldsOf(workspace_.state(), people_[row]);
        std::erase_if(std::ranges::find(fields, "culture", &Field::key)->choices,
                      [](const Choice& choice) { return choice.key == "barbarians"; });
        if (row == editors_.size()) addRow(fields);
        for (std::size_t i = 0; i < fields.size(); ++i) editors_[row][i].display(fields[i]);
    }
    editors_.resize(people_.size());
    table_->setRowCount(static_cast<int>(people_.size()));
}

void PeopleDialog::addRow(const Fields& fields) {
    const std::size_t row = editors_.size();
    std::vector<FieldEditor>& editors = editors_.emplace_back();
    table_->setRowCount(static_cast<int>(row) + 1);
    int column = 0;
    for (const Field& field : fields) {
        editors.push_back(
            makeEditor(field, [=, this](const Value& value) { enter(row, column, value); }));
        editors.back().widget->setObjectName(qs(field.key));
        table_->setCellWidget(static_cast<int>(row), column++, editors.back().widget);
    }
    QToolButton* remove = makeButton("delete", icon("delete"), {});
    remove->setToolTip(tr("Share this group out among the others"));
    table_->setCellWidget(static_cast<int>(row), column, remove);
    connect(remove, &QToolButton::clicked, this,
            [=, this] { put(row, Group(), tr("delete a group")); });
}

void PeopleDialog::enter(std::size_t row, std::size_t column, const Value& value) {
    if (row >= people_.size()) return;
    const Field field = fieldsOf(workspace_.state(), people_[row])[column];
    if (value == field.value) return;
    put(row, withField(workspace_.state(), people_[row], field, value), field.label.toLower());
}

void PeopleDialog::put(std::size_t row, const Result<Group>& group, const QString& what) {
    City changed = city();
    const Result<> outcome =
        group.and_then([&](const Group& to) { return with_group(people_, row, to, changed.size); })
            .and_then([&](const People& people) {
                changed.people = people;
                const QString name = nameOf(workspace_.state(), changed);
                return workspace_.apply(tr("People of %1: %2").arg(name, what),
                                        {edit::PutCity{changed}});
            });
    refusal_->setText(outcome ? QString() : sentence(outcome.error()));
    people_ = people_of(workspace_.game(), city());
    // Later, so that no control is replaced while it is sending a signal.
    QMetaObject::invokeMethod(this, &PeopleDialog::display, Qt::QueuedConnection);
}

}  // namespace hexmarch
