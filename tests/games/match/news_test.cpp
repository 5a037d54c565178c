#include <QRegularExpression>
#include <QTemporaryDir>

#include "core/text/event_words.h"
#include "tests/games/match/sitting.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

Match saved_and_loaded(const Match& match) {
    const QTemporaryDir folder;
    const std::filesystem::path path = folder.filePath("game.hexmarch").toStdString();
    must(match.save(path));
    return must(Match::open(path, standard_rules()));
}

class NewsTest : public QObject {
    Q_OBJECT

private slots:
    void a_distant_wonder_is_told_without_its_builder() {
        Board board = Board::meadow(20, 5);
        const PlayerId rome = person(board, "rome");
        const PlayerId tyre = board.player("tyre");
        const Item wonder{.building = board.id<BuildingId>("stonehenge")};
        for (const PlayerId id : {rome, tyre}) {
            board.teach(id, {"calendar"});
            City& city = board.state.cities[board.city(id, id == rome ? 1 : 18, 2)];
            city.queue = {wonder};
            city.progress[wonder] = id == rome ? 1 : board.rules()[wonder.building].cost;
        }
        Match match = opened(board.state);
        pass(match);
        QVERIFY(told(match).contains("A wonder has been built in a distant land: Stonehenge"));
        QVERIFY(told(match).contains("lost the race for Stonehenge and was paid"));
        QCOMPARE(match.update(rome).state.board.players.size(), 2U);
        for (const Briefing briefing = briefing_of(match);
             const auto& [event, reasons] : briefing.news) {
            QVERIFY(!event.other && event.at != board.at(18, 2));
        }
    }

    void what_happens_out_of_sight_changes_no_notice_or_watched_move() {
        Board board = Board::meadow(30, 7);
        const PlayerId rome = person(board, "rome");
        const PlayerId tyre = board.player("tyre");
        board.state.cities[board.city(rome, 2, 3, 3)].queue = {{board.id<UnitTypeId>("scout")}};
        board.improve("farm", 3, 3);
        board.unit("brute", barbarians, 5, 3);
        board.city(tyre, 27, 3);
        Board twin = board;
        twin.state.players[tyre].control = Control::ai;
        twin.unit("worker", tyre, 26, 3);
        twin.unit("brute", barbarians, 24, 3);
        twin.state.map.resource.set(twin.at(2, 2), twin.id<ResourceId>("iron"));

        Match ours = opened(board.state);
        Match theirs = opened(twin.state);
        std::size_t watched_moves = 0;
        for (int turn = 0; turn < 2; ++turn) {
            pass(ours);
            pass(theirs);
            const SeatUpdate one = ours.update(rome);
            const SeatUpdate other = theirs.update(rome);
            QVERIFY(one.briefing.news == other.briefing.news && one.events == other.events);
            const std::vector<WatchedMove> seen = ours.take_watched_moves(rome);
            const std::vector<WatchedMove> twins = theirs.take_watched_moves(rome);
            QCOMPARE(seen.size(), twins.size());
            for (std::size_t i = 0; i < seen.size(); ++i, ++watched_moves) {
                QVERIFY(seen[i].events == twins[i].events);
                QVERIFY(seen[i].board == twins[i].board);
            }
        }
        QVERIFY(watched_moves > 0 && !told(ours).isEmpty());
    }

    void a_halt_is_told_at_once_and_with_its_cause() {
        const auto halt = [](const char* row, bool raider) {
            Board board({row});
            const PlayerId rome = person(board, "rome");
            const UnitId rider = board.unit("horseman", rome, 0, 0);
            if (raider) board.unit("brute", barbarians, 4, 0);
            Match match = opened(board.state);
            must(match.give(order::Move{rider, board.at(raider ? 9 : 4, 0)}));
            return told(match);
        };
        QCOMPARE(halt("gggggggggg", true), "Your Horseman halted: an enemy is in sight");
        QCOMPARE(halt("ggg-gggggg", false), "Your Horseman halted: the way is blocked");
    }

    void the_news_says_whose_unit_was_hit_and_when_it_has_healed() {
        Board board = Board::meadow(5, 1);
        const PlayerId rome = person(board, "rome");
        const UnitId guard = board.unit("pikeman", rome, 0, 0);
        board.unit("archer", barbarians, 1, 0, 10);
        Match match = opened(board.state);
        must(match.give(order::Attack{guard, board.at(1, 0)}));
        QVERIFY2(told(match).startsWith("Your Pikeman hit a barbarian Archer for "),
                 qPrintable(told(match)));
        must(match.give(order::Hold{guard, Stance::asleep}));
        pass(match, 4);
        QCOMPARE(told(match).count("Your Pikeman has healed"), 1);

        board.state.units[guard].hp = 5;
        board.unit("brute", barbarians, 2, 0);
        match = opened(board.state);
        pass(match);
        QVERIFY2(told(match).contains("A barbarian Archer hit your Pikeman for "),
                 qPrintable(told(match)));
    }

