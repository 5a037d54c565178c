#include "core/debugger/fingerprint.h"

#include "core/model/hasher.h"

namespace hexmarch {
namespace {

constexpr std::size_t digest_length = 8;
constexpr std::string_view letters =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

template <class T>
std::uint64_t hash_of(const T& value) {
    Hasher hasher;
    hasher.add(value);
    return hasher.result();
}

std::string digest_of(std::uint64_t hash) {
    return fmt::format("{:016x}", hash).substr(0, digest_length);
}

template <class Part>
void add_fields(std::string_view name, const Part& part, std::vector<Fingerprint::Field>& fields) {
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

Fingerprint fingerprint_of(const GameState& state) {
    static const RulesetPtr unchanged = std::make_shared<Ruleset>(Ruleset{{}, Value::object()});
    GameState board = state;
    board.rules = unchanged;
    Fingerprint print{fmt::format("{:016x}", hash_of(board))};
    for_each_field<GameState>([&](const FieldInfo& info, auto member) {
        add_fields(info.key, state.*member, print.fields);
    });
    return print;
}

std::vector<std::string> differing_fields(const SmallMap<std::string, std::string>& recorded,
                                          const Fingerprint& actual) {
    std::vector<std::string> paths;
    for (const auto& [path, digest] : actual.fields) {
        const auto known = recorded.find(path);
        if (known == recorded.end() || known->second == digest) continue;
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
