#include <set>

#include "core/base/json.h"
#include "core/experiments/play/play_game.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "tests/core/experiments/lab.h"

using namespace hexmarch;
using namespace hexmarch::experiments;
using namespace hexmarch::test;

namespace {

GameResult played(const Design& design, GameKey game) {
    return *play_game(design, game, [] { return false; });
}

class ExperimentTest : public QObject {
    Q_OBJECT

private slots:
    void the_frozen_file_loads_saves_and_plays() {
        const Experiment read =
            must(open_experiment("tests/compat/v1_experiment.json", standard_rules()));
        QVERIFY(must(read_experiment(experiment_text(read), {}, standard_rules())) == read);
        const Design design = must(Design::of(read, standard_rules()));
        QCOMPARE(design.outline().games(), 16);
        const Variant& last = design.outline().variants.back();
        QCOMPARE(last.name, "no_diffusion barbarians.bounty=50");
        QCOMPARE(json_line(last.rules),
                 R"({"diffusion": {"max": 50, "model": "off"}, "barbarians": {"bounty": 50}})");
        const GameState start = must(design.start_of({3, 4, 1}));
        QVERIFY(!start.grid().wraps() && start.camps.empty() && !start.cities.empty());
        QCOMPARE(played(design, {3, 4, 1}).turns, 6);
    }

    void a_scenario_is_found_beside_the_file_and_saved_inside_it() {
        const Design design =
            must(designWith(R"({"world": null, "scenario": "v1_by_hand.hexmarch"})"));
        const Experiment saved = must(read_experiment(experiment_text(design.experiment()),
                                                      "/elsewhere/e.json", standard_rules()));
        QCOMPARE(must(Design::of(saved, standard_rules())).outline().fingerprint(),
                 design.outline().fingerprint());
        QCOMPARE(must(design.start_of({.seed = 5})).header.seed, 5);
    }

    void bad_input_is_refused_with_its_place() {
        const std::vector<std::pair<const char*, const char*>> cases{
            {R"({"turn": 3})", R"(turn: unknown key "turn"; did you mean "turns")"},
            {R"({"turns": null})", R"("turns" is missing)"},
            {R"({"world": null})", "either"},
            {R"({"scenario": "a"})", "either"},
            {R"({"world": null, "scenario": "gone"})", "scenario: tests/compat/gone: cannot read"},
            {R"({"world": {"size": "big"}})", "world: the size is WIDTHxHEIGHT"},
            {R"({"world": {"size": "2000x20"}})", "1024"},
            {R"({"world": {"players": 65}})", "world.players: 65 is outside"},
            {R"({"seeds": {"from": 9}})", "seeds: they end at 7, before 9"},
            {R"({"seeds": {"from": 0, "to": 9223372036854775807}})", "limit of 10000000"},
            {R"({"checkpoint": 11})", "checkpoint: 11 is outside"},
            {R"({"version": 3})", "newer"},
            {R"({"ruleset": "standard-9"})", "ruleset: unknown ruleset"},
            {R"({"mod": {"changes": {"diffusion": {"maks": 1}}}})", "maks"},
            {R"({"format": "hexmarch"})", "no experiment"},
            {R"({"variants": {}})", "variants: there is none"},
            {R"({"variants": {"a": 3}})", "variants.a: expected an object"},
            {R"({"variants": {"": {}}})", "needs a name"},
            {R"({"variants": {"a": {"diffusion": {"maks": 1}}}})",
             R"("max"? (in the variant "a"))"},
            {R"({"sweep": {"diffusion.max": []}})", "no values"},
            {R"({"sweep": {"diffusion.max": [1, 1]}})", "two variants are called"},
            {R"({"sweep": {"diffusion.max": [-1]}})", "e.json: line"},
            {R"({"sweep": {"a": [1,2,3,4,5,6], "b": [1,2,3,4,5,6], "c": [1,2,3,4,5,6]}})",
             "216 variants"},
        };
        for (const auto& [patch, complaint] : cases) VERIFY_REFUSED(designWith(patch), complaint);
    }

    void a_whole_number_may_be_written_with_a_point() {
        QCOMPARE(
            must(designWith(R"({"sweep": {"diffusion.max": [30.0]}})")).outline().fingerprint(),
            must(designWith(R"({"sweep": {"diffusion.max": [30]}})")).outline().fingerprint());
    }

