#include "editor/docks/story/variables_page.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTableWidget>
#include <QToolButton>

#include "core/model/story_walk.h"
#include "editor/docks/story/controls/pick_button.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

enum VariableColumn { name_column, value_column, variable_columns };

}  // namespace

VariablesPage::VariablesPage(Workspace& workspace)
    : Panel(workspace),
      search_(new QLineEdit),
      add_(makeIconButton("add_variable", "add", tr("Add a variable of this name"))),
      remove_(makeIconButton("remove_variable", "delete",
                             tr("Forget its value. It stays listed while an action sets it"))),
      table_(new QTableWidget(0, variable_columns)) {
    search_->setObjectName("variable_name");
    search_->setPlaceholderText(tr("Search, or name a new variable"));
    table_->setObjectName("variable_table");
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setSectionResizeMode(name_column, QHeaderView::Stretch);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                            QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    table_->setTabKeyNavigation(false);
    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(search_, 1);
    top->addWidget(add_);
    top->addWidget(remove_);
    column()->addLayout(top);
    column()->addWidget(table_, 1);
    column()->addWidget(makeLabel(
        tr("A variable is 0 until it is set. In a text, {name} shows its value."), Tone::dim));

    connect(search_, &QLineEdit::textChanged, this, &VariablesPage::invalidate);
    connect(search_, &QLineEdit::returnPressed, add_, &QToolButton::click);
    connect(add_, &QToolButton::clicked, this, &VariablesPage::add);
    connect(remove_, &QToolButton::clicked, this, &VariablesPage::remove);
    connect(table_, &QTableWidget::currentCellChanged, this,
            [this](int row) { remove_->setEnabled(row >= 0); });
    connect(table_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* cell) {
        set(table_->item(cell->row(), name_column)->text(), cell->data(Qt::EditRole).toInt());
    });
}

void VariablesPage::set(const QString& name, int value) {
    if (std::abs(std::int64_t{value}) > max_store) {
        workspace().notices().tell(Notice::refusal,
                                   tr("A variable stays between -%1 and %1.").arg(max_store));
    } else {
        Variables variables = state().story.variables;
        variables[name.toStdString()] = value;
        workspace().apply(tr("Variable: %1").arg(name), {edit::SetVariables{variables}});
    }
    invalidate();  // A refused value must go from the table.
}

void VariablesPage::add() {
    const QString name = search_->text().trimmed();
    search_->clear();
    set(name, value_at(state().story.variables, name.toStdString()));
}

void VariablesPage::remove() {
    const QTableWidgetItem* name = table_->item(table_->currentRow(), name_column);
    if (!name) return;
    Variables variables = state().story.variables;
    variables.erase(name->text().toStdString());
    workspace().apply(tr("Delete variable"), {edit::SetVariables{variables}});
}

void VariablesPage::refresh() {
    const QString wanted = search_->text().trimmed();
    std::vector<std::string> names = variable_names(state().story);
    add_->setEnabled(!wanted.isEmpty() && std::ranges::count(names, wanted.toStdString()) == 0);
    std::erase_if(names, [&](const std::string& name) {
        return !qs(name).contains(wanted, Qt::CaseInsensitive);
    });
    const QSignalBlocker quiet(table_);
    table_->setHorizontalHeaderLabels(
        {tr("Variable"), workspace().run() ? tr("Now") : tr("At the start")});
    table_->setRowCount(static_cast<int>(names.size()));
    for (int row = 0; const std::string& name : names) {
        if (!table_->item(row, name_column)) {
            table_->setItem(row, name_column, new QTableWidgetItem);
            table_->setItem(row, value_column, new QTableWidgetItem);
            table_->item(row, name_column)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        }
        table_->item(row, name_column)->setText(qs(name));
        table_->item(row++, value_column)
            ->setData(Qt::EditRole, value_at(state().story.variables, name));
    }
    remove_->setEnabled(table_->currentRow() >= 0);
}

}  // namespace hexmarch
