#include "core/session/history/version_1_hash.h"

#include "core/base/json.h"
#include "core/base/random.h"

namespace hexmarch {
namespace {

constexpr std::size_t digest_length = 8;
constexpr std::string_view letters =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

/// Hashes any part of a state by walking its fields.
class Hasher {
public:
    explicit Hasher(const Value& rule_changes) : rule_changes_(rule_changes) {}

    std::uint64_t result() const { return hash_; }

    void add(const std::string& text) { hash_ = mix(hash_, text); }
    void add(const RulesetPtr&) { add(rule_changes_); }
    /// Scripts that rewrite a file often sort its keys, so their order does not count.
    void add(const Value& value) {
        const auto* members = value.as<Value::Object>();
        if (!members) return add(json_line(value));
        std::uint64_t sum = 0;
        for (const auto& [key, part] : *members) {
            Hasher one(rule_changes_);
            one.add(key);
            one.add(part);
            sum += one.result();
        }
        add(sum);
    }
    void add(const Icon& art) { hash_ = mix(hash_, art.text()); }
    void add(Hundredths amount) { add(amount.count); }
    void add(const Grid& grid) {
        add(std::array{grid.width(), grid.height(), static_cast<int>(grid.layout()),
                       static_cast<int>(grid.wraps())});
    }

    template <class T>
    void add(const T& value) {
        if constexpr (std::integral<T> || std::is_enum_v<T>) {
            hash_ = mix(hash_, static_cast<std::uint64_t>(value));
        } else if constexpr (AnyId<T>) {
            // The id of a rules' entry had one byte then.
            const bool widened = std::same_as<decltype(value.value), std::uint16_t>;
            widened && !value ? add(std::uint8_t{255}) : add(value.value);
        } else if constexpr (Described<T>) {
            for_each_field<T>([&](const FieldInfo& info, auto member) {
                if (info.since == 1) add(value.*member);
            });
        } else if constexpr (is_a<T, std::optional>) {
            add(value.has_value());
            if (value) add(*value);
        } else if constexpr (is_a<T, std::variant>) {
            add(value.index());
            std::visit([&](const auto& chosen) { add(chosen); }, value);
        } else if constexpr (is_a<T, std::pair>) {
            add(value.first);
            add(value.second);
        } else {
            add(value.size());
            for (const auto& entry : value) add(entry);
            if constexpr (is_a<T, Entities>) add(value.next_id());
        }
    }

private:
    const Value& rule_changes_;
    std::uint64_t hash_ = 0;
};

/// Removes waiting units from the front of queues. They do not affect play, and release 0.1 dropped
/// them.
GameState without_waiting_units(GameState state) {
    for (City& city : state.cities) {
        const std::optional<Item> first = item_in_hand(city);
        city.queue.erase(city.queue.begin(), std::ranges::find(city.queue, first));
    }
    return state;
}

struct FieldDigest {
    std::string path;
    std::string digest;
};

template <class T>
std::uint64_t hash_of(const T& value, const Value& rule_changes = {}) {
    Hasher hasher(rule_changes);
    hasher.add(value);
    return hasher.result();
}

std::string digest_of(std::uint64_t hash) {
    return fmt::format("{:016x}", hash).substr(0, digest_length);
}

template <class Part>
void add_fields(std::string_view name, const Part& part, std::vector<FieldDigest>& fields) {
    const auto add = [&](std::string_view key, std::string digest) {
        fields.push_back({fmt::format("{}.{}", name, key), std::move(digest)});
    };
    if constexpr (Described<Part>) {
        for_each_field<Part>([&](const FieldInfo& info, auto member) {
            add(info.key, digest_of(hash_of(part.*member)));
        });
    } else if constexpr (std::ranges::range<Part>) {
        for_each_field<std::ranges::range_value_t<Part>>([&](const FieldInfo& info, auto member) {
            std::uint64_t all = 0;
            std::string each;
            for (const auto& entry : part) {
                const std::uint64_t one = hash_of(entry.*member);
                all = mix(all, one);
                each += letters[one % letters.size()];
            }
            add(info.key, digest_of(all) + each);
        });
        if constexpr (is_a<Part, Entities>) add("next_id", digest_of(hash_of(part.next_id())));
    }
}

}  // namespace

std::string version_1_hash(const GameState& state, const Value& rule_changes) {
    return fmt::format("{:016x}", hash_of(without_waiting_units(state), rule_changes));
}

std::vector<std::string> fields_unlike(const SmallMap<std::string, std::string>& digests,
                                       const GameState& state) {
    std::vector<FieldDigest> actual;
    const GameState as_then = without_waiting_units(state);
    for_each_field<GameState>(
        [&](const FieldInfo& info, auto member) { add_fields(info.key, as_then.*member, actual); });
    std::vector<std::string> paths;
    for (const auto& [path, digest] : actual) {
        const auto known = digests.find(path);
        if (known == digests.end() || known->second == digest) continue;
        const auto now = std::string_view(digest).substr(digest_length);
        const auto then =
            std::string_view(known->second).substr(std::min(digest_length, known->second.size()));
        std::string& named = paths.emplace_back(path);
        // One time in 64 an entry that differs has the same letter, and then goes unnamed.
        if (now != then) {
            const auto entry = std::ranges::mismatch(now, then).in1 - now.begin();
            named.insert(named.find('.'), fmt::format("[{}]", entry));
        }
    }
    return paths;
}

}  // namespace hexmarch
