#pragma once

#include "editor/kit/field_editor.h"

namespace hexmarch {

/// A drop-down list of a field's choices. It grows by a line or two to show a long name whole.
FieldEditor makeChoiceEditor(const Entered& entered);

}  // namespace hexmarch
