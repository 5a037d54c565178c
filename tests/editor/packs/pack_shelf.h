#pragma once

#include <QTemporaryDir>

#include "tests/editor/support/desk.h"

namespace hexmarch::test {

/// A temporary folder of packs and mods.
class PackShelf {
public:
    QString path(const QString& name) const { return folder_.filePath(name); }
    /// Writes a file as editors do, by a rename. Returns its path.
    QString write(const QString& name, std::string_view text) const;
    /// Writes a pack's folder, and makes it one that the window has used before. Returns its path.
    QString known(const QString& name, std::string_view rules) const;

private:
    QTemporaryDir folder_;
};

/// Chooses an entry of the Add menu in a chooser of rules.
void addPack(QWidget& dialog, const QString& entry);
QString pageText(const QWidget& dialog, const QString& name);
/// Keeps a picture of a dialog, if HEXMARCH_PICTURES names a folder.
void keepPicture(QWidget& dialog, const QString& name);

}  // namespace hexmarch::test
