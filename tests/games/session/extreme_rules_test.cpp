// Any number that a ruleset may hold must be playable. Under the sanitizers this finds overflows.

#include <regex>

#include "core/io/scenario.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

struct RuleNumber {
    std::string path;
    std::int64_t* value = nullptr;
    std::int64_t usual = 0;
    std::array<std::int64_t, 2> ends{};
};

void gather_numbers(Value& value, const std::string& path, std::vector<RuleNumber>& numbers) {
    if (auto* members = value.as<Value::Object>()) {
        for (auto& [key, part] : *members)
            gather_numbers(part, fmt::format("{}.{}", path, key), numbers);
    } else if (auto* items = value.as<Value::List>()) {
        for (int index = 0; Value & item : *items)
            gather_numbers(item, fmt::format("{}[{}]", path, index++), numbers);
    } else if (auto* whole = value.as<std::int64_t>()) {
        numbers.push_back({path, whole, *whole});
    }
}

/// Each range is learnt from the refusal of a number past it.
std::vector<RuleNumber> numbers_of(Value& rules) {
    const std::regex range(R"(range (-?\d+) to (\d+))");
    std::vector<RuleNumber> numbers;
    for (Value::Member& section : *rules.as<Value::Object>()) {
        const std::size_t first = numbers.size();
        gather_numbers(section.value, "rules." + section.key, numbers);
        for (RuleNumber& number : std::span(numbers).subspan(first)) {
            *number.value = INT64_MAX;
            const std::string said =
                refusal_of(patch_rules(standard_rules(), Value::object({section})));
            std::smatch found;
            if (!std::regex_search(said, found, range)) qFatal("no range: %s", said.c_str());
            number.ends = {std::stoll(found[1]), std::stoll(found[2])};
            *number.value = number.usual;
        }
    }
    return numbers;
}

class ExtremeRulesTest : public QObject {
    Q_OBJECT

private slots:
    void games_play_and_save_with_numbers_at_the_ends_of_their_ranges() {
        Value rules = resolved_rules(*standard_rules());
        const std::vector<RuleNumber> numbers = numbers_of(rules);
        int played = 0;
        for (int seed = 0; seed < 12; ++seed) {
            Dice dice(seed, "extremes");
            const int share = dice.pick(std::array{10, 30, 100});
            const int high = dice.pick(std::array{50, 90, 100});
            for (const RuleNumber& number : numbers)
                *number.value = dice.chance(share) ? number.ends[dice.chance(high)] : number.usual;

            const std::string text = scenario_text(ai_world(seed));
            Result<Opened> opened = read_game(text, "game", standard_rules(), rules);
            // Some numbers must agree with others, and so go back to what they were.
            for (int tries = 0; !opened && tries < 40; ++tries) {
                for (const RuleNumber& number : numbers) {
                    const std::string& place = opened.error().place;
                    if (number.path.starts_with(place.substr(place.rfind(' ') + 1)))
                        *number.value = number.usual;
                }
                opened = read_game(text, "game", standard_rules(), rules);
            }
            if (!opened) continue;

            ++played;
            Game game(std::move(opened->state));
            PlayRecord record;
            play_rounds(game, 12, AtVictory::play_on, record);
            QCOMPARE(fault_in(game), "");
            QCOMPARE(first_difference(game.state(), reloaded(game.state())), "");
        }
        QVERIFY2(played >= 8, std::to_string(played).c_str());
    }
};

}  // namespace

HEXMARCH_SUITE(ExtremeRulesTest);
#include "extreme_rules_test.moc"
