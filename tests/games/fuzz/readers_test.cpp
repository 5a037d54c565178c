// Keeps the fuzzer's targets and seeds alive in a build without libFuzzer.

#include "tests/fuzz/readers.h"

#include "tests/fuzz/mutator.h"
#include "tests/support/suite.h"

using namespace hexmarch;

class FuzzReadersTest : public QObject {
    Q_OBJECT

private slots:
    void each_reader_takes_its_seeds_and_judges_changed_ones_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < fuzz::readers().size(); ++index)
            QTest::newRow(std::string(fuzz::readers()[index].name).c_str()) << index;
    }

    void each_reader_takes_its_seeds_and_judges_changed_ones() {
        QFETCH(const std::size_t, index);
        const fuzz::Reader& reader = fuzz::readers()[index];
        const fuzz::Inputs seeds = reader.seeds();
        QVERIFY(!seeds.empty());
        for (const std::string& seed : seeds) {
            const Result<> read = reader.read(seed);
            QVERIFY2(read, (test::refusal_of(read) + " in " + seed.substr(0, 200)).c_str());
        }

        const fuzz::Mutator mutator(seeds);
        Dice dice(index, "mutations");
        int refused = 0;
        for (int tries = 0; tries < 30; ++tries) {
            const std::string seed = dice.pick(seeds);
            const std::string cut = seed.substr(0, dice.below(static_cast<int>(seed.size())));
            const Result<> read = reader.read(mutator.mutated(seed, dice).value_or(cut));
            QVERIFY(read || !read.error().cause.empty());
            refused += !read;
        }
        QVERIFY(refused > 0);
    }

    // It stands here so that the sanitizers see it.
    void a_fault_in_what_a_city_state_gives_has_its_place() {
        const auto reader = std::ranges::find(fuzz::readers(), "rules", &fuzz::Reader::name);
        const Result<> read = reader->read(R"({"player_kinds": {"greedy": {"minor": true,
            "for_ally": [{"stat": "gold", "op": "multiply", "amount": 2, "scope": "empire"}]}}})");
        QVERIFY(!read);
        QCOMPARE(read.error().place, "line 2, rules.player_kinds.greedy.for_ally[0]");
    }
};

HEXMARCH_SUITE(FuzzReadersTest);
#include "readers_test.moc"
