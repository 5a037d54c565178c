#include "editor/design/rules/option_list.h"

#include <QBoxLayout>
#include <QFrame>
#include <QToolButton>

#include "editor/design/rules/record_form.h"
#include "editor/docks/panel.h"
#include "editor/kit/look.h"

namespace hexmarch::rules_editor {
namespace {

class OptionList : public QWidget {
public:
    OptionList(const RuleField& field, Entered entered)
        : field_(field), entered_(std::move(entered)), column_(new QVBoxLayout(this)) {
        QToolButton* add = makeButton("add_option", icon("add"), tr("Add an option"));
        column_->setContentsMargins({});
        column_->setSpacing(4);
        column_->addWidget(add, 0, Qt::AlignLeft);
        connect(add, &QToolButton::clicked, this, [this] {
            Value::List options = options_;
            options.push_back(Value::object({{"text", "Do nothing"}}));
            entered_(options);
        });
    }

    void display(const FormSetting& setting, const Value& value) {
        options_ = *value.as<Value::List>();
        while (forms_.size() < options_.size()) addCard();
        // Spare cards are only hidden, as a button of theirs may be the sender.
        for (std::size_t i = 0; i < forms_.size(); ++i) {
            forms_[i]->parentWidget()->setVisible(i < options_.size());
            if (i < options_.size())
                forms_[i]->display(setting, options_[i], [](const Field&) { return true; });
        }
    }

private:
    void addCard() {
        const std::size_t index = forms_.size();
        const auto take = [this, index](const Value& option, const FormRow&) {
            if (index >= options_.size()) return;
            Value::List options = options_;
            options[index] = option;
            entered_(options);
        };
        auto* card = new QFrame;
        card->setObjectName(QString("option_%1").arg(index));
        card->setProperty("card", true);
        QToolButton* remove = makeButton("remove_option", icon("delete"), {});
        remove->setToolTip(tr("Remove the option"));
        auto* row = new QHBoxLayout(card);
        row->setContentsMargins(8, 6, 2, 2);
        row->addWidget(forms_.emplace_back(
                           new RecordForm(partSections(field_.parts), Omit::usual_values, take)),
                       1);
        row->addWidget(remove, 0, Qt::AlignTop);
        column_->insertWidget(static_cast<int>(index), card);
        connect(remove, &QToolButton::clicked, this, [this, index] {
            Value::List options = options_;
            options.erase(options.begin() + static_cast<std::ptrdiff_t>(index));
            entered_(options);
        });
    }

    const RuleField& field_;
    Entered entered_;
    Value::List options_;
    std::vector<RecordForm*> forms_;
    QVBoxLayout* column_;
};

}  // namespace

RuleControl makeOptionList(const RuleField& field, const Entered& entered) {
    auto* list = new OptionList(field, entered);
    return {list, [list](const FormSetting& setting, const Field& shown) {
                list->display(setting, shown.value);
            }};
}

}  // namespace hexmarch::rules_editor
