#pragma once

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/model/game_state.h"

namespace hexmarch {

/// Hashes any part of a state by walking its fields.
class Hasher {
public:
    std::uint64_t result() const { return hash_; }

    void add(const std::string& text) { hash_ = mix(hash_, text); }
    void add(const RulesetPtr& rules) { add(rules->patch); }
    /// Scripts that rewrite a file often sort its keys, so their order does not count.
    void add(const Value& value) {
        const auto* members = value.as<Value::Object>();
        if (!members) return add(json_line(value));
        std::uint64_t sum = 0;
        for (const auto& [key, part] : *members) {
            Hasher one;
            one.add(key);
            one.add(part);
            sum += one.result();
        }
        add(sum);
    }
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
            add(value.value);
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
    std::uint64_t hash_ = 0;
};

}  // namespace hexmarch
