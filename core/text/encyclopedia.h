#pragma once

// The built-in help. Every entry is made from the ruleset in play, and the written pages of
// resources/help take their numbers from it, so none of it can drift from the game.

#include <span>
#include <string>
#include <vector>

#include "core/rules/ruleset.h"

namespace hexmarch {

struct Article {
    std::string key;  ///< "unit/warrior" or "page/combat"; links to it are "help:" and this.
    std::string section;
    std::string title;
    std::string body;  ///< Markdown.
    Icon icon;
};

std::vector<Article> encyclopedia(const Ruleset& rules);

/// Those that hold every word of the query, whatever its case; matching titles come first.
std::vector<const Article*> search(std::span<const Article> articles, std::string_view query);

template <AnyId I>
std::string article_key(const Ruleset& rules, I id) {
    return fmt::format("{}/{}", I::tag::noun, rules[id].key);
}

}  // namespace hexmarch
