#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class CachesTest : public QObject {
    Q_OBJECT

private slots:
    void a_change_to_any_field_that_a_cache_is_made_from_keeps_it_true() {
        Board board = Board::meadow(16, 7);
        board.set("people.enabled=true");
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        const UnitId unit = board.unit("warrior", rome, 1, 1);
        const CityId city = board.city(rome, 5, 3);
        const CampId camp = board.camp(13, 1);
        board.city(tyre, 12, 5);
        Game game = turn_of(board, rome);
        const Ruleset& rules = game.rules();
        const auto all = [](const auto& table) {
            Set<std::ranges::range_value_t<decltype(table.ids())>> ids;
            for (const auto id : table.ids()) ids.insert(id);
            return ids;
        };
        const std::vector<std::function<void()>> changes{
            [&] { game.set(unit, &Unit::at, board.at(2, 5)); },
            [&] { game.set(unit, &Unit::promotions, all(rules.promotions)); },
            [&] { game.set(unit, &Unit::type, board.id<UnitTypeId>("worker")); },
            [&] { game.set(unit, &Unit::owner, tyre); },
            [&] { game.set(camp, &Camp::at, board.at(9, 0)); },
            [&] { game.set(city, &City::buildings, all(rules.buildings)); },
            [&] { game.set(city, &City::at, board.at(6, 3)); },
            [&] { game.set(rome, &Player::techs, all(rules.techs)); },
            [&] { game.set(rome, &Player::policies, all(rules.policies)); },
            [&] { game.set(rome, &Player::civics, all(rules.civics)); },
            [&] { game.set(rome, &Player::traits, all(rules.traits)); },
            [&] {
                game.set(rome, &Player::ruler, {"Numa", 40, all(rules.ruler_traits)});
            },
            [&] { game.set(rome, &Player::golden_age_turns, 3); },
            [&] { game.set(rome, &Player::difficulty, board.id<DifficultyId>("hard")); },
            [&] { game.set(tyre, &Player::civilization, board.id<CivilizationId>("egypt")); },
            [&] { game.set(city, &City::owner, tyre); },
        };
        for (std::size_t i = 0; i < changes.size(); ++i) {
            // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the game changes.
            const Caches before = game.caches();
            changes[i]();
            QVERIFY2(game.caches() != before,
                     qPrintable(QString("change %1 tests nothing").arg(i)));
            QVERIFY2(game.caches() == Game(game.state()).caches(), qPrintable(QString::number(i)));
        }
    }
};

}  // namespace

HEXMARCH_SUITE(CachesTest);

#include "caches_test.moc"
