#pragma once

// Who lives in a city. The food store decides its size; this table says who those people are.

#include <array>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/model/ids.h"
#include "core/rules/effect.h"

namespace hexmarch {

inline constexpr int heads_per_citizen = 1000;

HEXMARCH_ENUM(Age, children, youths, adults, elders)

/// People who share a culture, a religion and an occupation.
struct Group {
    PlayerId culture;  ///< None for a people without a state.
    std::string religion;
    Occupation occupation{};
    int children = 0;
    int youths = 0;
    int adults = 0;
    int elders = 0;
    int health = 70;

    static constexpr std::array bands{&Group::children, &Group::youths, &Group::adults,
                                      &Group::elders};
    int operator[](Age age) const { return this->*bands[index_of(age)]; }
    int& operator[](Age age) { return this->*bands[index_of(age)]; }
    int heads() const { return children + youths + adults + elders; }
    bool operator==(const Group&) const = default;
};
HEXMARCH_FIELDS(Group, culture, religion, occupation, children, youths, adults, elders, health)
HEXMARCH_FIELD(Group::children, .max = 1'000'000);
HEXMARCH_FIELD(Group::youths, .max = 1'000'000);
HEXMARCH_FIELD(Group::adults, .max = 1'000'000);
HEXMARCH_FIELD(Group::elders, .max = 1'000'000);
HEXMARCH_FIELD(Group::health, .max = 100);

using People = std::vector<Group>;

/// A ruler or an heir: the only people who are individuals.
struct Person {
    std::string name;
    int age = 0;
    Set<RulerTraitId> traits;
    bool operator==(const Person&) const = default;
};
HEXMARCH_FIELDS(Person, name, age, traits)
HEXMARCH_FIELD(Person::name, .help = "Without a name, the game picks a person when play starts.");
HEXMARCH_FIELD(Person::age, .max = 200);

std::int64_t heads_of(const People& people);

/// Splits `total` exactly in proportion to weights that sum to `all`, one share at a time. All
/// shares are 0 if all weights are.
class Apportioner {
public:
    Apportioner(std::int64_t total, std::int64_t all) : total_(total), all_(all) {}

    int share(std::int64_t weight) {
        if (weight == 0 || all_ == 0) return 0;
        weighed_ += weight;
        const std::int64_t due = total_ * weighed_ / all_;
        return static_cast<int>(due - std::exchange(given_, due));
    }

private:
    std::int64_t total_;
    std::int64_t all_;
    std::int64_t weighed_ = 0;
    std::int64_t given_ = 0;
};

/// All the shares of an `Apportioner` at once.
std::vector<int> apportion(std::int64_t total, std::span<const std::int64_t> weights);

/// Scales all age bands of all groups equally, so that they sum to the population of a city of this
/// size. A table with nobody in it is cleared, which means "not yet counted".
void fit_people(People& people, int size);

}  // namespace hexmarch
