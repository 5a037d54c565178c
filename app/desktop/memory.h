#pragma once

namespace hexmarch {

/// Lets the program start under a cap on its address space, and end with a plain message when
/// memory runs out. Call it before any thread starts.
void prepareForLittleMemory();

}  // namespace hexmarch
