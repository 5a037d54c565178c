#include "core/experiments/tuning/tuning_report.h"
#include "tests/core/experiments/lab.h"

using namespace hexmarch;
using namespace hexmarch::experiments;
using namespace hexmarch::test;

namespace {

/// Searches a made-up response as a tuning does. A seed shifts all places alike, and each by
/// itself.
std::pair<Surface, Place> searched(const std::vector<Varied>& keys, const SearchGoal& goal,
                                   Dice dice, const std::function<double(const Place&)>& truth) {
    Surface surface;
    Place best(keys.size(), 0.5);
    const auto noise = [&] { return dice.between(-1000, 1000) / 1000.0; };
    for (const double size : {1.0, 0.4}) {
        Measurements measured(spread_places(keys, best, size));
        for (int seed = 0; seed < 100; ++seed) {
            const double world = noise();
            std::vector<double> responses;
            for (const Place& place : measured.places())
                responses.push_back(truth(place) + world + noise());
            measured.add(responses);
        }
        surface.add(measured);
        best = goal.best_place(surface, keys);
    }
    return {surface, best};
}

TuningRequest requestFor(std::initializer_list<const char*> keys, const char* target) {
    TuningRequest request;
    for (const char* key : keys) request.varied.push_back(must(parse_varied(key)));
    if (target) must(parse_target(target, request));
    return request;
}

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    void the_interval_of_a_value_holds_the_true_one() {
        const std::vector<Varied> keys{{"x", 0, 100}};
        const SearchGoal goal{2.0};
        const auto truth = [](const Place& at) { return 1 + 3 * std::exp(-3 * at[0]); };
        const double root = 100 * std::log(3) / 3;
        int held = 0;
        for (int run = 0; run < 200; ++run) {
            const auto [surface, best] = searched(keys, goal, Dice(run, "tuning"), truth);
            const Interval range = goal.as_good_as(surface, best, keys[0], 0).value();
            QVERIFY(range.high - range.low < 20);
            held += range.low <= root && root <= range.high;
        }
        qInfo("%d of 200 intervals held the true value", held);
        QVERIFY(held >= 186);
    }

    void a_target_out_of_reach_has_no_interval() {
        const std::vector<Varied> keys{{"x", 0, 100}};
        const SearchGoal goal{9.0};
        const auto [surface, best] =
            searched(keys, goal, Dice(1, "tuning"), [](const Place& at) { return 3 * at[0]; });
        QCOMPARE(keys[0].value_at(best[0]), 100);
        QVERIFY(!goal.as_good_as(surface, best, keys[0], 0));
    }

    void the_peak_of_several_keys_is_found() {
        const Place peak{0.3, 0.8, 0.55, 0.2, 0.6};
        for (const std::size_t count : {1, 2, 3, 5}) {
            const std::vector<Varied> keys(count, {"x", 0, 1000});
            const Place best = searched(keys, {}, Dice(count, "tuning"), [&](const Place& at) {
                                   double height = 0;
                                   for (std::size_t i = 0; i < count; ++i)
                                       height -= 6 * std::pow(at[i] - peak[i], 2);
                                   return height;
                               }).second;
            for (std::size_t i = 0; i < count; ++i) QVERIFY(std::abs(best[i] - peak[i]) < 0.1);
        }
    }

    void seeds_that_all_agree_still_leave_room_for_doubt() {
        Measurements measured({{0.0}, {0.5}, {1.0}}, {-1, 1});
        for (int seed = 0; seed < 20; ++seed) measured.add(std::array{0.0, 0.0, 0.0});
        Surface surface;
        surface.add(measured);
        QVERIFY(!measured.at(1).differs_from(0.15) && !surface.at({0.5}).differs_from(0.15));
    }

    void a_key_of_two_values_can_be_searched() {
        const std::vector<Varied> keys{{"x", 3, 4}};
        QCOMPARE(
            searched(keys, {}, Dice(1, "tuning"), [](const Place& at) { return at[0]; }).second,
            Place{1.0});
    }

    void a_real_tuning_meets_its_target_on_fresh_seeds_and_writes_a_patch() {
        const Experiment experiment =
            must(experimentWith(R"({"world": {"size": "16x12", "players": 2, "shape": "region"},
            "turns": 1, "rules": {"players": {"1": {"policies": ["tradition"]}}}})"));
        const TuningRequest request =
            requestFor({"policies.tradition.effects[0].amount=0:60"}, "1.culture=31");
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.path().toStdString();
        const auto waiting =
            must(run_tuning(experiment, standard_rules(), request, path, {.play = false}));
        QVERIFY(std::get<PendingStage>(waiting).stage == TuningStage::search);

        const Tuned tuned =
            std::get<Tuned>(must(run_tuning(experiment, standard_rules(), request, path)));
        QVERIFY(std::abs(tuned.confirmed.value - 31) < 1.5);
        QVERIFY(tuned.confirmation.outline.seeds == Seeds(15, 21));
        must(write_tuning(tuned, path));
        const Value patch = must(read_json_file(path / "patch.json"));
        const RulesetPtr rules = must(patch_rules(standard_rules(), patch));
        QCOMPARE((*rules)[rules->policies.find("tradition")].effects[0].amount,
                 request.varied[0].value_at(tuned.best[0]));
        QVERIFY(patch.find("policies")->find("tradition")->find("effects"));
    }

    void what_cannot_be_tuned_is_refused_before_any_game() {
        const Experiment plain = must(experimentWith("{}"));
        const auto check = [&](std::initializer_list<const char*> keys, const char* target) {
            return check_tuning(plain, standard_rules(), requestFor(keys, target));
        };
        QCOMPARE(must(check({"diffusion.max=0:100"}, "tech_gap=3")), 7 * (7 + 7 + 1));
        VERIFY_REFUSED(check({"diffusion.mx=0:100"}, "tech_gap=3"),
                       R"(did you mean "diffusion.max")");
        VERIFY_REFUSED(check({"diffusion.max=0:100"}, "gap=3"), "unknown measure");
        VERIFY_REFUSED(check({"diffusion.max=-5:100"}, "tech_gap=3"), "-5 is outside");
        VERIFY_REFUSED(check({"diffusion.max=0:100"}, "decided=30"), "from 0 to 1");
        VERIFY_REFUSED(check({"diffusion.max=0:100"}, nullptr), "unknown AI weight");
        VERIFY_REFUSED(check({"ai.war.radius=1:9", "ai.war.radius=1:5"}, nullptr), "twice");
        for (const char* text : {"x", "x=1", "=1:2", "x=a:b", "x=2:1", "x=1:1e99"})
            QVERIFY(!parse_varied(text));
    }
};

}  // namespace

HEXMARCH_SUITE(TuningTest);
#include "tuning_test.moc"
