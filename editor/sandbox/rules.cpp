#include "editor/sandbox/rules.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeView>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/base/platform/memory.h"
#include "editor/kit/rule_search.h"
#include "editor/kit/text.h"
#include "editor/sandbox/files.h"
#include "editor/sandbox/parts.h"
#include "editor/sandbox/rule_model.h"
#include "editor/workspace/run.h"

namespace hexmarch {

Value tunedRules(const Workspace& workspace) {
    const Run* run = workspace.run();
    if (!run) return Value::object();
    return rule_changes(*run->timeline().start().rules, run->game().rules());
}

RulesPanel::RulesPanel(Workspace& workspace)
    : Panel(workspace),
      search_(new QLineEdit),
      only_changed_(new QCheckBox(tr("Only changed"))),
      model_(new RuleModel(workspace, this)),
      view_(new QTreeView) {
    search_->setObjectName("rule_search");
    search_->setPlaceholderText(tr("Search, or type key=value and press Enter"));
    search_->setToolTip(
        tr("Words and lists are set by typing, for instance, units.scout.tech=pottery"));
    search_->setClearButtonEnabled(true);
    only_changed_->setObjectName("only_changed");
    view_->setObjectName("rules");
    view_->setModel(model_);
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setStyleSheet("QTreeView::item { padding: 2px 0; }");
    view_->setTextElideMode(Qt::ElideLeft);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->header()->setStretchLastSection(false);
    view_->header()->setSectionResizeMode(RuleModel::name, QHeaderView::Stretch);
    view_->setColumnWidth(RuleModel::value, fontMetrics().horizontalAdvance("treaties") + 14);
    view_->setColumnWidth(RuleModel::before, fontMetrics().horizontalAdvance("00000") + 8);

    revert_ =
        makeCommand("revert_rule", "undo", {}, tr("Put the selected rule back as it was"), [this] {
            if (!view_->currentIndex().isValid()) return;
            const Rule rule = model_->rule(view_->currentIndex().row());
            (void)model_->set(rule, rule.before);
        });
    save_ = makeCommand("save_patch", "save", tr("Save changes"),
                        tr("As a patch for hexmarch-cli --patch, a scenario or an experiment"),
                        [this, &workspace] {
                            saveAs(this, workspace, tr("the rule changes"), "changes.json",
                                   FileKind::rule_changes, [&](const auto& path) {
                                       return write_file(path, json_text(tunedRules(workspace)));
                                   });
                        });
    QToolButton* load =
        makeCommand("load_patch", "open", {}, tr("Apply a saved patch"), [this] { loadPatch(); });
    column()->addWidget(search_);
    column()->addWidget(view_, 1);
    column()->addLayout(rowOf({only_changed_, revert_, load, save_}));

    connect(search_, &QLineEdit::textChanged, this, &RulesPanel::invalidate);
    connect(search_, &QLineEdit::returnPressed, this, &RulesPanel::setTyped);
    connect(only_changed_, &QCheckBox::toggled, this, &RulesPanel::invalidate);
    connect(view_, &QTreeView::clicked, this, [this](const QModelIndex& cell) {
        if (cell.flags().testFlag(Qt::ItemIsEditable)) view_->edit(cell);
    });
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &RulesPanel::showButtons);
}

void RulesPanel::refresh() {
    const Run* run = workspace().run();
    if (!run) return;
    model_->display(state().rules, run->timeline().start().rules, search_->text(),
                    only_changed_->isChecked());
    showButtons();
}

void RulesPanel::showRule(const QString& path) {
    workspace().sandbox().pause();
    only_changed_->setChecked(false);
    search_->setText(path);
    refresh();
    // The rule that a search spells out is listed first.
    const QModelIndex cell = model_->index(0, RuleModel::value);
    if (!cell.isValid()) return;
    view_->setCurrentIndex(cell);
    view_->edit(cell);
}

void RulesPanel::showButtons() {
    const QModelIndex current = view_->currentIndex();
    revert_->setEnabled(current.isValid() &&
                        model_->rule(current.row()).value != model_->rule(current.row()).before);
    save_->setEnabled(model_->anyChanged());
    view_->setColumnHidden(RuleModel::before, !model_->anyChanged());
}

void RulesPanel::setTyped() {
    const QString text = search_->text();
    if (!text.contains('=')) return;
    const QString key = text.section('=', 0, 0).simplified();
    const QString value = text.section('=', 1).trimmed();
    const Result<Value> patch = patchForTyped(*state().rules, key, value);
    if (!patch) return workspace().notices().tell(Notice::refusal, sentence(patch.error()));
    if (workspace().apply(key + '=' + value, {edit::PatchRules{*patch}})) search_->setText(key);
}

void RulesPanel::loadPatch() {
    workspace().sandbox().pause();
    const QString path = QFileDialog::getOpenFileName(this, tr("Apply rule changes"), {}, "*.json");
    if (path.isEmpty()) return;
    const Result<Value> patch =
        read_within_memory(path.toStdString(), [&] { return open_patch(toPath(path)); });
    if (!patch) return workspace().notices().tell(Notice::refusal, sentence(patch.error()));
    if (workspace().apply(QFileInfo(path).completeBaseName(), {edit::PatchRules{*patch}})) {
        search_->clear();
        only_changed_->setChecked(true);
    }
}

}  // namespace hexmarch
