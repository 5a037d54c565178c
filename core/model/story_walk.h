#pragma once

// Visits the parts of a story at any depth.

#include "core/model/story.h"

namespace hexmarch {

/// Calls `visit` with each condition and action that it accepts, as its own type, and also with
/// those inside `any`, `all` and `not`, and in the options of a choice. `whole` is a story, an
/// objective, an event, an option, or a list of parts.
template <class Whole, class Visitor>
void for_each_part(Whole&& whole, const Visitor& visit) {
    using T = std::remove_cvref_t<Whole>;
    if constexpr (is_a<T, std::variant>) {
        std::visit([&](auto& chosen) -> void { for_each_part(chosen, visit); }, whole);
    } else if constexpr (is_a<T, std::vector> || is_a<T, Entities>) {
        for (auto& entry : whole) for_each_part(entry, visit);
    } else if constexpr (std::same_as<T, Story>) {
        for_each_part(whole.objectives, visit);
        for_each_part(whole.events, visit);
    } else if constexpr (requires { whole.then; }) {
        for_each_part(whole.when, visit);
        if constexpr (requires { whole.fails_when; }) for_each_part(whole.fails_when, visit);
        for_each_part(whole.then, visit);
    } else {
        if constexpr (std::invocable<const Visitor&, Whole&>) visit(whole);
        if constexpr (requires { whole.of; }) for_each_part(whole.of, visit);
        if constexpr (requires { whole.options; }) for_each_part(whole.options, visit);
    }
}

/// Every variable that has a value, or that some action sets, in alphabetical order.
std::vector<std::string> variable_names(const Story& story);

}  // namespace hexmarch
