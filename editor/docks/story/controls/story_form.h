#pragma once

#include "editor/docks/form.h"

namespace hexmarch {

/// A form whose places and pieces can be picked on the map, whose long lists have a search, and
/// whose texts have a preview. It shows fields as `offered` gives them.
Form* makeStoryForm(Workspace& workspace, const QString& name, std::vector<std::string> everyday);

}  // namespace hexmarch