    void the_news_keeps_what_a_designer_wrote() {
        const std::string text = "hold (4, 2); spare Warrior 2 at (1, 1)";
        Board board = Board::meadow(9, 9);
        const PlayerId rome = person(board, "rome");
        board.state.players[rome].name = "Scout 9";
        board.state.players[rome].gold = 1000;
        const CityId city = board.city(rome, 4, 4);
        board.state.cities[city].name = "fort at (4, 4)";
        board.state.story.events.add({.then = {action::Message{{}, text}}});
        board.state.story.objectives.add(
            {.player = rome, .text = text, .when = {condition::Turn{9}}});
        Match match = opened(board.state);
        must(match.give(order::Buy{city, {board.id<UnitTypeId>("scout")}}));
        QCOMPARE(told(match).toStdString(),
                 text + "\nNew objective: " + text + "\nfort at (4, 4) raised a Scout");
    }

    void an_objective_says_how_it_fails_and_nothing_that_is_hidden() {
        Board board = Board::meadow(20, 3);
        const PlayerId rome = person(board, "rome");
        const PlayerId tyre = board.player("tyre");
        const UnitId general = board.unit("great_general", rome, 1, 1);
        board.unit("warrior", tyre, 18, 1);
        auto& objectives = board.state.story.objectives;
        const ObjectiveId first =
            objectives
                .add({.player = rome,
                      .deadline = 9,
                      .when = {condition::HasUnits{tyre, 5}, condition::HasUnits{rome, 3}},
                      .fails_when = {condition::UnitLost{general}}})
                .id;
        const ObjectiveId secret =
            objectives.add({.player = rome, .text = "Secret", .after = first}).id;
        objectives.add(
            {.player = rome, .optional = true, .fails_when = {condition::ObjectiveIs{secret}}});
        const std::vector<ObjectiveLine> lines = objectives_of(board.state, rome);
        QCOMPARE(lines.size(), 2U);
        QCOMPARE(lines[0].danger, "You lose if Great general is lost, or after turn 9");
        QCOMPARE(lines[0].progress, "1 of 3, 9 turns left");
        QCOMPARE(lines[1].danger, "It fails if another objective is achieved");
    }

    void every_offer_gets_one_answer_that_tells_no_treasury() {
        Board board = Board::meadow(20, 5);
        const PlayerId rome = person(board, "rome");
        const PlayerId tyre = board.player("tyre");
        board.city(rome, 2, 2);
        board.city(tyre, 17, 2);
        board.meet(rome, tyre);
        const auto answer = [&](Control control, int gold) {
            board.state.players[tyre].control = control;
            board.state.players[tyre].gold = gold;
            Match match = opened(board.state);
            must(match.give(order::Propose{tyre, {.take = {.gold = 900}}}));
            pass(match);
            if (control == Control::human) {
                const ProposalId offer = match.update(tyre).state.board.proposals.begin()->id;
                must(match.give(order::Answer{offer, gold > 900}));
                pass(match);
            }
            std::string said;
            SeatUpdate update = match.update(rome);
            const SeatView view(std::move(update.state));
            for (const auto& [event, reasons] : update.briefing.news) {
                if (reasons)
                    said += fmt::format("{}/{}", view.describe(event), fmt::join(*reasons, ";"));
            }
            return said;
        };
        const std::string refusal = "Tyre turned down your demand/";
        QVERIFY(answer(Control::ai, 37).starts_with(refusal));
        QVERIFY(answer(Control::ai, 37).size() > refusal.size());
        QCOMPARE(answer(Control::ai, 37), answer(Control::ai, 5000));
        QCOMPARE(answer(Control::human, 0), refusal);
        QCOMPARE(answer(Control::human, 5000), "Tyre gave in to your demand: Tyre gives 900 gold/");
        QCOMPARE(answer(Control::idle, 0), "Tyre left your offer unanswered/");
    }

