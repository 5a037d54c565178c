#include "editor/design/rules/phrase_list.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "editor/design/rules/phrase_dialog.h"
#include "editor/docks/panel.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch::rules_editor {
namespace {

class PhraseList : public QWidget {
public:
    PhraseList(RuleKind kind, Entered entered)
        : kind_(kind),
          entered_(std::move(entered)),
          column_(new QVBoxLayout(this)),
          add_(makeButton("add", icon("add"),
                          kind == RuleKind::effects ? tr("Add an effect…") : tr("Add…"))) {
        column_->setContentsMargins({});
        column_->setSpacing(2);
        column_->addWidget(add_, 0, Qt::AlignLeft);
        connect(add_, &QToolButton::clicked, this, [this] { change(items_.size()); });
    }

    void display(const FormSetting& setting, const Value& value) {
        setting_ = setting;
        items_.clear();
        if (const auto* list = value.as<Value::List>()) items_ = *list;
        if (value.as<Value::Object>()) items_ = {value};
        while (rows_.size() < items_.size()) addRow();
        // Spare rows are only hidden, as a button of theirs may be the sender.
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            rows_[i]->parentWidget()->setVisible(i < items_.size());
            if (i >= items_.size()) continue;
            const Result<QString> words = phraseOf(setting, kind_, items_[i]);
            rows_[i]->setText(words ? *words : sentence(words.error().cause));
        }
        add_->setVisible(kind_ != RuleKind::requirement || items_.empty());
    }

private:
    void addRow() {
        const std::size_t index = rows_.size();
        auto* row = new QFrame;
        row->setObjectName(QString::number(index));
        row->setProperty("card", true);
        QLabel* words = rows_.emplace_back(makeLabel());
        words->setObjectName("words");
        QToolButton* edit = makeButton("change", {}, tr("Change…"));
        QToolButton* remove = makeButton("remove", icon("close"), {});
        remove->setToolTip(tr("Remove"));
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins(8, 1, 2, 1);
        layout->addWidget(words, 1);
        layout->addWidget(edit);
        layout->addWidget(remove);
        column_->insertWidget(static_cast<int>(index), row);
        connect(edit, &QToolButton::clicked, this, [this, index] { change(index); });
        connect(remove, &QToolButton::clicked, this, [this, index] {
            Value::List items = items_;
            items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
            enter(items);
        });
    }

    /// One past the last is a new one.
    void change(std::size_t index) {
        Value::List items = items_;
        if (index == items.size()) items.emplace_back();
        const std::optional<Value> made = askForPhrase(this, setting_, kind_, items[index]);
        if (!made) return;
        items[index] = *made;
        enter(items);
    }

    void enter(const Value::List& items) const {
        if (kind_ != RuleKind::requirement) return entered_(items);
        entered_(items.empty() ? Value() : items.front());
    }

    RuleKind kind_;
    Entered entered_;
    FormSetting setting_;
    Value::List items_;
    std::vector<QLabel*> rows_;
    QVBoxLayout* column_;
    QToolButton* add_;
};

}  // namespace

RuleControl makePhraseList(RuleKind kind, const Entered& entered) {
    auto* list = new PhraseList(kind, entered);
    return {list, [list](const FormSetting& setting, const Field& field) {
                list->display(setting, field.value);
            }};
}

}  // namespace hexmarch::rules_editor
