#include "tests/fuzz/mutator.h"

#include "core/base/json.h"

namespace hexmarch::fuzz {
namespace {

/// A value, under its key. An item of a list is under the list's key and "[]".
struct Node {
    std::string key;
    Value* value = nullptr;
};

void gather(Value& value, const std::string& key, std::vector<Node>& nodes) {
    nodes.push_back({key, &value});
    if (auto* members = value.as<Value::Object>()) {
        for (Value::Member& member : *members) gather(member.value, member.key, nodes);
    } else if (auto* items = value.as<Value::List>()) {
        for (Value& item : *items) gather(item, key + "[]", nodes);
    }
}

/// Most faults lie at the ends of a field's range.
std::int64_t edge_number(Dice& dice) {
    static constexpr auto edges =
        std::to_array<std::int64_t>({0, 0, 1, 2, 3, 7, 10, 64, 100, 255, 1000, 10'000, 10'000,
                                     65'535, 100'000, max_turn, max_store, INT32_MAX, INT64_MAX});
    return dice.chance(15) ? -dice.pick(edges) : dice.pick(edges);
}

/// Removes one entry, or adds one of `donor`'s.
template <class Entries>
bool exchange_entry(Value& value, const Value& donor, Dice& dice) {
    Entries* entries = value.as<Entries>();
    if (!entries) return false;
    const Entries* offered = donor.as<Entries>();
    if (offered && !offered->empty() && dice.chance(70)) {
        const auto entry = dice.pick(*offered);
        if constexpr (std::same_as<Entries, Value::Object>) {
            value[entry.key] = entry.value;
        } else {
            entries->push_back(entry);
        }
    } else if (!entries->empty()) {
        entries->erase(entries->begin() + dice.below(static_cast<int>(entries->size())));
    }
    return true;
}

}  // namespace

Mutator::Mutator(const Inputs& examples) {
    for (const std::string& example : examples) {
        Value json = parse_json(example, {}).value_or(Value());
        std::vector<Node> nodes;
        gather(json, "", nodes);
        for (const auto& [key, value] : nodes) by_key_[key].push_back(*value);
    }
}

std::optional<std::string> Mutator::mutated(std::string_view input, Dice& dice) const {
    Result<Value> json = parse_json(input, {});
    if (!json) return {};
    do {
        std::vector<Node> nodes;
        gather(*json, "", nodes);
        const Node node = dice.pick(nodes);
        change(*node.value, node.key, dice);
    } while (dice.chance(40));
    return json_line(*json);
}

void Mutator::change(Value& value, const std::string& key, Dice& dice) const {
    auto donors = by_key_.find(key);
    if (donors == by_key_.end() || dice.chance(5)) {
        donors = std::next(by_key_.begin(), dice.below(static_cast<int>(by_key_.size())));
    }
    const Value donor = dice.pick(donors->second);
    if (dice.chance(20)) {
        value = dice.chance(15) ? Value() : donor;
    } else if (const auto* whole = value.as<std::int64_t>()) {
        const bool nudge = dice.chance(30) && *whole > INT32_MIN && *whole < INT32_MAX;
        value = nudge ? *whole + dice.between(-2, 2) : edge_number(dice);
    } else if (value.as<double>()) {
        value = static_cast<double>(edge_number(dice)) / dice.pick(std::array{1, 100});
    } else if (const auto* flag = value.as<bool>()) {
        value = !*flag;
    } else if (!exchange_entry<Value::Object>(value, donor, dice) &&
               !exchange_entry<Value::List>(value, donor, dice)) {
        value = donor;
    }
}

}  // namespace hexmarch::fuzz
