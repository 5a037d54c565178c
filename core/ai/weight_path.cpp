#include "core/ai/weight_path.h"

#include <fmt/ranges.h>

#include "core/rules/base_rules.h"

namespace hexmarch {
namespace {

using RuleKeys = std::vector<std::string_view>;

/// The keys that lead from `within` to `weight`; none if it is not there.
template <class T>
RuleKeys keys_to(const int& weight, const T& within) {
    RuleKeys keys;
    const auto look = [&]<class Part>(std::string_view key, const Part& part) {
        if (!keys.empty()) return;
        if constexpr (std::same_as<Part, int>) {
            if (&part == &weight) keys = {key};
        } else if constexpr (!std::same_as<Part, std::string>) {
            keys = keys_to(weight, part);
            if (!keys.empty()) keys.insert(keys.begin(), key);
        }
    };
    if constexpr (Described<T>) {
        for_each_field<T>(
            [&](const FieldInfo& info, auto member) { look(info.key, within.*member); });
    } else {
        for (const auto& [key, entry] : within) {
            if constexpr (std::same_as<typename T::key_type, std::string>) {
                look(key, entry);
            } else {
                look(key_of(key), entry);
            }
        }
    }
    return keys;
}

/// Whether the ruleset's files, with the scenario's patch over them, give a value at these keys.
bool is_stated(const Ruleset& rules, const RuleKeys& keys) {
    const Value* base = &rules.base->json;
    const Value* patch = &rules.patch;
    for (const std::string_view key : keys) {
        base = base ? base->find(key) : nullptr;
        patch = patch ? patch->find(key) : nullptr;
        if (patch && patch->is_null()) return false;
    }
    return base || patch;
}

}  // namespace

std::optional<std::string> weight_path(const Reasoner& reasoner, const int& weight) {
    if (const RuleKeys keys = keys_to(weight, reasoner.personality); !keys.empty()) {
        if (reasoner.personality.key.empty()) return {};
        return fmt::format("personalities.{}.{}", reasoner.personality.key, keys.front());
    }
    RuleKeys keys = keys_to(weight, reasoner.ai);
    if (keys.empty()) return {};
    keys.insert(keys.begin(), "ai");
    if (const AgentId agent = reasoner.view.me().agent) {
        RuleKeys own{"agents", reasoner.rules[agent].key};
        own.insert(own.end(), keys.begin(), keys.end());
        if (is_stated(reasoner.rules, own)) keys = std::move(own);
    }
    return fmt::format("{}", fmt::join(keys, "."));
}

}  // namespace hexmarch
