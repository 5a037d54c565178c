#include "core/sandbox/decision_search.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include "core/base/text.h"
#include "core/sandbox/replay_file.h"
#include "tests/games/sandbox/raid.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

QStringList listed(const Timeline& timeline, const DecisionFilter& filter = {}) {
    QStringList lines;
    for (const FoundDecision& found : find_decisions(timeline, filter)) {
        const auto [turn, player, subject, goal, target] = words_of(timeline, found);
        lines << QString::fromStdString(
            fmt::format("{}|{}|{}|{}|{}", turn, player, subject, goal, target));
    }
    return lines;
}

template <class Kind>
bool gives(const Timeline& timeline, const FoundDecision& found) {
    return std::holds_alternative<Kind>(std::get<Decided>(timeline.step_at(found.at)).orders.at(0));
}

class DecisionSearchTest : public QObject {
    Q_OBJECT

private slots:
    void every_decision_is_listed_as_it_is_explained_at_its_moment() {
        Sandbox sandbox = played_world(12);
        const Timeline timeline = sandbox.timeline();
        const std::vector<FoundDecision> all = find_decisions(timeline, {});
        std::size_t taken = 0;
        for (std::size_t i = 0; i < timeline.rounds(); ++i)
            taken += timeline.round(i).decisions().size();
        QCOMPARE(all.size(), taken);
        QVERIFY(taken > 200);
        for (const FoundDecision& found : all) {
            sandbox.go_to(found.at);
            const Decision& decision = sandbox.upcoming().value().decision;
            QCOMPARE(found.line->subject(), decision.subject);
            QCOMPARE(found.line->goal, decision.choice().goal);
            QCOMPARE(found.line->player, decision.player);
        }
    }

    void filters_and_words_narrow_the_list() {
        const Raid raid;
        Sandbox sandbox(raid.state);
        sandbox.step_round();
        const Timeline& timeline = sandbox.timeline();
        const QStringList pillage{"0|Barbarians|Brute 3|Pillage|(6, 5)"};
        QCOMPARE(listed(timeline, {.goal = "pillage"}), pillage);
        QCOMPARE(listed(timeline, {.piece = raid.looter}), pillage);
        QCOMPARE(listed(timeline, {.words = "  PILL barb "}), pillage);
        QCOMPARE(listed(timeline, {.words = "brute 3"}), pillage);
        QCOMPARE(listed(timeline, {.words = "turn 0 (6, 5)"}), pillage);
        QCOMPARE(listed(timeline, {.words = "capture_civilian"}).size(), 1);
        QCOMPARE(listed(timeline, {.player = "barbarians", .kind = SubjectKind::unit}),
                 listed(timeline));
        QVERIFY(listed(timeline, {.player = "rome"}).empty());
        QVERIFY(listed(timeline, {.kind = SubjectKind::empire}).empty());
        QVERIFY(goals_decided(timeline, {.piece = raid.looter}) ==
                std::vector<std::string>{"pillage"});
    }

    void a_number_is_matched_whole() {
        const Sandbox sandbox = played_world(12);
        const QStringList first = listed(sandbox.timeline(), {.words = "turn 1"});
        QVERIFY(!first.empty());
        for (const QString& line : first) QVERIFY2(line.startsWith("1|"), qPrintable(line));
    }

    void the_history_of_a_city_has_what_the_empire_decided_for_it() {
        const Sandbox sandbox = played_world(80);
        Set<EmpireTopic> topics;
        for (const City& city : sandbox.state().cities) {
            for (const FoundDecision& found :
                 find_decisions(sandbox.timeline(), {.piece = city.id})) {
                if (found.line->topic) topics.insert(*found.line->topic);
                if (found.line->topic != EmpireTopic::production) continue;
                QCOMPARE(found.line->target, city.at);
                QCOMPARE(found.line->name, city.name);
            }
        }
        topics.erase(EmpireTopic::thrift);  // A poor empire may have sold a building.
        QVERIFY(
            (topics == Set{EmpireTopic::production, EmpireTopic::focus, EmpireTopic::spending}));
    }

    void a_branch_forgets_the_decisions_after_its_fork() {
        Sandbox sandbox = played_world(3);
        const QStringList whole = listed(sandbox.timeline());
        sandbox.go_to(find_decisions(sandbox.timeline(), {}).at(25).at);
        sandbox.fork("other");
        QCOMPARE(listed(sandbox.timeline()), whole.first(25));
        sandbox.step_decision();
        QCOMPARE(listed(sandbox.timeline()), whole.first(26));
        QCOMPARE(listed(sandbox.branches().front().timeline), whole);
    }

    void a_replay_lists_the_same_decisions_even_under_other_rules() {
        const Sandbox sandbox = played_world(15);
        const QTemporaryDir folder;
        const std::string path = folder.filePath("game.hexreplay").toStdString();
        must(save_replay(sandbox.branch(), path));
        for (const Value& rules : {Value::object(), must(parse_setting("units.warrior.moves=1"))})
            QCOMPARE(listed(must(open_history(path, standard_rules(), rules))),
                     listed(sandbox.timeline()));
    }

    void a_history_of_version_1_has_its_topics() {
        const Timeline timeline = must(open_history("tests/compat/v1_sixty_turns.hexreplay",
                                                    standard_rules(), Value::object()));
        const auto all_give = [&](EmpireTopic topic, auto check) {
            const std::vector<FoundDecision> found = find_decisions(timeline, {.topic = topic});
            return !found.empty() && std::ranges::all_of(found, [&](const FoundDecision& one) {
                return check(timeline, one);
            });
        };
        QVERIFY(all_give(EmpireTopic::research, gives<order::Research>));
        QVERIFY(all_give(EmpireTopic::production, gives<order::SetQueue>));
        QVERIFY(all_give(EmpireTopic::policy, gives<order::AdoptPolicy>));
    }

    void a_persons_orders_have_no_topic() {
        const Decided by_hand{.orders = {order::Research{}}, .progress = 256};
        QVERIFY(!by_hand.topic());
        const Raid raid;
        const DecisionLine line = decision_line(by_hand, 0, {std::array{&raid.state}});
        QCOMPARE(line.subject() + ": " + line.goal, "Empire: research");
    }

    void a_hundred_thousand_decisions_are_searched() {
        const Raid raid;
        Game game(raid.state);
        Timeline timeline(game);
        for (int turn = 0; turn < 100; ++turn) {
            must(timeline.extend(game, TurnBegun{barbarians}));
            for (int i = 0; i < 1000; ++i)
                must(timeline.extend(
                    game,
                    Decided{
                        barbarians, raid.guard, {}, i == 7 ? "flee" : "wander", raid.at(1, 3)}));
            must(timeline.extend(game, TurnEnded{}));
        }
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(find_decisions(timeline, {}).size(), 100'000U);
        const qint64 unfiltered = clock.restart();
        QCOMPARE(find_decisions(timeline, {.words = "brute flee"}).size(), 100U);
        qInfo("listed in %lld ms, searched in %lld ms", unfiltered, clock.elapsed());
    }
};

}  // namespace

HEXMARCH_SUITE(DecisionSearchTest);
#include "decision_search_test.moc"
