#pragma once

// The written pages of resources/help. A file is named like "02_name.md", where the number sets its
// order, and starts with its title as a heading. In its text, {path.to.rule} becomes that rule's
// value. The lines between {if NAME} and {end} are left out under rules that lack the mechanic of
// that name, and a page with nothing left is not shown.

#include "core/text/encyclopedia.h"

namespace hexmarch::help {

std::vector<Article> guides(const Ruleset& rules);

}  // namespace hexmarch::help
