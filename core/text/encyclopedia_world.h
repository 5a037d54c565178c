#pragma once

// The help's articles on what a realm meets: finds, city-states, beliefs and dilemmas. Rules that
// lack the mechanic give none.

#include "core/text/encyclopedia.h"

namespace hexmarch::help {

bool has_ruins(const Ruleset& rules);
bool has_dilemmas(const Ruleset& rules);

/// Natural wonders, and the rewards of ruins.
void add_discoveries(std::vector<Article>& all, const Ruleset& rules);
void add_city_states(std::vector<Article>& all, const Ruleset& rules);
void add_beliefs(std::vector<Article>& all, const Ruleset& rules);
void add_dilemmas(std::vector<Article>& all, const Ruleset& rules);

}  // namespace hexmarch::help
