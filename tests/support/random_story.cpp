#include "tests/support/random_story.h"

namespace hexmarch::test {
namespace {

struct Author {
    const GameState& state;
    Dice& dice;
    int depth = 0;

    int below(std::size_t end) { return dice.below(static_cast<int>(end)); }

    template <class T>
    auto among(const Entities<T>& entries) {
        using I = typename Entities<T>::id_type;
        return entries.empty() ? I() : (entries.begin() + below(entries.size()))->id;
    }

    void draw(bool& flag) { flag = dice.chance(50); }
    void draw(std::string& text) { text = dice.pick(std::array{"", "", "Hanno", "paid"}); }
    void draw(Tile& tile) { tile = Tile(below(state.grid().size())); }
    void draw(UnitId& id) { id = among(state.units); }
    void draw(CityId& id) { id = among(state.cities); }
    void draw(CampId& id) { id = among(state.camps); }
    void draw(ObjectiveId& id) { id = among(state.story.objectives); }
    void draw(StoryEventId& id) { id = among(state.story.events); }
    void draw(AreaId& id) { id = among(state.story.areas); }
    void draw(PictureId& id) { id = among(state.story.pictures); }

    template <class T>
    void draw(T& value) {
        if constexpr (DescribedEnum<T>) {
            value = dice.pick(enum_values<T>);
        } else if constexpr (AnyId<T>) {
            value = T(below(state.roster(value).size()));
        } else if constexpr (Described<T>) {
            draw_fields(value);
        } else if constexpr (is_a<T, std::variant>) {
            constexpr std::size_t kinds = std::variant_size_v<T>;
            boost::mp11::mp_with_index<kinds>(
                below(kinds), [&](auto kind) -> void { draw(value.template emplace<kind>()); });
        } else if constexpr (std::same_as<T, std::optional<int>>) {
            value = dice.between(-1, 2);
        } else if constexpr (is_a<T, std::optional>) {
            draw(value.emplace());
        } else if constexpr (is_a<T, Set>) {
            typename T::value_type entry{};
            draw(entry);
            value.insert(entry);
        } else {
            ++depth;
            value.resize(depth > 3 ? 0 : dice.between(1, 2));
            for (auto& entry : value) draw(entry);
            --depth;
        }
    }

    template <class T>
    void draw_fields(T& value) {
        for_each_field<T>([&]<class Field>(const FieldInfo& info, Field T::*member) -> void {
            if constexpr (std::same_as<Field, int>) {
                value.*member = static_cast<int>(
                    std::clamp<std::int64_t>(dice.between(-2, 4), info.min, info.max));
            } else if (dice.chance(info.key == "unit" || info.key == "named_area" ? 30 : 80)) {
                draw(value.*member);
            }
        });
    }
};

}  // namespace

StoryCondition random_condition(const GameState& state, Dice& dice) {
    StoryCondition condition;
    Author{state, dice}.draw(condition);
    return condition;
}

StoryAction random_action(const GameState& state, Dice& dice) {
    StoryAction action;
    Author{state, dice}.draw(action);
    return action;
}

}  // namespace hexmarch::test
