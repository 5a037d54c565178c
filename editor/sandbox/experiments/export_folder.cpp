#include "editor/sandbox/experiments/export_folder.h"

#include <QFileDialog>
#include <QMessageBox>

#include "editor/kit/dialog_parts.h"
#include "editor/kit/text.h"

namespace hexmarch {

Result<QString> askForExportFolder(QWidget* parent, const QString& start,
                                   const std::vector<std::string>& files) {
    QString folder = QFileDialog::getExistingDirectory(
        parent, QObject::tr("Export the results into a folder"), start);
    if (folder.isEmpty()) return folder;
    QStringList ours;
    for (const std::string& file : files) ours << qs(file).section('/', 0, 0);
    const QStringList taken = QDir(folder).entryList(ours);
    for (const QString& name : taken) {
        // If the folder holds an earlier export's experiment, assume that the rule changes belong
        // to that export too.
        if (name == "plots" || (name == "rule_changes.json" && taken.contains("experiment.json")))
            continue;
        const FileKind kind = name == "experiment.json" ? FileKind::experiment
                              : name == "patch.json"    ? FileKind::rule_changes
                                                        : FileKind::results;
        if (const Result<> fit = checkSaveTarget(QDir(folder).filePath(name), kind); !fit)
            return failure(fit);
    }
    const bool agreed =
        taken.empty() ||
        QMessageBox::question(parent, QObject::tr("Export"),
                              QObject::tr("Replace %1 in that folder?").arg(taken.join(", "))) ==
            QMessageBox::Yes;
    return agreed ? folder : QString();
}

}  // namespace hexmarch
