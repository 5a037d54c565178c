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
    bool with_record = false;  ///< It is a game saved in Play.
};

/// Refuses if writing that would replace a file of another kind, or erase comments.
Result<> checkSaveTarget(const QString& path, FileKind kind, bool with_record = false);

/// Asks until the path passes that check. Empty if the user backs out.
QString askForSavePath(QWidget* parent, const SaveQuestion& question);

/// A box with what went wrong, and beneath that why.
void showError(QWidget* parent, const QString& what, const Error& error);

/// Gives what `work` gives, and shows the waiting cursor meanwhile.
template <class Work>
auto withWaitCursor(Work work) {
    QApplication::setOverrideCursor(Qt::WaitCursor);
    auto result = work();
    QApplication::restoreOverrideCursor();
    return result;
}

}  // namespace hexmarch