    void shards_share_the_games_out_in_whole_seeds() {
        const Outline outline =
            must(designWith(R"({"rotate_seats": true, "sweep": {"diffusion.max": [0, 9]}})"))
                .outline();
        for (int count = 1; count <= 9; ++count) {
            std::set<std::int64_t> seen;
            for (Shard shard{1, count}; shard.number <= count; ++shard.number) {
                QCOMPARE(outline.games(shard) % 6, 0);
                for (std::int64_t place = 0; place < outline.games(shard); ++place) {
                    const GameKey game = outline.game_at(place, shard);
                    QCOMPARE(outline.place_of(game, shard), place);
                    QVERIFY(seen.insert(outline.place_of(game, {}).value()).second);
                }
            }
            QCOMPARE(std::ssize(seen), 42);
        }
        for (const char* wrong :
             {"", "0/2", "3/2", "1", "1/", "/2", "1/2x", "-1/2", "1/99999999999"})
            QVERIFY2(!parse_shard(wrong), wrong);
    }

    void rotation_seats_each_civilization_at_each_start() {
        const Design design =
            must(designWith(R"({"rotate_seats": true, "world": {"era": "classical"}})"));
        const GameState first = must(design.start_of({.seed = 2}));
        std::set<std::pair<PlayerId, CivilizationId>> seatings;
        std::set<CivilizationId> civilizations;
        for (int rotation = 0; rotation < 3; ++rotation) {
            const GameState start = must(design.start_of({0, 2, rotation}));
            for (const PlayerId seat : start.major_players()) {
                QCOMPARE(start.players[seat].start, first.players[seat].start);
                seatings.emplace(seat, start.players[seat].civilization);
                civilizations.insert(start.players[seat].civilization);
            }
        }
        QCOMPARE(seatings.size(), 9);
        QCOMPARE(civilizations.size(), 3);
    }

    void the_checkpoint_is_what_a_shorter_game_ends_with() {
        const Design longer =
            must(designWith(R"({"world": {"era": "classical"}, "turns": 50, "checkpoint": 36})"));
        const Design shorter =
            must(designWith(R"({"world": {"era": "classical"}, "turns": 36, "checkpoint": 36})"));
        std::int64_t gaps = 0;
        for (std::int64_t seed = 1; seed <= 8; ++seed) {
            const GameResult whole = played(longer, {.seed = seed});
            const GameResult part = played(shorter, {.seed = seed});
            const auto [last, first] = std::ranges::minmax(part.seats, {}, &SeatResult::techs);
            QCOMPARE(whole.checkpoint_gap, first.techs - last.techs);
            QCOMPARE(whole.gaps[18], part.tech_gap);
            const QStringList leaders = QString::fromStdString(whole.leader).split('+');
            const QStringList firsts = QString::fromStdString(whole.first).split('+');
            int leaders_seated = 0;
            std::int64_t leaders_first = 0;
            for (const SeatResult& seat : part.seats) {
                const QString team = QString::fromStdString(seat.team);
                if (!leaders.contains(team)) continue;
                QCOMPARE(seat.techs, first.techs);
                ++leaders_seated;
                leaders_first += firsts.contains(team);
            }
            QCOMPARE(leaders_seated, whole.leaders);
            QCOMPARE(whole.leader_won, leaders_first);
            gaps += whole.checkpoint_gap;
        }
        QVERIFY(gaps > 0);
    }

    void a_victory_ends_the_game_and_its_figures_stand() {
        const char* limited = R"({"checkpoint": 8, "rules": {"victory": {"turn_limit": 4}}})";
        const GameResult game = played(must(designWith(limited)), {.seed = 1});
        QCOMPARE(game.turns, 4);
        QCOMPARE(game.victory, "score");
        QVERIFY(game.decided && game.winner == game.first && !game.leader.empty());
        QCOMPARE(game.gaps.size(), 11);
        QCOMPARE(std::ranges::count(game.seats, true, &SeatResult::won),
                 1 + std::ranges::count(game.winner, '+'));
    }

    void a_captured_worker_is_a_civilian_lost() {
        const Design design = must(designWith(R"({"world": null, "turns": 3, "scenario": {
            "format": "hexmarch", "version": 1, "map": {"terrain": ["gggggggggggg", "gggggggggggg"]},
            "players": [{"id": "rome", "control": "idle"}],
            "cities": [{"name": "Antium", "owner": "rome", "at": [11, 1]}],
            "units": [{"type": "brute", "owner": "barbarians", "at": [0, 0]},
                      {"type": "worker", "owner": "rome", "at": [1, 0]}]}})"));
        QCOMPARE(played(design, {.seed = 1}).civilians_lost, 1);
    }
};

}  // namespace

HEXMARCH_SUITE(ExperimentTest);
#include "experiment_test.moc"
