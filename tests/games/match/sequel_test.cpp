#include "core/match/sequel.h"

#include <QTemporaryDir>

#include "core/io/scenario.h"
#include "core/match/sequel_file.h"
#include "core/rules/load.h"
#include "core/text/title_page.h"
#include "tests/games/match/sitting.h"
#include "tests/support/chapter.h"

namespace hexmarch::test {
namespace {

class SequelTest : public QObject {
    Q_OBJECT

    static Chapter won_chapter() {
        Chapter first;
        first.state.header.winner = first.state.team_of(first.rome);
        first.state.header.victory = Victory::objectives;
        first.state.story.front.sequel = {"two.hexmarch", {"spared", "unset"}, 50, true};
        return first;
    }
    static Carried carried(const GameState& won, const GameState& next) {
        Carried result = must(carry_over(won, heirs_of(won), next));
        if (reloaded(result.state) != result.state) qFatal("it changes in a file");
        return result;
    }

private slots:
    void the_listed_variables_and_a_share_of_the_gold_are_carried() {
        Chapter first = won_chapter();
        first.state.story.variables = {{"spared", 3}, {"secret", 9}};
        first.state.players[first.rome].gold = 301;
        Chapter second;
        second.state.story.variables = {{"unset", 7}, {"own", 1}};
        second.state.players[second.rome].gold = 20;
        second.state.story.front.sides = {{second.rome, "You spared {spared}."}};
        const GameState next = carried(first.state, second.state).state;
        QCOMPARE(next.story.variables, (Variables{{"own", 1}, {"spared", 3}, {"unset", 0}}));
        QCOMPARE(next.players[second.rome].gold, 170);
        QCOMPARE(title_page(next).sides.front().briefing,
                 "You spared 3.\n\n**From your last victory**\n- 150 gold");

        second.state.players[second.rome].gold = max_store - 1;
        QCOMPARE(carried(first.state, second.state).gold, 1);
    }

    void the_winner_goes_on_by_its_id() {
        Chapter first = won_chapter();
        Chapter second;
        std::swap(second.state.players[second.rome].key, second.state.players[second.gaul].key);
        const GameState next = carried(first.state, second.state).state;
        QVERIFY(next.players[second.gaul].control == Control::human &&
                next.players[second.rome].control == Control::ai);

        second.state.story.front.sides = {{second.tyre}};
        VERIFY_REFUSED(carry_over(first.state, {first.rome}, second.state), "not a playable side");
        second.state.players[second.gaul].key = "other";
        VERIFY_REFUSED(carry_over(first.state, {first.rome}, second.state),
                       "no player with the id");
        VERIFY_REFUSED(carry_over(first.state, {first.tyre}, second.state), "Tyre has not won");
        VERIFY_REFUSED(carry_over(second.state, {first.rome}, second.state), "nobody has won");
    }

    void a_veteran_takes_the_place_of_its_namesake_or_appears_at_the_capital() {
        Chapter first = won_chapter();
        Unit& scipio = first.hero("Scipio", "swordsman", first.rome, 5, 1);
        scipio.hp = 10;
        scipio.experience = 25;
        scipio.level = 1;
        scipio.promotions = {PromotionId(0)};
        first.hero("Fabius", "archer", first.rome, 6, 1).hp = 10;
        first.hero("Hanno", "archer", first.tyre, 14, 1);
        first.unit("warrior", first.rome, 7, 1);
        Chapter second;
        const UnitId stand_in = second.hero("Scipio", "warrior", second.rome, 8, 4).id;

        const Carried result = carried(first.state, second.state);
        QCOMPARE(result.units, (std::vector<std::string>{"Scipio", "Fabius"}));
        QCOMPARE(result.state.units.size(), 2);
        const Unit& veteran = result.state.units[stand_in];
        QVERIFY(veteran.type == second.id<UnitTypeId>("swordsman") &&
                veteran.at == second.at(8, 4));
        QVERIFY(veteran.experience == 25 && veteran.level == 1 && veteran.hp == unit_health);
        QCOMPARE(veteran.promotions, Set{PromotionId(0)});
        const Unit& fabius = *unit_named(result.state, "Fabius");
        QVERIFY(fabius.at == second.at(2, 2) && fabius.hp == unit_health);

        first.state.story.front.sequel.named_units = false;
        QCOMPARE(carried(first.state, second.state).state.units, second.state.units);
    }

    void a_veteran_that_does_not_fit_steps_aside_or_stays_behind() {
        Chapter first = won_chapter();
        first.hero("Cato", "worker", first.rome, 5, 1);
        first.state.map.terrain.set(first.at(6, 0), first.id<TerrainId>("coast"));
        first.hero("Argo", "trireme", first.rome, 6, 0);
        Chapter second;
        const UnitId stand_in = second.hero("Cato", "warrior", second.rome, 8, 4).id;
        second.unit("settler", second.rome, 8, 4);
        const Carried result = carried(first.state, second.state);
        QCOMPARE(second.state.grid().distance(result.state.units[stand_in].at, second.at(8, 4)), 1);
        // It may lie in no city that is not on the coast.
        QCOMPARE(result.left_behind, std::vector<std::string>{"Argo"});
    }

