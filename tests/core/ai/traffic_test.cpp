#include "core/session/play.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Two lands, joined at (5, 1) to (8, 1) by a strip with a hill at its mouth.
const std::vector<std::string> isthmus{"gggggg~~~ggggg", "ggggghgggggggg", "gggggg~~~ggggg"};

struct Pass {
    const char* name;
    std::vector<std::string> rows;
    std::vector<Coord> blockers;
};

const std::vector<Pass> blocked_passes{
    {"a hill at the mouth", isthmus, {{5, 1}}},
    {"rough ground before it", {"gggfff~~~ggggg", "gggffhgggggggg", "gggfff~~~ggggg"}, {{5, 1}}},
    {"a hill within", {"gggggg~~~ggggg", "ggggggghgggggg", "gggggg~~~ggggg"}, {{7, 1}}},
    {"a column", {"gggggg~~~ggggg", "gggggggggggggg", "gggggg~~~ggggg"}, {{5, 1}, {6, 1}}},
    {"two abreast", {"gggggghggggggg", "gggggghggggggg", "gggggg^^^ggggg"}, {{6, 0}, {6, 1}}},
};

/// A unit in the west whose work lies by its city in the east.
struct Crossing : Board {
    Crossing(const Pass& pass, std::string_view type, Role role) : Board(pass.rows) {
        state.players[red].control = Control::ai;
        meet(red, blue);
        if (role != Role::explorer) reveal(red);
        city(red, role == Role::explorer ? 0 : 12, 1);
        teach(red, {"agriculture"});
        traveller = unit(type, red, 1, 2);
        state.units[traveller].role = role;
        if (role == Role::garrison) state.units[traveller].target = at(12, 1);
        for (const auto [x, y] : pass.blockers) blockers.push_back(unit("warrior", blue, x, y));
    }

    PlayerId red = player("red");
    PlayerId blue = player("blue");
    UnitId traveller;
    std::vector<UnitId> blockers;
};

/// Where the unit stands after each round.
std::vector<Tile> track(Game& game, UnitId unit, int rounds) {
    std::vector<Tile> tiles;
    PlayRecord record;
    for (int round = 0; round < rounds && game.state().units.find(unit); ++round) {
        tiles.push_back(game[unit].at);
        play_rounds(game, 1, AtVictory::play_on, record);
    }
    if (record.refused_orders > 0) throw std::logic_error("an order of the AI was refused");
    return tiles;
}

/// How often it stepped onto a tile where it had stood before.
int returns_in(std::vector<Tile> tiles) {
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
    const std::size_t steps = tiles.size();
    std::ranges::sort(tiles);
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
    return static_cast<int>(steps - tiles.size());
}

class TrafficTest : public QObject {
    Q_OBJECT

private slots:
    void nobody_paces_behind_a_stranger_in_a_pass() {
        const std::vector<std::pair<const char*, Role>> travellers{
            {"warrior", Role::garrison},   {"archer", Role::guard},
            {"catapult", Role::garrison},  {"worker", Role::worker},
            {"warrior", Role::explorer},   {"settler", Role::settler},
            {"great_general", Role::envoy}};
        for (const Pass& pass : blocked_passes) {
            for (const auto& [type, role] : travellers) {
                const Crossing crossing(pass, type, role);
                Game game(crossing.state);
                const int returns = returns_in(track(game, crossing.traveller, 40));
                QVERIFY2(returns <= 2, fmt::format("{}, {}: {}", pass.name, type, returns).c_str());
            }
        }
    }

    void it_says_why_it_waits_and_goes_on_when_the_way_is_clear() {
        for (const Pass& pass : blocked_passes) {
            const Crossing crossing(pass, "warrior", Role::garrison);
            Game game(crossing.state);
            track(game, crossing.traveller, 10);
            const std::vector<Decision> decisions = ai_turn(game, crossing.red);
            const auto own = std::ranges::find(decisions, crossing.traveller, &Decision::unit);
            QVERIFY2(own != decisions.end() && own->choice().why.ends_with("the way is blocked"),
                     pass.name);
            for (const UnitId blocker : crossing.blockers) game.remove_unit(blocker);
            QCOMPARE(track(game, crossing.traveller, 9).back(), crossing.at(12, 1));
        }
    }

    void it_goes_round_where_there_is_room() {
        const Pass wide{"", {"gggggghggggggg", "gggggghggggggg", "gggggg^^^ggggg"}, {{6, 1}}};
        const Crossing crossing(wide, "warrior", Role::garrison);
        Game game(crossing.state);
        QCOMPARE(track(game, crossing.traveller, 10).back(), crossing.at(12, 1));
    }

    void two_who_meet_head_on_get_past_each_other() {
        Board board({"gggggg~ggggggg", "ggggghhggggggg", "gggggg~ggggggg"});
        const PlayerId red = board.player("red");
        board.state.players[red].control = Control::ai;
        board.reveal(red);
        std::vector<UnitId> soldiers;
        for (const auto& [from, to] : {std::pair(1, 12), std::pair(10, 0)}) {
            board.city(red, to, 1);
            Unit& soldier = board.state.units[board.unit("warrior", red, from, 1)];
            soldier.role = Role::garrison;
            soldier.target = board.at(to, 1);
            soldiers.push_back(soldier.id);
        }
        Game game(board.state);
        track(game, soldiers[0], 12);
        QCOMPARE(game[soldiers[0]].at, board.at(12, 1));
        QCOMPARE(game[soldiers[1]].at, board.at(0, 1));
    }
};

}  // namespace

HEXMARCH_SUITE(TrafficTest);
#include "traffic_test.moc"
