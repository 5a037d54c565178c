#pragma once

// Any field of a state as a few words.

#include "core/base/codec.h"
#include "core/base/text.h"
#include "core/model/naming.h"
#include "core/text/story_words.h"

namespace hexmarch {

struct Spelling {
    const GameState& state;
    /// Print keys instead of display names, so that the text identifies each thing exactly.
    bool exact = false;
    /// Added to each tile, to count it as another map does.
    Coord shift;

    /// The entries of a list, a set or a table.
    template <class List>
    std::vector<std::string> each(const List& list) const {
        std::vector<std::string> parts;
        parts.reserve(list.size());
        for (const auto& entry : list) parts.push_back((*this)(entry));
        return parts;
    }

    template <class T>
    std::string operator()(const T& value) const {
        if constexpr (AnyId<T> || is_a<T, std::optional>) {
            if (!value) return "none";
        }
        if constexpr (std::same_as<T, bool>) {
            return value ? "yes" : "no";
        } else if constexpr (std::integral<T>) {
            return std::to_string(value);
        } else if constexpr (std::same_as<T, Hundredths>) {
            return decimal_text(value.count, 2);
        } else if constexpr (std::same_as<T, std::string>) {
            return "“" + value + "”";
        } else if constexpr (std::same_as<T, Icon>) {
            return exact ? std::string(value.text()) : "a picture";
        } else if constexpr (DescribedEnum<T>) {
            return humanize(key_of(value));
        } else if constexpr (std::same_as<T, Tile>) {
            const Coord at = state.grid().coord(value);
            return fmt::format("({}, {})", at.x + shift.x, at.y + shift.y);
        } else if constexpr (requires { state.roster(value); }) {
            return exact ? state.roster(value)[value].key : name_of(state, value);
        } else if constexpr (AnyId<T>) {
            return std::to_string(value.value);
        } else {
            return compound(value);
        }
    }

private:
    template <class T>
    std::string compound(const T& value) const {
        if constexpr (std::same_as<T, Item>) {
            return value.unit ? (*this)(value.unit) : (*this)(value.building);
        } else if constexpr (is_a<T, std::optional>) {
            return (*this)(*value);
        } else if constexpr (is_a<T, std::pair>) {
            return (*this)(value.first) + ' ' + (*this)(value.second);
        } else if constexpr (is_a<T, std::variant>) {
            if (!exact) return clause_of(state, value);
            return std::visit(
                [this](const auto& part) -> std::string {
                    return std::string(part.kind) + (*this)(part);
                },
                value);
        } else if constexpr (Described<T>) {
            std::vector<std::string> parts;
            for_each_field<T>([&](const FieldInfo& info, auto member) {
                if (value.*member == T().*member) return;
                parts.push_back(std::string(info.key) + ' ' + (*this)(value.*member));
            });
            return fmt::format("({})", fmt::join(parts, ", "));
        } else {
            return value.empty() ? "none" : fmt::format("{}", fmt::join(each(value), ", "));
        }
    }
};

}  // namespace hexmarch
