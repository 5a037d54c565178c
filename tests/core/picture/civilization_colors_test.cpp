#include <cmath>

#include "core/edit/colors.h"
#include "core/model/naming.h"
#include "core/picture/picture.h"
#include "core/rules/color.h"
#include "core/rules/load.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;
using picture::Color;

namespace {

using Light = std::array<double, 3>;

struct Vision {
    const char* name;
    std::array<Light, 3> rows;  ///< What it makes of linear red, green and blue.
};

/// The full dichromacies are as Machado, Oliveira and Fernandes (2009) simulate them.
constexpr std::array<Vision, 4> visions{{
    {"normal", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protan",
     {{{0.152286, 1.052583, -0.204868},
       {0.114503, 0.786281, 0.099216},
       {-0.003882, -0.048116, 1.051998}}}},
    {"deutan",
     {{{0.367322, 0.860646, -0.227968},
       {0.280085, 0.672501, 0.047413},
       {-0.011820, 0.042940, 0.968881}}}},
    {"tritan",
     {{{1.255528, -0.076749, -0.178779},
       {-0.078411, 0.930809, 0.147602},
       {0.004733, 0.691367, 0.303900}}}},
}};

Light light_seen(const Vision& vision, Color color) {
    const auto linear = [&](int shift) {
        const double level = (color >> shift & 0xff) / 255.0;
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    Light seen{};
    std::ranges::transform(vision.rows, seen.begin(), [&](const Light& row) {
        return std::clamp(row[0] * linear(16) + row[1] * linear(8) + row[2] * linear(0), 0.0, 1.0);
    });
    return seen;
}

std::string color_seen(const Vision& vision, Color color) {
    std::string text = "#";
    for (const double light : light_seen(vision, color)) {
        const double level =
            light <= 0.0031308 ? light * 12.92 : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
        text += fmt::format("{:02x}", std::lround(255 * level));
    }
    return text;
}

/// By the measure with which Design warns of two players' colours.
bool are_confused(const Vision& vision, Color own, Color other) {
    Board board = Board::meadow(1, 1);
    const PlayerId first = board.player("first");
    const PlayerId second = board.player("second");
    board.state.players[first].color = color_seen(vision, other);
    board.state.players[second].color = color_seen(vision, own);
    return static_cast<bool>(lookalike_of(board.state, second));
}

/// The barbarians, every civilization, and a city-state of each kind in the colour that it is
/// given.
GameState everybody() {
    Board board = Board::meadow(1, 1);
    const Ruleset& rules = board.rules();
    for (const CivilizationId id : rules.civilizations.ids()) {
        const PlayerId player = board.player(rules[id].key);
        board.state.players[player].civilization = id;
    }
    for (const PlayerKindId id : rules.player_kinds.ids()) {
        if (!rules[id].minor) continue;
        const PlayerId player = board.player(rules[id].key);
        board.state.players[player].kind = id;
        board.state.players[player].color = city_state_color(board.state, player);
    }
    return board.state;
}

class CivilizationColorsTest : public QObject {
    Q_OBJECT

private slots:
    void the_measure_confuses_what_the_colour_blind_do() {
        constexpr Color olive = 0x8a8a30;
        constexpr Color green = 0x30a030;
        QVERIFY(!are_confused(visions[0], olive, green));
        QVERIFY(are_confused(visions[2], olive, green));
    }

    void no_civilization_is_confused_with_anybody_in_any_vision() {
        const GameState state = everybody();
        QCOMPARE(state.players.size(), 1U + 12 + 3);
        for (const PlayerId player : state.major_players()) {
            std::vector<Color> others{raiders_color};
            for (const PlayerId other : state.players.ids()) {
                if (other != player) others.push_back(color_of(state, other));
            }
            for (const Vision& vision : visions) {
                for (const Color other : others) {
                    QVERIFY2(!are_confused(vision, color_of(state, player), other),
                             fmt::format("{} and #{:06x} in {} vision", state.players[player].key,
                                         other, vision.name)
                                 .c_str());
                }
            }
        }
    }

    void an_emblem_stands_out_from_its_flag_in_any_vision() {
        for (const Civilization& civilization : standard_rules()->civilizations) {
            QVERIFY2(civilization.emblem, civilization.key.c_str());
            for (const Vision& vision : visions) {
                const auto brightness = [&](const std::string& color) {
                    const Light light = light_seen(vision, parse_color(color).value_or(0));
                    return 0.05 + 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2];
                };
                const double ratio =
                    brightness(civilization.color) / brightness(civilization.second_color);
                QVERIFY2(std::max(ratio, 1 / ratio) >= 4, civilization.key.c_str());
            }
        }
    }
};

}  // namespace

HEXMARCH_SUITE(CivilizationColorsTest);
#include "civilization_colors_test.moc"
