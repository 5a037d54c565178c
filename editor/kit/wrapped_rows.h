#pragma once

class QTreeView;

namespace hexmarch {

/// Gives a long text in the first column the further lines that it needs, up to three in all.
void wrapFirstColumn(QTreeView& tree);

}  // namespace hexmarch
