#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/value.h"
#include "core/model/game_state.h"

namespace hexmarch {

/// What another program's name stands for here.
template <AnyId I>
struct Counterpart {
    std::string name;  ///< The other program's, made readable.
    I id;              ///< None if there is nothing like it.
    bool exact = false;
};

/// One section of a file in resources/import. A name means the entry that "same" gives; failing
/// that, the one whose id it is in lower case; failing that, the one that the first matching
/// pattern of "nearest" gives.
class NameTable {
public:
    NameTable(std::string_view file, std::string_view section);

    template <AnyId I>
    Counterpart<I> find(const Ruleset& rules, std::string_view foreign) const {
        const std::string_view name = bare(foreign);
        const auto& roster = rules.roster(I());
        if (const I id = roster.find(same_key(name))) return {readable(foreign), id, true};
        const std::string* kin = nearest(foreign).as<std::string>();
        return {readable(foreign), kin ? roster.find(*kin) : I()};
    }

    /// The value of the first pattern that matches; null if none does.
    const Value& nearest(std::string_view foreign) const;
    /// "UNIT_GREAT_GENERAL" as "Great General".
    std::string readable(std::string_view foreign) const;

private:
    /// The name without the section's prefix.
    std::string_view bare(std::string_view foreign) const;
    std::string same_key(std::string_view name) const;

    const Value& section_;
};

/// The counterparts of one of a file's own name tables, by position.
template <AnyId I>
class Counterparts {
public:
    Counterparts(const NameTable& table, const Ruleset& rules,
                 const std::vector<std::string>& names)
        : missing_(table.find<I>(rules, "")) {
        for (const std::string& name : names) known_.push_back(table.find<I>(rules, name));
        missing_.name = "one that the file does not name";
    }

    const Counterpart<I>& operator[](std::size_t position) const {
        return position < known_.size() ? known_[position] : missing_;
    }

private:
    std::vector<Counterpart<I>> known_;
    Counterpart<I> missing_;
};

}  // namespace hexmarch
