#include "editor/sandbox/experiments/variant_editor.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

#include "core/base/json.h"
#include "core/rules/load.h"
#include "editor/kit/rule_search.h"
#include "editor/kit/text.h"
#include "editor/sandbox/experiments/choices.h"
#include "editor/sandbox/experiments/rule_box.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

std::string tunedVariantName() {
    return VariantEditor::tr("new rules").toStdString();
}

}  // namespace

std::vector<experiments::Variant> VariantEditor::oldAndNew() {
    return {{tr("old rules").toStdString()}, {tunedVariantName()}};
}

VariantEditor::VariantEditor(std::vector<experiments::Variant>& variants)
    : variants_(variants),
      tree_(outlineTree("variants")),
      rule_(new RuleBox("rule")),
      value_(new QLineEdit),
      set_(labButton("set_rule", {}, tr("Set"), tr("Change this rule in the chosen variant"),
                     [this] { setRule(); })),
      remove_(labButton("remove_variant", "delete", {}, tr("Remove the chosen variant or change"),
                        [this] { removeChosen(); })) {
    value_->setObjectName("rule_value");
    value_->setFixedWidth(70);
    set_->setFixedWidth(44);

    QHBoxLayout* heading = sideBySide(
        {makeLabel(tr("Rules for the whole game"), Tone::dim),
         labButton("add_variant", "add", {}, tr("Add a variant"), [this] { addVariant(); }),
         remove_});
    heading->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(tree_, 1);
    column->addLayout(sideBySide({rule_, value_, set_}));

    connect(tree_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && item->parent()) {
            rule_->setText(item->data(0, Qt::UserRole).toStringList().join('.'));
            value_->setText(item->data(0, Qt::UserRole + 1).toString());
        }
        followChoice();
    });
    connect(tree_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        variants_[tree_->indexOfTopLevelItem(item)].name = item->text(0).toStdString();
        emit changed();
    });
    connect(rule_, &QLineEdit::textChanged, this, &VariantEditor::followChoice);
    connect(value_, &QLineEdit::textChanged, this, &VariantEditor::followChoice);
    connect(rule_, &QLineEdit::returnPressed, value_, qOverload<>(&QWidget::setFocus));
    connect(value_, &QLineEdit::returnPressed, set_, &QPushButton::click);
    connect(value_, &QLineEdit::editingFinished, this, [this] {
        if (value_->isModified() && set_->isEnabled()) setRule();
    });
}

void VariantEditor::list(int chosen) {
    const QSignalBlocker quiet(tree_);
    tree_->clear();
    for (const auto& [name, rules] : variants_) {
        auto* item = new QTreeWidgetItem(tree_, {qs(name)});
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setToolTip(0, tr("The others are compared with the first. Double-click to rename."));
        for (const auto& [path, value] : leavesOf(rules)) {
            auto* change =
                new QTreeWidgetItem(item, {path.join('.') + " = " + qs(json_line(value))});
            change->setForeground(0, colors::dim);
            change->setToolTip(0, plainTip(change->text(0)));
            change->setData(0, Qt::UserRole, path);
            change->setData(0, Qt::UserRole + 1, qs(json_line(value)));
        }
    }
    tree_->expandAll();
    tree_->setCurrentItem(tree_->topLevelItem(std::min(chosen, tree_->topLevelItemCount() - 1)));
    followChoice();
}

void VariantEditor::offer(const GameState& start) {
    rules_ = start.rules;
    rule_->offer(variantKeys(start));
}

void VariantEditor::propose(const Value& tuned) {
    // A run with no tuned rules, such as a game of this experiment, leaves the variant unchanged.
    if (leavesOf(tuned).empty() || tuned.is_null() || tuned == tuned_) return;
    const auto variant =
        std::ranges::find(variants_, tunedVariantName(), &experiments::Variant::name);
    if (variant != variants_.end()) {
        // Keep the changes that the user has made to the variant by hand.
        const QList<RuleLeaf> own = leavesOf(variant->rules);
        for (const RuleLeaf& old : leavesOf(tuned_)) {
            if (own.contains(old)) eraseLeaf(variant->rules, old.path);
        }
        variant->rules.compose(tuned);
    }
    tuned_ = tuned;
}

int VariantEditor::chosenVariant() const {
    QTreeWidgetItem* item = tree_->currentItem();
    return tree_->indexOfTopLevelItem(item && item->parent() ? item->parent() : item);
}

void VariantEditor::followChoice() {
    remove_->setEnabled(chosenVariant() >= 0);
    set_->setEnabled(!rule_->text().trimmed().isEmpty() && !value_->text().trimmed().isEmpty());
    value_->setPlaceholderText(rule_->usualValue().isEmpty() ? tr("Value") : rule_->usualValue());
}

void VariantEditor::addVariant() {
    std::string name;
    for (std::size_t number = variants_.size() + 1;
         name.empty() || std::ranges::count(variants_, name, &experiments::Variant::name) > 0;
         ++number) {
        name = tr("variant %1").arg(number).toStdString();
    }
    const bool tuned_wanted =
        tuned_ != Value::object() &&
        std::ranges::count(variants_, tuned_, &experiments::Variant::rules) == 0 &&
        std::ranges::count(variants_, tunedVariantName(), &experiments::Variant::name) == 0;
    variants_.push_back(tuned_wanted ? experiments::Variant{tunedVariantName(), tuned_}
                                     : experiments::Variant{name});
    list(static_cast<int>(variants_.size()) - 1);
    emit changed();
}

void VariantEditor::removeChosen() {
    const int chosen = chosenVariant();
    if (const QTreeWidgetItem* item = tree_->currentItem(); item->parent()) {
        eraseLeaf(variants_[chosen].rules, item->data(0, Qt::UserRole).toStringList());
    } else {
        variants_.erase(variants_.begin() + chosen);
    }
    list(chosen);
    emit changed();
}

void VariantEditor::setRule() {
    if (chosenVariant() < 0) addVariant();
    const int chosen = chosenVariant();
    // A patch replaces a list as a whole, so it must include the variant's other changes to that
    // list.
    const RulesetPtr rules = patch_rules(rules_, variants_[chosen].rule_patch()).value_or(rules_);
    const Result<Value> patch = patchForTyped(*rules, rule_->key(), value_->text());
    if (!patch) return rule_->selectAll();
    variants_[chosen].rules.compose(*patch);
    rule_->clear();
    value_->clear();
    list(chosen);
    emit changed();
}

}  // namespace hexmarch