    void the_fallen_stay_fallen() {
        Chapter first = won_chapter();
        first.state.story.annals.names = {"Hannibal", "Hanno", "Varro"};
        first.hero("Hanno", "archer", first.tyre, 14, 1);
        Chapter second;
        second.hero("Hannibal", "horseman", second.tyre, 14, 1);
        second.hero("Hanno", "archer", second.tyre, 15, 1);
        second.hero("Varro", "warrior", second.rome, 4, 1);
        second.state.story.events.add(
            {.when = {condition::UnitLost{.name = "Varro"}}, .then = {action::Lose{second.rome}}});
        const Carried result = carried(first.state, second.state);
        QCOMPARE(result.fallen, (std::vector<std::string>{"Hannibal", "Varro"}));
        QVERIFY(result.state.units.size() == 1 && unit_named(result.state, "Hanno"));
        QVERIFY(!opened(result.state).is_over());

        GameState won_again = result.state;
        won_again.header = first.state.header;
        won_again.story.front.sequel = first.state.story.front.sequel;
        QVERIFY(!unit_named(carried(won_again, second.state).state, "Hannibal"));
    }

    void a_unit_that_is_lost_in_play_is_left_out() {
        Chapter first;
        first.state.story.front.sequel = {.file = "two.hexmarch", .named_units = true};
        const UnitId varro = first.hero("Varro", "warrior", first.rome, 4, 1).id;
        first.state.story.events.add(
            {.when = {condition::UnitLost{varro}}, .then = {action::Win{first.rome}}});
        Match match = opened(first.state);
        must(match.give(order::Disband{varro}));
        QCOMPARE(carried(match.game().state(), first.state).fallen,
                 std::vector<std::string>{"Varro"});
    }

    void only_a_file_in_the_folder_or_a_sample_is_opened() {
        const QTemporaryDir top;
        const std::filesystem::path folder = top.filePath("campaign").toStdString();
        create_directory(folder);
        const std::string outside = top.filePath("outside.hexmarch").toStdString();
        must(save_game(Chapter().state, outside));
        const auto open = [&](const std::string& name) {
            return open_sequel({name}, {folder}, standard_rules());
        };
        for (const std::string name : {"../outside.hexmarch", outside.c_str(), "..", "a\\b"})
            VERIFY_REFUSED(open(name), "without a folder");
        VERIFY_REFUSED(open("outside.hexmarch"), "is missing; put it in " + folder.string());
        VERIFY_REFUSED(open(""), "names none");
        QCOMPARE(must(open("first_steps.hexmarch")).state.header.name, "First Steps");
        QCOMPARE(must(open("first_steps")).state.header.name, "First Steps");
        must(save_game(Chapter().state, folder / "first_steps.hexmarch"));
        QCOMPARE(must(open("first_steps.hexmarch")).path, folder / "first_steps.hexmarch");
    }

    void a_match_goes_on_from_a_save_in_another_folder() {
        const QTemporaryDir campaign;
        const QTemporaryDir saves;
        const auto in = [](const QTemporaryDir& folder, const char* name) {
            return folder.filePath(name).toStdString();
        };
        for (const auto& [name, next] :
             {std::pair("one", "two"), {"two", "three"}, {"three", ""}}) {
            Chapter chapter;
            chapter.state.header.name = name;
            chapter.state.story.front.sequel.file = next;
            chapter.let_rome_win();
            must(save_game(chapter.state, in(campaign, name)));
        }
        Match match = must(Match::open(in(campaign, "one"), standard_rules()));
        QVERIFY(!briefing_of(match).has_sequel);
        VERIFY_REFUSED(match.sequel(standard_rules()), "nobody has won");
        for (const char* expected : {"two", "three"}) {
            match.advance();
            must(match.save(in(saves, "won")));
            match = must(Match::open(in(saves, "won"), standard_rules()));
            QVERIFY(briefing_of(match).has_sequel);
            match = must(match.sequel(standard_rules()));
            QCOMPARE(match.game().state().header.name, expected);
        }
        match.advance();
        QVERIFY(match.is_over() && !briefing_of(match).has_sequel);

        QVERIFY(QFile::rename(campaign.filePath("three"), saves.filePath("three")));
        must(must(Match::open(in(saves, "won"), standard_rules())).sequel(standard_rules()));
    }

    void a_loser_is_offered_no_sequel() {
        Chapter first;
        first.state.story.front.sequel.file = "two.hexmarch";
        first.state.story.events.add({.then = {action::Win{first.tyre}}});
        Match match = opened(first.state);
        QVERIFY(match.is_over() && !briefing_of(match).has_sequel);
    }
};

}  // namespace

HEXMARCH_SUITE(SequelTest);

}  // namespace hexmarch::test

#include "sequel_test.moc"
