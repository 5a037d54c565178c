#include "core/experiments/findings/headlines.h"
#include "tests/core/experiments/lab.h"

using namespace hexmarch;
using namespace hexmarch::experiments;
using namespace hexmarch::test;

namespace {

/// An audit of made-up games, in which a seat's chance grows by `worth` for each entry that it has.
AuditRanking madeUpAudit(std::int64_t first_seed, const std::function<int(const Listing&)>& worth) {
    Outline outline{.seeds = {first_seed, first_seed + 299},
                    .variants = {{"base"}},
                    .treatments = {{"audit"}},
                    .seats = {1, 2, 3}};
    for (int i = 0; i < 24; ++i) outline.audited.push_back({EntryKind::wonders, std::to_string(i)});
    AuditSums sums;
    for (std::int64_t seed = first_seed; seed <= outline.seeds.to; ++seed) {
        SeedGames games(outline);
        Dice dice(static_cast<std::uint64_t>(seed), "made-up audit");
        const std::array land{dice.below(100), dice.below(100), dice.below(100)};
        for (int deal = 0; deal < 3; ++deal) {
            GameResult game{.variant = "base",
                            .treatment = "audit",
                            .treated = deal + 1,
                            .seats = {{}, {}, {}}};
            std::array<int, 3> strength = land;
            for (int& seat : strength) seat += dice.below(100);
            for (const DealtEntry& dealt : deal_entries(outline.audited, 3, seed, deal)) {
                game.seats[dealt.place].dealt.push_back(dealt.entry->id);
                strength[dealt.place] += worth(*dealt.entry);
            }
            game.seats[std::ranges::max_element(strength) - strength.begin()].won = true;
            games.add(game);
        }
        sums.add(games);
    }
    return sums.ranking(outline, {});
}

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void each_drawn_entry_goes_to_each_seat_once_and_all_are_drawn_alike() {
        for (const std::string kind :
             {"wonders", "units", "buildings", "policies", "civilizations"}) {
            const Design design =
                must(designWith(fmt::format(R"({{"rotate_seats": true, "audit": "{}"}})", kind)));
            QCOMPARE(design.outline().games_per_seed(), 4);
            std::map<std::string, int> draws;
            for (std::int64_t seed = 1; seed <= 300; ++seed) {
                std::map<std::string, std::set<std::size_t>> places;
                for (int deal = 1; deal <= 3; ++deal) {
                    for (const DealtEntry& dealt :
                         design.dealt_in({.seed = seed, .treatment = 0, .treated = deal}))
                        QVERIFY(places[dealt.entry->id].insert(dealt.place).second);
                }
                for (const auto& [id, seats] : places) draws[id] += seats.size() == 3;
            }
            QCOMPARE(draws.size(), design.outline().audited.size());
            const auto [least, most] = std::ranges::minmax(draws | std::views::values);
            QVERIFY(least > 30 && most < least * 3 / 2);
            QVERIFY(!draws.contains("settler") && !draws.contains("brute"));
        }
    }

    void a_dealt_civilization_takes_its_seat() {
        const Design design = must(designWith(R"({"audit": "civilizations"})"));
        const GameKey game{.seed = 2, .treatment = 0, .treated = 2};
        const GameState start = must(design.start_of(game));
        for (const DealtEntry& dealt : design.dealt_in(game))
            QCOMPARE((*start.rules)[start.players[PlayerId(dealt.place + 1)].civilization].key,
                     dealt.entry->id);
    }

    void entries_that_are_all_as_good_are_not_flagged() {
        int alarms = 0;
        for (std::int64_t audit = 0; audit < 200; ++audit) {
            const AuditRanking ranking =
                madeUpAudit(1000 * audit, [](const Listing&) { return 25; });
            QVERIFY(ranking.typical > 0.05);
            alarms += std::ranges::any_of(ranking.findings, [](const AuditFinding& finding) {
                return finding.effect.verdict != Judgement::none;
            });
        }
        qInfo("%d of 200 audits flagged something", alarms);
        QVERIFY(alarms <= 4);
    }

    void a_planted_wonder_comes_first_in_real_games() {
        const LabRun run(
            R"({"world": {"size": "20x14"}, "seeds": {"to": 120}, "turns": 30, "audit": "wonders",
            "rules": {"wonders": {"borobudur": {"effects": [{"stat": "science", "amount": 60}]}}}})");
        const AuditFinding& top = run.summary.audit.findings.front();
        QCOMPARE(top.entry.id, "borobudur");
        QVERIFY(top.effect.verdict == Judgement::higher);
        QVERIFY(headlines(run.summary).front().find("Borobudur gains the most") !=
                std::string::npos);
        QVERIFY(run.file("audit.csv").find("\nborobudur,") == run.file("audit.csv").find('\n'));
    }
};

}  // namespace

HEXMARCH_SUITE(AuditTest);
#include "audit_test.moc"
