#pragma once

// What an import kept and lost.

#include <map>
#include <string>
#include <vector>

#include "core/base/value.h"

namespace hexmarch::mods {

class Conversion;

struct UniqueCounts {
    int total = 0;
    int understood = 0;
    int cosmetic = 0;
    int dropped = 0;

    /// Of those that are not cosmetic.
    double percent_understood() const;
};

/// Entries or uniques that were dropped for one reason.
struct Loss {
    std::string what;
    std::string why;
    std::vector<std::string> names;
};

/// The account of one mod's own files.
struct ModReport {
    std::string name;
    std::map<std::string, int> kept;      ///< By kind, such as "units".
    std::map<std::string, int> withheld;  ///< Of those, the ones that nobody can have.
    std::vector<Loss> dropped;
    std::vector<std::string> slips;  ///< Each begins with the name of its entry.
    std::vector<std::string>
        victories;  ///< Of the whole ruleset; only the last mod's report has them.
    UniqueCounts uniques;
    /// Of those, the ones of beliefs, ruins, city-states and natural wonders, which have no era.
    UniqueCounts of_no_era;
    /// For each era, the uniques of all else that can matter up to then.
    std::vector<std::pair<std::string, UniqueCounts>> up_to_era;
    std::vector<Loss> lost_uniques;  ///< `what` is the pattern, and the names are the entries'.
    int icons = 0;
    std::string details;  ///< A line for every entry, and one for each of its uniques and losses.
};

ModReport report_on(const Conversion& work, std::size_t mod);

/// The reply of `import-rules`. It is about the last mod, and has the others under "beneath".
Value report_json(const std::vector<ModReport>& reports);
/// A few lines for a person.
std::vector<std::string> report_summary(const ModReport& report);

}  // namespace hexmarch::mods
