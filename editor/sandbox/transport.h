#pragma once

#include <QWidget>

#include "editor/workspace/workspace.h"

namespace hexmarch {

class PlayerBox;

/// Sandbox's controls: step, run, step back, and whose turn comes next.
class Transport : public QWidget {
public:
    explicit Transport(Workspace& workspace);

    /// The same commands, for a menu.
    const QList<QAction*>& commands() const { return commands_; }

private:
    QAction* addCommand(const QString& name, const QString& text, const QString& caption,
                        const QList<QKeySequence>& keys, const QString& help,
                        std::function<void()> command);
    void follow();

    Workspace& workspace_;
    QList<QAction*> commands_;
    QAction* back_ = nullptr;
    QAction* run_ = nullptr;
    PlayerBox* mover_;
};

}  // namespace hexmarch
