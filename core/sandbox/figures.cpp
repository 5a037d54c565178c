#include "core/sandbox/figures.h"

#include "core/base/text.h"

namespace hexmarch {
namespace {

template <class Visit>
void for_each_figure(Visit visit) {
    for_each_field<Standing>([&]<class Field>(const FieldInfo& info, Field Standing::*member) {
        if constexpr (std::same_as<Field, int>) visit(info.key, member);
    });
}

}  // namespace

std::vector<std::string_view> figure_keys() {
    std::vector<std::string_view> keys;
    for_each_figure([&](std::string_view key, auto) { keys.push_back(key); });
    return keys;
}

int figure_value(const Standing& standing, std::string_view key) {
    int value = 0;
    for_each_figure([&](std::string_view its_key, auto member) {
        if (its_key == key) value = standing.*member;
    });
    return value;
}

std::string figure_name(std::string_view key) {
    constexpr auto incomes =
        std::to_array<std::string_view>({"production", "gold", "science", "culture", "faith"});
    return spaced(key) + (std::ranges::count(incomes, key) > 0 ? " a turn" : "");
}

}  // namespace hexmarch
