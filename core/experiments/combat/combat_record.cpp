#include "core/experiments/combat/combat_record.h"

#include "core/base/cursor.h"
#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/base/random.h"
#include "core/experiments/source_digest.h"
#include "core/rules/identity.h"

namespace hexmarch::experiments {

CombatRecord::CombatRecord(const std::filesystem::path& parent, const Ruleset& rules,
                           const Set<UnitTypeId>& types, int seeds)
    : seeds_(seeds) {
    std::uint64_t name =
        mix(mix(static_cast<std::uint64_t>(seeds), source_digest()), ruleset_hash(rules));
    for (const UnitTypeId type : types) name = mix(name, rules[type].key);
    if (!parent.empty()) folder_ = parent / fmt::format("fights-{:016x}", name);
}

std::filesystem::path CombatRecord::file_of(std::int64_t pairing) const {
    return folder_ / fmt::format("{}.json", pairing);
}

Result<std::vector<double>> CombatRecord::recall(std::int64_t pairing) const {
    if (std::error_code absent; folder_.empty() || !exists(file_of(pairing), absent)) return {};
    return read_json_file(file_of(pairing)).and_then([&](const Value& list) {
        return catching([&] {
            const Cursor at(list);
            if (std::ssize(at.list()) != seeds_)
                at.fail("these fights are not whole; delete the file");
            std::vector<double> outcomes(at.list().size());
            for (std::size_t seed = 0; seed < outcomes.size(); ++seed)
                outcomes[seed] = at[seed].number(-1, 1);
            return outcomes;
        });
    });
}

Result<> CombatRecord::keep(std::int64_t pairing, std::span<const double> outcomes) const {
    if (folder_.empty()) return {};
    if (std::error_code error; !create_directories(folder_, error) && error)
        return tl::unexpected(
            Error{"cannot make the folder: " + error.message(), folder_.string()});
    return write_file(file_of(pairing), json_line(Value::List(outcomes.begin(), outcomes.end())));
}

void CombatRecord::discard() const {
    std::error_code harmless;
    if (!folder_.empty()) remove_all(folder_, harmless);
}

}  // namespace hexmarch::experiments
