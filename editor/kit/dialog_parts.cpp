#include "editor/kit/dialog_parts.h"

#include <QFileDialog>
#include <QMessageBox>

#include "core/base/platform/files.h"
#include "core/base/platform/memory.h"
#include "core/io/scenario_extras.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

bool agreesToReplace(QWidget* parent, const QFileInfo& file) {
    QMessageBox box(QMessageBox::NoIcon, QObject::tr("Replace the file"), {},
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setDefaultButton(QMessageBox::No);
    box.setTextFormat(Qt::PlainText);
    box.setText(QObject::tr("“%1” already exists. Replace it?").arg(file.fileName()));
    return box.exec() == QMessageBox::Yes;
}

}  // namespace

QDialogButtonBox* buttonsFor(QDialog& dialog, QDialogButtonBox::StandardButtons which) {
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

Result<> checkSaveTarget(const QString& path, FileKind kind, bool with_record) {
    if (Result<> same = check_replaceable(toPath(path), kind); !same) return same;
    const bool by_hand = kind == FileKind::scenario || kind == FileKind::arena ||
                         kind == FileKind::experiment || kind == FileKind::rule_changes;
    const QFileInfo file(path);
    if (!by_hand || !file.isFile() || file.size() == 0) return {};
    const Result<std::string> bytes =
        read_within_memory(path.toStdString(), [&] { return read_file(toPath(path)); });
    if (!bytes) return failure(bytes);
    const auto objection = [&](const std::string& cause) {
        return tl::unexpected(
            Error{cause + "; remove it, or choose another name", path.toStdString()});
    };
    if (hasComments(*bytes)) return objection("this file has comments, which would be erased");
    if (kind != FileKind::scenario || holdsMatch(*bytes).value_or(with_record) == with_record) {
        return {};
    }
    return objection(with_record ? "this is a scenario, which a saved game does not replace"
                                 : "this is a saved game, whose history would be lost");
}

QString askForSavePath(QWidget* parent, const SaveQuestion& question) {
    for (QString folder = question.folder;;) {
        QFileDialog dialog(parent, question.title, folder, question.filter);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        // Overwriting is confirmed below, once the suffix has been added and the file's kind
        // checked.
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.setDefaultSuffix(question.suffix);
        dialog.selectFile(question.name);
        if (dialog.exec() != QDialog::Accepted) return {};
        const QFileInfo file(dialog.selectedFiles().front());
        const Result<> fit = checkSaveTarget(file.filePath(), question.kind, question.with_record);
        if (!fit) showError(parent, QObject::tr("Nothing was saved."), fit.error());
        if (fit && (!file.isFile() || agreesToReplace(parent, file))) return file.filePath();
        folder = file.path();
    }
}

void showError(QWidget* parent, const QString& what, const Error& error) {
    QMessageBox box(QMessageBox::NoIcon, QObject::tr("Hexmarch"), {}, QMessageBox::Ok, parent);
    box.setIconPixmap(icon("error").pixmap(40));
    box.setTextFormat(Qt::PlainText);
    box.setText(what + "\n\n" + sentence(error));
    box.exec();
}

}  // namespace hexmarch
