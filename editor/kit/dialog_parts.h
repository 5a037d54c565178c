#pragma once

// What the window's dialogs share.

#include <QApplication>
#include <QDialogButtonBox>

#include "core/base/result.h"
#include "core/io/file_kind.h"

class QDialog;

namespace hexmarch {

/// Buttons that accept and reject the dialog.
QDialogButtonBox* buttonsFor(QDialog& dialog, QDialogButtonBox::StandardButtons which);

struct SaveQuestion {
    QString title;
    QString folder;
    QString filter;
    QString suffix;  ///< Added to a name that is typed without one.
    QString name;    ///< A suggestion, if any.
    FileKind kind = FileKind::scenario;
    bool with_record = false;  ///< The file is a game saved in Play.
};

/// Fails if writing to `path` would replace a file of another kind or erase comments.
Result<> checkSaveTarget(const QString& path, FileKind kind, bool with_record = false);

/// Asks for a path until one passes `checkSaveTarget`. Empty if the user cancels.
QString askForSavePath(QWidget* parent, const SaveQuestion& question);

/// Shows a message box with what went wrong and, beneath it, the reason.
void showError(QWidget* parent, const QString& what, const Error& error);

/// Runs `work` under the wait cursor and returns its result.
template <class Work>
auto withWaitCursor(Work work) {
    QApplication::setOverrideCursor(Qt::WaitCursor);
    auto result = work();
    QApplication::restoreOverrideCursor();
    return result;
}

}  // namespace hexmarch
