#include <set>

#include <rapidcheck.h>

#include "core/base/breakdown.h"
#include "core/base/random.h"
#include "core/base/tables.h"
#include "core/base/text.h"
#include "tests/support/suite.h"

using namespace hexmarch;

namespace {

using Small = Id<struct SmallTag, std::uint8_t>;

struct Thing {
    Id<struct ThingTag, std::int32_t> id;
};

class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void a_set_holds_any_value_of_a_large_enum() {
        enum class Large : std::uint8_t { low = 1, high = 200 };
        const Set<Large> both{Large::high, Large::low};
        QVERIFY(std::ranges::equal(both, std::array{Large::low, Large::high}));
    }

    void words_and_numbers_read_well() {
        QCOMPARE(humanize("right_of_passage"), "Right of passage");
        QCOMPARE(decimal_text(1250, 2) + " " + decimal_text(-5, 2), "12.5 -0.05");
        QCOMPARE(decimal_text(100, 0) + " " + decimal_text(0, 2), "100 0");
        QCOMPARE(counted(1, "turn") + ", " + counted(2, "city", "cities"), "1 turn, 2 cities");
        constexpr std::array<std::string_view, 2> known{"worker", "warrior"};
        QCOMPARE(unknown_name("unit", "WARIOR", known),
                 R"(unknown unit "WARIOR"; did you mean "warrior"?)");
        QCOMPARE(unknown_name("unit", "zeppelin", known),
                 R"(unknown unit "zeppelin"; expected "worker" or "warrior")");
    }

    void percentages_in_a_run_share_one_base() {
        Breakdown shown;
        Tally tally(&shown, "Science");
        tally.add(10, "Citizens");
        tally.percent(25, "Library");
        tally.percent(25, "Trait");
        QCOMPARE(tally.finish(), 15);
        QCOMPARE(shown.rows.at(1).label, "Library +25%");
    }

    void a_breakdown_adds_up_to_what_is_applied() {
        QVERIFY(rc::check([](const std::vector<std::pair<bool, int>>& terms) {
            const auto total = [&](Breakdown* out) {
                Tally tally(out, "Total");
                for (const auto& [share, amount] : terms) {
                    share ? tally.percent(amount % 1000, "Share") : tally.add(amount, "Term");
                }
                return tally.finish();
            };
            Breakdown shown;
            RC_ASSERT(total(&shown) == total(nullptr));
            std::int64_t sum = 0;
            for (const Breakdown& row : shown.rows) sum += row.value;
            RC_ASSERT(sum == shown.value && sum == total(nullptr));
        }));
    }

    void dice_depend_on_every_part_of_their_key() {
        QCOMPARE(Dice(1, "a", 2, 3).bits(), Dice(1, "a", 2, 3).bits());
        const std::set draws{Dice(1, "a", 2, 3).bits(), Dice(2, "a", 2, 3).bits(),
                             Dice(1, "b", 2, 3).bits(), Dice(1, "a", 3, 2).bits()};
        QCOMPARE(draws.size(), 4U);
        QCOMPARE(mix(0, 0), 0xE220A8397B1DCDAF);  // The first number of SplitMix64.
    }

    void dice_are_fair() {
        Dice dice(7, "fair");
        std::array<int, 6> faces{};
        for (int i = 0; i < 60'000; ++i) ++faces.at(dice.between(1, 6) - 1);
        for (const int count : faces) QVERIFY(std::abs(count - 10'000) < 400);
        QVERIFY(!dice.chance(0) && dice.chance(100));
    }

    void a_set_behaves_like_the_standard_one() {
        QVERIFY(rc::check([](const std::set<std::uint8_t>& a, const std::set<std::uint8_t>& b) {
            Set<Small> left;
            Set<Small> right;
            for (const std::uint8_t value : a) left.insert(Small(value));
            for (const std::uint8_t value : b) right.insert(Small(value));
            std::vector<std::uint8_t> both;
            std::ranges::set_intersection(a, b, std::back_inserter(both));
            RC_ASSERT(std::ranges::equal(left & right, both, {}, &Small::value));
            RC_ASSERT(std::cmp_equal((left | right).size(), a.size() + b.size() - both.size()));
            RC_ASSERT(left.contains_all(right) == std::ranges::includes(a, b));
        }));
    }

    void entities_stay_in_order_and_never_reuse_an_id() {
        Entities<Thing> things;
        using ThingId = decltype(Thing::id);
        things.add({ThingId(5)});
        things.add({ThingId(2)});
        things.erase(ThingId(5));
        QCOMPARE(things.add({}).id.value, 6);
        QCOMPARE(things.begin()->id.value, 2);
        QVERIFY(!things.find(ThingId(5)));
    }
};

}  // namespace

HEXMARCH_SUITE(ValuesTest);
#include "values_test.moc"
