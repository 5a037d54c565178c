#pragma once

// The parts from which the help's articles are written.

#include "core/base/text.h"
#include "core/rules/sections.h"
#include "core/text/encyclopedia.h"
#include "core/text/facts.h"
#include "core/text/requirement_words.h"

namespace hexmarch::help {

/// Escapes Markdown characters, so that a ruleset's names show as plain text.
inline std::string escaped(std::string_view text) {
    std::string out;
    for (const char letter : text) {
        if (std::string_view("\\`*_[]<>|#&!~").find(letter) != text.npos) out += '\\';
        out += letter;
    }
    return out;
}

/// Markdown links to the articles of some entries.
std::string links_to(const Ruleset& rules, const auto& ids) {
    std::string links;
    for (const auto id : ids) {
        links += fmt::format("{}[{}](<help:{}>)", links.empty() ? "" : ", ",
                             escaped(rules[id].name), article_key(rules, id));
    }
    return links;
}

/// One generated entry: what the thing does, then a table of its particulars.
class Entry {
public:
    template <AnyId I>
    Entry(const Ruleset& rules, I id, std::string section, const Facts& facts)
        : rules_(rules), article_{article_key(rules, id), std::move(section), rules[id].name} {
        article_.icon = icon_of(rules[id]);
        if constexpr (requires { rules[id].lost; }) lost_ = rules[id].lost;
        bullets(facts);
    }

    Entry& text(std::string_view label, std::string_view markdown) {
        if (!markdown.empty()) article_.body += fmt::format("\n**{}:** {}\n", label, markdown);
        return *this;
    }
    Entry& number(std::string_view label, int amount, std::string_view unit) {
        return text(label, amount == 0 ? "" : fmt::format("{} {}", amount, unit));
    }
    template <AnyId I>
    Entry& link(std::string_view label, I id) {
        return id ? links(label, std::array{id}) : *this;
    }
    Entry& links(std::string_view label, const auto& ids) {
        return text(label, links_to(rules_, ids));
    }
    /// Some facts under a label, or nothing if there are none.
    Entry& list(std::string_view label, const Facts& facts) {
        if (!facts.empty()) article_.body += fmt::format("\n**{}:**\n\n", label);
        return bullets(facts);
    }
    Entry& paragraph(std::string_view markdown) {
        article_.body += fmt::format("\n{}\n", markdown);
        return *this;
    }
    /// Each of a civilization's own entries, with what it does.
    Entry& uniques(const auto& ids) {
        for (const auto id : ids) {
            const auto usual = rules_[id].replaces;
            paragraph(
                fmt::format("**{}**{}\n", links_to(rules_, std::array{id}),
                            usual ? ", in place of " + links_to(rules_, std::array{usual}) : ""));
            bullets(facts_of(rules_, id));
        }
        return *this;
    }
    Entry& words(std::string_view label, const auto& enums) {
        std::vector<std::string> all;
        all.reserve(static_cast<std::size_t>(enums.size()));
        for (const auto each : enums) all.push_back(humanize(key_of(each)));
        return text(label, fmt::format("{}", fmt::join(all, ", ")));
    }
    Entry& habitat(std::string_view label, const Habitat& where) {
        return links(label, where.terrains)
            .links("Under", where.features)
            .text("On hills", where.hills ? "yes" : "");
    }
    /// What units, buildings and improvements all say about who can have them, and when.
    Entry& access(const auto& entry) {
        std::vector<std::string> uses;
        for (const auto& [resource, amount] : entry.uses)
            uses.push_back(fmt::format("{} {}", amount, escaped(rules_[resource].name)));
        return link("Unique to", entry.unique_to)
            .link(entry.unique_to ? "Replaces" : "Raised by barbarians in place of", entry.replaces)
            .links("Replaced by", entry.variants)
            .text("Ties up", fmt::format("{}", fmt::join(uses, ", ")))
            .link("Obsolete with", entry.obsolete)
            .available(entry.available);
    }
    Entry& available(const Availability& when) {
        return text("Available", when.empty() ? "" : escaped(availability_words(rules_, when)));
    }
    Entry& tiles(std::string_view label, std::span<const TileFilter> filters) {
        std::vector<std::string> all;
        for (const TileFilter& filter : filters) all.push_back(escaped(tile_words(rules_, filter)));
        return text(label, fmt::format("{}", fmt::join(all, "; ")));
    }
    void add_to(std::vector<Article>& all) {
        if (!lost_.empty())
            article_.body +=
                "\n**Lost on import.** It is not what it is in the game that it came from:\n\n";
        for (const std::string& loss : lost_) article_.body += "- " + escaped(loss) + '\n';
        all.push_back(std::move(article_));
    }

private:
    Entry& bullets(const Facts& facts) {
        for (const std::string& fact : facts) article_.body += "- " + escaped(fact) + '\n';
        return *this;
    }

    const Ruleset& rules_;
    Article article_;
    std::span<const std::string> lost_;
};

}  // namespace hexmarch::help
