#pragma once

#include <QObject>

#include "editor/design/tools/tool.h"

namespace hexmarch {

class Workspace;

/// Carries the selected tiles to and from the system's clipboard, as text, so that they also pass
/// between scenarios and between windows.
class TileClipboard : public QObject {
public:
    explicit TileClipboard(Workspace& workspace);

    void copy();
    void cut();
    /// Turns or flips what is pasted, from the way that it lies now.
    void reorient(Orientation by) { pasting_.orientation = pasting_.orientation.then(by); }

    /// What the clipboard holds, in the terms of the workspace's state.
    const Pasting& pasting() const;

private:
    void store();

    Workspace& workspace_;
    QString cut_text_;
    std::vector<Tile> cut_from_;  ///< Until the state next changes.
    Edits cut_story_;
    mutable Pasting pasting_;
    mutable bool stale_ = true;
};

}  // namespace hexmarch
