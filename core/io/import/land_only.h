#pragma once

#include "core/io/import/import.h"

namespace hexmarch {

/// Keeps the map's name, terrain, relief, features, resources and rivers. All that people made of
/// them goes, and is counted in the report.
Imported land_only(Imported imported);

}  // namespace hexmarch
