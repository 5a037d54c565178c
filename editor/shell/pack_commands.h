#pragma once

#include <QObject>

class QAction;

namespace hexmarch {

class Files;
class ScenarioPacks;
class Workspace;

/// The commands that choose, save and import packs of rules.
class PackCommands : public QObject {
public:
    PackCommands(QWidget& window, Workspace& workspace, Files& files);

    QAction* const choose_action;
    QAction* const save_action;
    QAction* const import_mod_action;

private:
    void savePack();
    void importMod(const QString& source);

    QWidget& window_;
    Workspace& workspace_;
    Files& files_;
    ScenarioPacks* packs_;
};

}  // namespace hexmarch
