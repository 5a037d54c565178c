#pragma once

#include <QObject>

#include "core/rules/pack_writer.h"

class QFormLayout;
class QLineEdit;

namespace hexmarch {

/// The rows of a dialog that name a new pack and say where it goes.
class PackTarget : public QObject {
    Q_OBJECT

public:
    PackTarget(QWidget& dialog, QFormLayout& rows);

    QString name() const;
    /// Fills in the name, unless the user has typed one.
    void suggest(const QString& name);
    /// The pack's own folder, which is called after its name. Empty while either is missing.
    QString folder() const;

    /// Writes the pack under that name and makes it a known one. False if the user would not have
    /// an older pack replaced.
    Result<bool> write(PackDraft draft) const;

signals:
    void changed();

private:
    QWidget& dialog_;
    QLineEdit* name_;
    QLineEdit* place_;
};

}  // namespace hexmarch
