#include "editor/design/rules/removal_dialog.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "core/edit/edit.h"
#include "core/rules/removal.h"
#include "editor/design/rules/model/phrases.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/speeds.h"
#include "editor/kit/text.h"

namespace hexmarch::rules_editor {
namespace {

QString mentionLine(const Mention& mention) {
    const EntryRef entry = mention.id.empty()
                               ? EntryRef{std::string(constants_table), mention.table}
                               : EntryRef{mention.table, mention.id};
    const RuleField& field =
        *std::ranges::find(fieldsOfEntry(entry), mention.field, &RuleField::key);
    return QStringList{headingOf(entry.table).title, qs(mention.name), field.label}.join(" ▸ ");
}

QStringList casualtyLines(const std::vector<Casualty>& removed) {
    QMap<QString, int> counts;
    for (const Casualty& casualty : removed) ++counts[qs(casualty.what)];
    QStringList lines;
    for (const auto& [what, count] : counts.asKeyValueRange())
        lines << (count > 1 ? what + " ×" + QString::number(count) : what);
    return lines;
}

void addUses(QVBoxLayout& column, const char* name, const QStringList& lines, const QString& some,
             const QString& none) {
    column.addWidget(makeLabel(lines.empty() ? none : some));
    if (lines.empty()) return;
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setFocusPolicy(Qt::NoFocus);
    list->addItems(lines);
    list->setMaximumHeight(9 * list->fontMetrics().height());
    column.addWidget(list);
}

/// What else a removal from this table brings about.
QString sequelOf(std::string_view table) {
    if (table == "eras") return QObject::tr(" Its techs move to the era before, or else the next.");
    if (table == "techs") return QObject::tr(" What it unlocked then needs no tech.");
    if (table == "player_kinds") return QObject::tr(" The city-states of this kind go too.");
    if (table != "civilizations") return {};
    return QObject::tr(" What was unique to it is then open to all, and replaces nothing.");
}

}  // namespace

std::optional<Value> askToRemove(QWidget* parent, const GameState& state, const EntryLine& line) {
    const Removal removal =
        plan_removal(*atUsualPace(*state.rules), line.entry.table, line.entry.id);
    const Result<Edited> edited = apply_edit(state, edit::PatchRules{removal.patch});

    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Remove from the rules"));
    dialog.setMinimumWidth(460);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(makeLabel(QObject::tr("Remove %1?").arg(line.name), Tone::heading));
    QStringList mentions;
    for (const Mention& mention : removal.mentions) mentions << mentionLine(mention);
    addUses(*column, "in_rules", mentions,
            QObject::tr(
                "These name it, and lose the mention. An effect that depends on it goes whole.") +
                sequelOf(line.entry.table),
            QObject::tr("Nothing else in the rules names it."));
    if (edited) {
        addUses(*column, "in_scenario", casualtyLines(edited->removed),
                line.entry.table == "terrains"
                    ? QObject::tr(
                          "The scenario loses these. Its tiles become the most similar terrain.")
                    : QObject::tr("The scenario loses these."),
                QObject::tr("The scenario loses nothing."));
    } else {
        QLabel* refusal = makeLabel(QObject::tr("It cannot be removed. %1.")
                                        .arg(refusalPhrase(*state.rules, edited.error())),
                                    Tone::danger);
        refusal->setObjectName("refusal");
        column->addWidget(refusal);
    }
    QDialogButtonBox* buttons = buttonsFor(dialog, QDialogButtonBox::Cancel);
    if (edited) buttons->addButton(QObject::tr("Remove"), QDialogButtonBox::AcceptRole);
    column->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(removal.patch) : std::nullopt;
}

}  // namespace hexmarch::rules_editor
