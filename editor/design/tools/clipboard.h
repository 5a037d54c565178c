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
    /// Rotates or flips the tiles to be pasted, relative to their current orientation.
    void reorient(Orientation by) { pasting_.orientation = pasting_.orientation.then(by); }

    /// The clipboard's contents, converted to fit the workspace's state.
    const Pasting& pasting() const;

private:
    void store();

    Workspace& workspace_;
    QString cut_text_;
    /// The tiles that were just cut. Kept until the state next changes.
    std::vector<Tile> cut_from_;
    Edits cut_story_;
    mutable Pasting pasting_;
    mutable bool stale_ = true;
};

}  // namespace hexmarch
