#include "editor/design/packs/pack_target.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

#include "editor/kit/text.h"
#include "editor/packs/known_packs.h"

namespace hexmarch {

PackTarget::PackTarget(QWidget& dialog, QFormLayout& rows)
    : QObject(&dialog),
      dialog_(dialog),
      name_(new QLineEdit),
      place_(new QLineEdit(QDir::toNativeSeparators(usualPackFolder()))) {
    name_->setObjectName("pack_name");
    name_->setMaxLength(60);
    place_->setObjectName("pack_place");
    place_->setToolTip(tr("The pack becomes a folder of its own in this one"));
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(place_, 1);
    row->addWidget(browse);
    rows.addRow(tr("Pack's name"), name_);
    rows.addRow(tr("Keep it in"), row);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString place = QFileDialog::getExistingDirectory(
            &dialog_, tr("Where to keep the pack"), place_->text());
        if (!place.isEmpty()) place_->setText(QDir::toNativeSeparators(place));
    });
    for (QLineEdit* line : {name_, place_})
        connect(line, &QLineEdit::textChanged, this, &PackTarget::changed);
}

QString PackTarget::name() const {
    return name_->text().simplified();
}

void PackTarget::suggest(const QString& name) {
    if (!name_->isModified()) name_->setText(name);
}

QString PackTarget::folder() const {
    if (name().isEmpty() || place_->text().trimmed().isEmpty()) return {};
    static const QRegularExpression unsafe(R"([^\w-]+)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    return QDir::cleanPath(
        QDir(place_->text().trimmed()).absoluteFilePath(name().toLower().replace(unsafe, "_")));
}

Result<bool> PackTarget::write(PackDraft draft) const {
    const QString path = folder();
    if (QFileInfo::exists(path + "/pack.json")) {
        QMessageBox box(QMessageBox::NoIcon, tr("Replace the pack"), {},
                        QMessageBox::Yes | QMessageBox::No, &dialog_);
        box.setDefaultButton(QMessageBox::No);
        box.setTextFormat(Qt::PlainText);
        box.setText(
            tr("There is already a pack in %1. Replace it?").arg(QDir::toNativeSeparators(path)));
        if (box.exec() != QMessageBox::Yes) return false;
    }
    draft.label.name = name().toStdString();
    const PackLabel label = draft.label;
    return write_pack(toPath(path), std::move(draft)).map([&] {
        rememberPack({path, label});
        return true;
    });
}

}  // namespace hexmarch
