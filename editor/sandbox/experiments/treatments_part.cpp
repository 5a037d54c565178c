#include "editor/sandbox/experiments/treatments_part.h"

#include <QCompleter>
#include <QStringListModel>

#include "core/base/json.h"
#include "editor/kit/text.h"
#include "editor/sandbox/experiments/choices.h"
#include "editor/sandbox/experiments/rule_box.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

constexpr int gift_path_role = Qt::UserRole;
constexpr int gift_item_role = Qt::UserRole + 1;  ///< The place in a list, for what is in one.

void listGifts(QTreeWidgetItem& parent, const Value& gives) {
    const auto add = [&](const QStringList& path, const QString& text) {
        auto* line = new QTreeWidgetItem(&parent, {text});
        line->setForeground(0, colors::dim);
        line->setToolTip(0, plainTip(text));
        line->setData(0, gift_path_role, path);
        return line;
    };
    for (const auto& [path, value] : leavesOf(gives)) {
        const auto* items = value.as<Value::List>();
        if (!items || path.size() > 1) {
            add(path, path.join('.') + " = " + qs(json_line(value)));
            continue;
        }
        for (int place = 0; const Value& item : *items) {
            const auto* word = item.as<std::string>();
            add(path, path.front() + ' ' + qs(word ? *word : json_line(item)))
                ->setData(0, gift_item_role, place++);
        }
    }
}

}  // namespace

TreatmentsPart::TreatmentsPart(LabQuestion& question)
    : FormPart(question),
      tree_(outlineTree("treatments")),
      name_(new QLineEdit),
      gift_(choiceBox("gift", {tr("AI weight"), tr("Player field"), tr("Preferred tree"),
                               tr("Banned"), tr("Granted")})),
      what_(new RuleBox("gift_key")),
      value_(new QLineEdit),
      words_(new QStringListModel(this)),
      give_(labButton("give", {}, tr("Set"), tr("Add this to the chosen treatment"),
                      [this] { give(); })),
      remove_(labButton("remove_treatment", "delete", {},
                        tr("Remove the chosen treatment, or what it gives"),
                        [this] { removeChosen(); })) {
    name_->setObjectName("treatment_name");
    name_->setPlaceholderText(tr("Name"));
    value_->setObjectName("gift_value");
    value_->setFixedWidth(80);
    auto* suggestions = new QCompleter(words_, this);
    suggestions->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    value_->setCompleter(suggestions);
    give_->setFixedWidth(44);
    QPushButton* add = labButton("add_treatment", "add", {}, tr("Add a treatment"), [this] {
        addTreatment(tr("treatment"));
        emit changed();
        name_->setFocus();
        name_->selectAll();
    });
    QHBoxLayout* heading =
        sideBySide({makeLabel(tr("Given to one seat at a time"), Tone::dim), add, remove_});
    heading->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(heading);
    column->addWidget(tree_, 1);
    column->addLayout(sideBySide({name_, gift_}));
    column->addLayout(sideBySide({what_, value_, give_}));

    connect(tree_, &QTreeWidget::currentItemChanged, this, &TreatmentsPart::followChoice);
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& name) {
        treatments()[chosenTreatment()].name = name.toStdString();
        tree_->topLevelItem(chosenTreatment())->setText(0, name);
        emit changed();
    });
    connect(gift_, &QComboBox::activated, this, [this] {
        what_->clear();
        value_->clear();
        followGift();
    });
    for (const QLineEdit* line : std::array<QLineEdit*, 2>{what_, value_})
        connect(line, &QLineEdit::textChanged, this, &TreatmentsPart::followTyping);
    connect(what_, &QLineEdit::returnPressed, this,
            [this] { value_->isHidden() ? give_->click() : value_->setFocus(); });
    connect(value_, &QLineEdit::returnPressed, suggestions->popup(), &QWidget::hide);
    connect(value_, &QLineEdit::returnPressed, give_, &QPushButton::click);
}

void TreatmentsPart::display(const GameState& start) {
    rules_ = start.rules;
    list(experiments::max_treatments);
    followGift();
}

std::vector<experiments::Treatment>& TreatmentsPart::treatments() const {
    return question().experiment.treatments;
}

TreatmentsPart::Gift TreatmentsPart::gift() const {
    return static_cast<Gift>(gift_->currentIndex());
}

