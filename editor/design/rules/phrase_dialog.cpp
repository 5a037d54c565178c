#include "editor/design/rules/phrase_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "editor/design/rules/effect_choices.h"
#include "editor/design/rules/model/phrases.h"
#include "editor/design/rules/record_form.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"
#include "editor/kit/typing.h"

namespace hexmarch::rules_editor {
namespace {

/// With the first choice for each field that needs one.
Value newRequirement(const Ruleset& rules, const RuleField& kind) {
    Value wanted = Value::object({{"type", kind.key}});
    for (const RuleField& field : kind.parts) {
        if (!field.required || !field.choices) continue;
        if (const std::vector<Choice> choices = field.choices(rules); !choices.empty())
            wanted[field.key] = choices.front().key;
    }
    return wanted;
}

class PhraseDialog : public QDialog {
public:
    PhraseDialog(QWidget* parent, FormSetting setting, RuleKind kind, Value part)
        : QDialog(parent),
          setting_(std::move(setting)),
          kind_(kind),
          part_(std::move(part)),
          phrase_(makeLabel({}, Tone::heading)),
          fault_(makeLabel({}, Tone::danger)),
          area_(new QScrollArea),
          buttons_(buttonsFor(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        phrase_->setObjectName("sentence");
        fault_->setObjectName("fault");
        area_->setFrameShape(QFrame::NoFrame);
        area_->setWidgetResizable(true);
        auto* column = new QVBoxLayout(this);
        for (QLabel* label : {phrase_, fault_}) {
            label->setMinimumHeight(2 * fontMetrics().height());
            column->addWidget(label);
        }
        if (kind == RuleKind::effects) {
            setWindowTitle(tr("Effect"));
            if (part_.is_null()) part_ = newEffect(setting_.holder, setting_.span);
            showForm(effectFields());
        } else if (kind == RuleKind::tile_filters) {
            setWindowTitle(tr("Kind of tile"));
            if (part_.is_null()) part_ = Value::object();
            showForm(tileFilterFields());
        } else {
            setWindowTitle(tr("Requirement"));
            column->addWidget(makeKindBox());
        }
        column->addWidget(area_, 1);
        column->addWidget(buttons_);
        fitToScreen(*this, kind == RuleKind::effects ? QSize(760, 480) : QSize(640, 360));
    }

    const Value& part() const { return part_; }

    void accept() override {
        finishTyping();
        if (phraseOf(setting_, kind_, part_)) QDialog::accept();
    }

private:
    QComboBox* makeKindBox() {
        const RuleFields& kinds = requirementKinds();
        if (part_.is_null()) part_ = newRequirement(*setting_.rules, kinds.front());
        auto* box = new QComboBox;
        box->setObjectName("type");
        box->setMaxVisibleItems(static_cast<int>(kinds.size()));
        for (const RuleField& kind : kinds) box->addItem(kind.label, qs(kind.key));
        box->setCurrentIndex(box->findData(textOf(part_["type"])));
        showForm(kinds[static_cast<std::size_t>(box->currentIndex())].parts);
        connect(box, &QComboBox::currentIndexChanged, this, [this](int row) {
            const RuleField& kind = requirementKinds()[static_cast<std::size_t>(row)];
            part_ = newRequirement(*setting_.rules, kind);
            showForm(kind.parts);
        });
        return box;
    }

    void showForm(const RuleFields& fields) {
        const auto take = [this](const Value& part, const FormRow& row) {
            part_ = part;
            if (kind_ == RuleKind::effects && row.name() == "stat")
                suitEffect(part_, setting_.holder);
            showPart();
        };
        form_ = new RecordForm(partSections(fields), Omit::usual_values, take);
        area_->setWidget(form_);
        showPart();
    }

    void showPart() {
        form_->display(setting_, part_, [this](Field& field) {
            return kind_ != RuleKind::effects ||
                   refineEffectField(field, part_, setting_.holder, setting_.span);
        });
        const Result<QString> words = phraseOf(setting_, kind_, part_);
        (words ? phrase_ : fault_)->setText(words ? *words : sentence(words.error().cause));
        phrase_->setVisible(words.has_value());
        fault_->setVisible(!words);
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(words.has_value());
    }

    FormSetting setting_;
    RuleKind kind_;
    Value part_;
    QLabel* phrase_;
    QLabel* fault_;
    QScrollArea* area_;
    QDialogButtonBox* buttons_;
    RecordForm* form_ = nullptr;
};

}  // namespace

Result<QString> phraseOf(const FormSetting& setting, RuleKind kind, const Value& part) {
    if (kind == RuleKind::effects) return effectPhrase(*setting.rules, part, setting.holder);
    if (kind == RuleKind::tile_filters) return tileFilterPhrase(*setting.rules, part);
    return requirementPhrase(*setting.rules, part, kind == RuleKind::requirement);
}

std::optional<Value> askForPhrase(QWidget* parent, const FormSetting& setting, RuleKind kind,
                                  const Value& part) {
    PhraseDialog dialog(parent, setting, kind, part);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.part()) : std::nullopt;
}

}  // namespace hexmarch::rules_editor
