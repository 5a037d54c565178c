#include "core/experiments/findings/headlines.h"
#include "core/session/play.h"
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
             {"wonders", "units", "buildings", "policies", "beliefs", "civilizations"}) {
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

    void dealt_beliefs_are_held_from_the_start_and_every_seat_founds_a_religion() {
        const Design design = must(designWith(R"({"audit": "beliefs"})"));
        const GameKey key{.seed = 2, .treatment = 0, .treated = 1};
        Game game(must(design.start_of(key)));
        const Header& header = game.state().header;
        for (const DealtEntry& dealt : design.dealt_in(key)) {
            const BeliefId belief = game.rules().beliefs.find(dealt.entry->id);
            for (const PlayerId seat : game.state().major_players()) {
                const Creed* creed = creed_of(header, seat);
                QCOMPARE(creed && creed->beliefs.contains(belief),
                         seat == PlayerId(dealt.place + 1));
            }
        }
        PlayRecord record;
        play_rounds(game, 5, AtVictory::stop, record);
        for (const PlayerId seat : game.state().major_players()) {
            const Creed* creed = creed_of(header, seat);
            QVERIFY(creed && !creed->religion.empty());
            QCOMPARE(game[seat].religion, creed->religion);
        }
    }

    void a_treatment_grants_and_bans_beliefs() {
        const Design design = must(designWith(R"({"rules": {"beliefs": {
            "alms": {"name": "Alms", "kind": "founder"}, "omens": {"name": "Omens"}}},
            "treatments": {"pious": {"grant": ["alms"], "ban": ["omens"]}}})"));
        const GameState start = must(design.start_of({.seed = 1, .treatment = 0, .treated = 2}));
        const Player& treated = start.players[PlayerId(2)];
        QCOMPARE(start.header.creeds.size(), 1);
        QVERIFY(start.header.creeds[0].founder == PlayerId(2));
        QVERIFY(start.header.creeds[0].beliefs == Set{start.rules->beliefs.find("alms")});
        QVERIFY(treated.banned.beliefs == Set{start.rules->beliefs.find("omens")});
        QVERIFY((*start.rules)[treated.owed_units.back().type].can(Ability::found_religion));
    }

    void a_unique_unit_goes_to_any_seat_and_the_others_lose_their_version_of_it() {
        const Design design = must(designWith(R"({"rules": {"units": {"lictor": {"name": "Lictor",
            "class": "melee", "strength": 9, "moves": 2, "cost": 40, "unique_to": "rome",
            "replaces": "warrior"}}}})"));
        GameState start = must(design.start_of({.seed = 1}));
        const Ruleset& rules = *design.rules(0);
        start.players[PlayerId(1)].civilization = {};
        start.players[PlayerId(2)].civilization = rules.civilizations.find("rome");
        const Listing lictor{EntryKind::units, "lictor"};
        hand_out(start, std::vector{DealtEntry{&lictor}});
        const UnitTypeId unique = rules.units.find("lictor");
        QVERIFY(std::ranges::any_of(start.units, [&](const Unit& unit) {
            return unit.type == unique && unit.owner == PlayerId(1);
        }));
        QVERIFY(start.players[PlayerId(1)].banned.units.empty());
        QVERIFY(start.players[PlayerId(2)].banned.units.contains(unique));
        QVERIFY(start.players[PlayerId(3)].banned.units.contains(rules.units.find("warrior")));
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