int TreatmentsPart::chosenTreatment() const {
    QTreeWidgetItem* item = tree_->currentItem();
    return tree_->indexOfTopLevelItem(item && item->parent() ? item->parent() : item);
}

void TreatmentsPart::list(int chosen) {
    const QSignalBlocker quiet(tree_);
    tree_->clear();
    for (const auto& [name, gives] : treatments())
        listGifts(*new QTreeWidgetItem(tree_, {qs(name)}), gives);
    tree_->expandAll();
    tree_->setCurrentItem(tree_->topLevelItem(std::min(chosen, tree_->topLevelItemCount() - 1)));
    followChoice();
}

void TreatmentsPart::followGift() {
    const auto offer = [this](std::vector<Rule> choices, const QString& hint) {
        what_->offer(std::move(choices));
        what_->setPlaceholderText(hint);
    };
    switch (gift()) {
        case Gift::weight: offer(aiWeights(*rules_), tr("Search the AI's weights")); break;
        case Gift::field: offer(playerFields({}), tr("Search the fields")); break;
        case Gift::tree: offer(policyTrees(*rules_), tr("Search the policy trees")); break;
        case Gift::ban:
        case Gift::grant: offer(givableEntries(*rules_), tr("Search units, wonders, techs…"));
    }
    value_->setVisible(gift() == Gift::weight || gift() == Gift::field);
    followTyping();
}

void TreatmentsPart::followChoice() {
    const int chosen = chosenTreatment();
    remove_->setEnabled(chosen >= 0);
    name_->setEnabled(chosen >= 0);
    name_->setText(chosen >= 0 ? qs(treatments()[chosen].name) : QString());
}

void TreatmentsPart::followTyping() {
    give_->setEnabled(!what_->text().trimmed().isEmpty() &&
                      (value_->isHidden() || !value_->text().trimmed().isEmpty()));
    QStringList words;
    for (const std::string& word : wordsForField(*rules_, what_->key().toStdString()))
        words << qs(word);
    if (words != words_->stringList()) words_->setStringList(words);
    const QString usual = words.empty() ? what_->usualValue() : words.front();
    value_->setPlaceholderText(usual.isEmpty() ? tr("Value") : usual);
    value_->setToolTip(plainTip(words.join(", ")));
}

void TreatmentsPart::addTreatment(const QString& name) {
    std::string free = name.toStdString();
    for (int number = 2; std::ranges::count(treatments(), free, &experiments::Treatment::name) > 0;)
        free = fmt::format("{} {}", name.toStdString(), number++);
    treatments().push_back({free});
    list(static_cast<int>(treatments().size()) - 1);
}

void TreatmentsPart::removeChosen() {
    const int chosen = chosenTreatment();
    if (const QTreeWidgetItem* line = tree_->currentItem(); line->parent()) {
        Value& gives = treatments()[chosen].gives;
        const QStringList path = line->data(0, gift_path_role).toStringList();
        const QVariant place = line->data(0, gift_item_role);
        auto* items =
            place.isValid() ? gives[path.front().toStdString()].as<Value::List>() : nullptr;
        if (items) items->erase(items->begin() + place.toInt());
        if (!items || items->empty()) eraseLeaf(gives, path);
    } else {
        treatments().erase(treatments().begin() + chosen);
    }
    list(chosen);
    emit changed();
}

void TreatmentsPart::give() {
    if (chosenTreatment() < 0) addTreatment(what_->key());
    const int chosen = chosenTreatment();
    Value& gives = treatments()[chosen].gives;
    const std::string key = what_->key().toStdString();
    const auto append = [&](std::string_view table) {
        if (!gives[table].as<Value::List>()) gives[table] = Value::List();
        gives[table].as<Value::List>()->emplace_back(key);
    };
    const auto set = [&](const std::string& path) {
        gives.compose(experiments::patch_for(path, typedValue(value_->text())));
    };
    switch (gift()) {
        case Gift::weight: set(key.starts_with("ai.") ? key : "ai." + key); break;
        case Gift::field: set("player." + key); break;
        case Gift::tree: append("prefer"); break;
        case Gift::ban: append("ban"); break;
        case Gift::grant: append("grant"); break;
    }
    what_->clear();
    value_->clear();
    list(chosen);
    emit changed();
}

}  // namespace hexmarch
