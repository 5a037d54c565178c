#pragma once

#include <string>

namespace hexmarch::test {

/// The JSON Schema of a scenario, made from the lists of fields that the writer walks.
std::string scenario_schema();

}  // namespace hexmarch::test
