#include "editor/design/packs/save_pack.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include "core/rules/load.h"
#include "editor/design/packs/pack_target.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"

namespace hexmarch {

SavePackDialog::SavePackDialog(QWidget* parent, RulesetPtr rules, QStringList beneath)
    : QDialog(parent),
      rules_(std::move(rules)),
      beneath_(std::move(beneath)),
      contents_(new QComboBox),
      version_(new QLineEdit("1")),
      description_(new QLineEdit),
      complaint_(makeLabel({}, Tone::danger)) {
    setWindowTitle(tr("Save the rules as a pack"));
    contents_->setObjectName("pack_contents");
    if (rules_->patch != Value::object())
        contents_->addItem(tr("The scenario's own changes, as an add-on"), false);
    contents_->addItem(tr("All the rules, as a whole pack"), true);
    contents_->setEnabled(contents_->count() > 1);
    if (!contents_->isEnabled())
        contents_->setToolTip(tr("The scenario has no changes of its own"));
    version_->setObjectName("pack_version");
    version_->setMaxLength(20);
    description_->setObjectName("pack_description");
    complaint_->setObjectName("complaint");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QPushButton* save = buttons->button(QDialogButtonBox::Save);
    save->setEnabled(false);

    auto* rows = new QFormLayout;
    rows->addRow(tr("Save"), contents_);
    target_ = new PackTarget(*this, *rows);
    rows->addRow(tr("Version"), version_);
    rows->addRow(tr("Description"), description_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(rows);
    column->addWidget(complaint_, 1);
    column->addWidget(buttons);
    fitToScreen(*this, {600, 260});

    connect(target_, &PackTarget::changed, this,
            [this, save] { save->setEnabled(!folder().isEmpty()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        const Result<bool> written = write();
        complaint_->setText(written ? QString() : sentence(written.error()));
        if (written.value_or(false)) accept();
    });
}

QString SavePackDialog::folder() const {
    return target_->folder();
}

Result<bool> SavePackDialog::write() const {
    const bool whole = contents_->currentData().toBool();
    if (!whole && beneath_.contains(folder())) {
        return refuse(
            "the scenario's changes lie over this very pack, and would replace all that is in it. "
            "Choose another name, or save all the rules.");
    }
    return target_->write({.label = {.version = version_->text().simplified().toStdString()},
                           .description = description_->text().toStdString(),
                           .rules = whole ? resolved_rules(*rules_) : rules_->patch});
}

}  // namespace hexmarch