    void a_load_keeps_what_each_seat_has_read() {
        Board board = Board::meadow(20, 5);
        const PlayerId rome = person(board, "rome");
        const PlayerId tyre = person(board, "tyre");
        board.city(rome, 2, 2);
        board.city(tyre, 17, 2);
        board.state.story.events.add({.then = {action::Message{{}, "Welcome"}}});
        Match match = opened(board.state);
        pass(match);
        match = saved_and_loaded(match);
        QCOMPARE(match.update(rome).briefing.news.size(), 1U);
        QCOMPARE(match.update(rome).briefing.fresh, 0U);
        QCOMPARE(match.update(tyre).briefing.fresh, 1U);
    }

    void the_news_of_autoplay_stays_fresh_until_a_person_ends_a_turn() {
        Board board = Board::meadow(20, 5);
        board.city(person(board, "rome"), 2, 2);
        board.city(board.player("tyre"), 17, 2);
        board.state.story.events.add(
            {.when = {condition::Turn{1}}, .then = {action::Message{{}, "Spring"}}});
        Match match = opened(board.state);
        for (int turn = 0; turn < 5; ++turn) {
            match.autoplay_turn();
            match.advance();
        }
        match = saved_and_loaded(match);
        const auto fresh_messages = [&] {
            const Briefing briefing = briefing_of(match);
            return std::ranges::count(briefing.fresh_news(), EventKind::message,
                                      [](const NewsItem& item) { return item.event.kind; });
        };
        QCOMPARE(fresh_messages(), 1);
        pass(match);
        QCOMPARE(fresh_messages(), 0);
    }

    void a_defeat_stays_unread_across_a_save_until_it_is_read() {
        Board board = Board::meadow(20, 5);
        const PlayerId rome = person(board, "rome");
        const PlayerId tyre = person(board, "tyre");
        board.city(rome, 2, 2);
        board.city(board.player("gaul"), 17, 2);
        board.meet(rome, tyre).war = true;
        const UnitId captor = board.unit("warrior", rome, 6, 2);
        board.unit("worker", tyre, 7, 2);
        Match match = opened(board.state);
        QVERIFY(!match.unread_defeat());
        must(match.give(order::Move{captor, board.at(7, 2)}));
        pass(match);
        match = saved_and_loaded(match);
        QCOMPARE(match.unread_defeat(), tyre);
        match.mark_news_read(tyre);
        pass(match);
        QVERIFY(!saved_and_loaded(match).unread_defeat());
    }

    void a_person_reads_units_and_buildings_with_articles() {
        Board board = Board::meadow(5, 5);
        const PlayerId rome = person(board, "rome");
        const PlayerId gaul = board.player("gaul");
        const auto said = [&](EventKind kind, EventDetail detail, std::string_view unit) {
            return event_words(board.state,
                               {.kind = kind,
                                .detail = detail,
                                .player = rome,
                                .other = gaul,
                                .unit_type = board.id<UnitTypeId>(unit),
                                .item = {.building = board.id<BuildingId>("granary")},
                                .name = "Ostia"},
                               {rome});
        };
        QCOMPARE(said(EventKind::civilian_captured, {}, "worker"),
                 "You captured a Worker from Gaul");
        QCOMPARE(said(EventKind::unit_raised, {}, "archer"), "Ostia raised an Archer");
        QCOMPARE(said(EventKind::unit_lost, EventDetail::fell_with_city, "archer"),
                 "You lost an Archer with the city");
        QCOMPARE(said(EventKind::unit_lost, EventDetail::disbanded, "scout"),
                 "You disbanded a Scout");
        QCOMPARE(said(EventKind::bankrupt, {}, "scout"),
                 "You could not pay a Scout, which deserted");
        QCOMPARE(said(EventKind::built, {}, "scout"), "Ostia completed the Granary");
    }

    void an_attacker_is_named_with_its_owner_only_if_it_is_seen() {
        const auto news_of_a_shot = [](const char* row) {
            Board board({row});
            const PlayerId tyre = person(board, "tyre");
            const PlayerId rome = person(board, "rome");
            board.meet(rome, tyre).war = true;
            const UnitId archer = board.unit("archer", tyre, 0, 0);
            board.unit("warrior", rome, 2, 0);
            Match match = opened(board.state);
            must(match.give(order::Attack{archer, board.at(2, 0)}));
            const QString ours = told(match);
            pass(match);
            return QString(ours + " / " + told(match)).remove(QRegularExpression(" for \\d+"));
        };
        QCOMPARE(news_of_a_shot("ggg"),
                 "Your Archer hit the Warrior of Rome / The Archer of Tyre hit your Warrior");
        QCOMPARE(news_of_a_shot("hfg"),
                 "Your Archer hit the Warrior of Rome / An unseen enemy hit your Warrior");
    }
};

}  // namespace

HEXMARCH_SUITE(NewsTest);

#include "news_test.moc"
