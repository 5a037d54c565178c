#include "editor/panels/dialog_parts.h"

#include <QFileDialog>
#include <QMessageBox>

#include "editor/document/look.h"
#include "editor/document/text.h"

namespace hexmarch {

QDialogButtonBox* buttonsFor(QDialog& dialog, QDialogButtonBox::StandardButtons which) {
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QString askForSavePath(QWidget* parent, const SaveQuestion& question) {
    QFileDialog dialog(parent, question.title, question.folder, question.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(question.suffix);
    dialog.selectFile(question.name);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

void showError(QWidget* parent, const QString& what, const Error& error) {
    QMessageBox box(QMessageBox::NoIcon, QObject::tr("Hexmarch"), {}, QMessageBox::Ok, parent);
    box.setIconPixmap(icon("error").pixmap(40));
    box.setTextFormat(Qt::PlainText);
    box.setText(what + "\n\n" + sentence(error));
    box.exec();
}

}  // namespace hexmarch
