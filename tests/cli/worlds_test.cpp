#include <set>

#include <QDir>

#include "core/picture/png.h"
#include "tests/cli/program.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

Outcome generate(const QStringList& more) {
    return cli(QStringList{"generate", "--size", "30x20", "--json"} + more);
}

Raster picture_at(const QString& path) {
    return must(picture::load_brightness(path.toStdString()));
}

class CliWorldsTest : public QObject {
    Q_OBJECT

private slots:
    void generate_replies_as_info_does_and_repeats_exactly() {
        const Scratch scratch;
        const QString one = scratch.filePath("one.hexmarch");
        const QString two = scratch.filePath("two.hexmarch");
        const Outcome made = generate({"--seed", "3", "--players", "3", "-o", one});
        QCOMPARE(made.code, 0);
        const Outcome info = cli({"info", one, "--json"});
        for (const char* key : {"name", "hash", "players", "units", "camps", "map"}) {
            QCOMPARE(made.at(key), info.at(key));
        }
        QCOMPARE(made.at("players") + " " + made.at("map.width"), "3 30");
        QCOMPARE(cli({"check", one}).code, 0);
        QCOMPARE(cli({"starts", one, "--json"}).at("starts"), made.at("starts"));
        QCOMPARE(generate({"--seed", "3", "--players", "3", "-o", two}).code, 0);
        QCOMPARE(content_of(two), content_of(one));
    }

    void no_reply_counts_a_city_state_among_the_players() {
        const Scratch scratch;
        const QString file = scratch.filePath("w.hexmarch");
        const Outcome made = generate({"--players", "4", "--teams", "2", "-o", file});
        QCOMPARE(made.at("players") + made.at("teams") + made.at("minors"), "422");
        QCOMPARE(cli({"info", file, "--json"}).at("minors"), "2");
        const auto rows = [](const Outcome& reply, const char* key) {
            return reply.value(key).as<Value::List>()->size();
        };
        QCOMPARE(rows(made, "starts"), 4U);
        QCOMPARE(rows(cli({"run", file, "--turns", "2", "--json"}), "players"), 4U);
        QCOMPARE(rows(cli({"plans", file, "--json"}), "city_states"), 2U);
        const Outcome rules = cli({"rules", "--json"});
        for (const char* table : {"natural_wonders", "beliefs", "dilemmas", "city_states"})
            QVERIFY2(rules.value(table).as<Value::Object>()->size() >= 8, table);
    }

    void every_control_reaches_the_world() {
        const Scratch scratch;
        const QStringList usual{"--players", "2", "-o", scratch.filePath("w.hexmarch")};
        const auto hash_of = [](const Outcome& made) {
            return made.at("hash") + made.at("ruleset");
        };
        std::set hashes{hash_of(generate(usual))};
        for (const QString control :
             {"--seed 9", "--shape region", "--land 60", "--age 0", "--rainfall 50",
              "--temperature -9", "--no-wrap", "--layout odd-q", "--era medieval", "--no-camps",
              "--city-states 0", "--teams 2", "--speed quick", "--set diffusion.max=30",
              "--rules standard-1"}) {
            const Outcome made = generate(usual + control.split(' '));
            QVERIFY2(made.code == 0 && hashes.insert(hash_of(made)).second, qPrintable(control));
        }
    }

    void candidates_get_a_file_each_and_a_sheet() {
        const Scratch scratch;
        const Outcome made =
            generate({"--seed", "5", "--players", "0", "--candidates", "3", "--jobs", "2", "-o",
                      scratch.filePath("w.hexmarch"), "--sheet", scratch.filePath("sheet.png")});
        QCOMPARE(made.at("candidates.2.seed"), "7");
        QVERIFY(picture_at(scratch.filePath("sheet.png")).width > 900);
        generate({"--seed", "6", "--players", "0", "-o", scratch.filePath("alone.hexmarch")});
        QCOMPARE(content_of(scratch.filePath("w-6.hexmarch")),
                 content_of(scratch.filePath("alone.hexmarch")));
    }

    void a_stage_is_exported_as_png_and_json() {
        const Scratch scratch;
        const QDir folder(scratch.filePath("stages"));
        generate({"--players", "0", "--export", folder.path(), "--stage", "climate"});
        QCOMPARE(folder.entryList(QDir::Files),
                 QStringList({"climate-rainfall.png", "climate-temperature.png", "climate.json"}));
        const Outcome json{.out = content_of(folder.filePath("climate.json"))};
        QCOMPARE(json.at("layers.rainfall.width"), "60");
        const auto warmth = [&](const char* at) { return *json.value(at).as<double>(); };
        QVERIFY(warmth("layers.temperature.rows.17.0") >
                warmth("layers.temperature.rows.0.0") + 20);
    }

    void a_height_map_is_flooded_to_the_sea_level_and_never_written_over() {
        const Scratch scratch;
        const QString png = scratch.filePath("slope.png");
        must(
            picture::save_png({4, 1, {0x000000, 0x555555, 0xaaaaaa, 0xffffff}}, png.toStdString()));
        const QStringList usual{"--players", "0", "--height-map", png, "--sea-level", "50"};
        const Outcome made = generate(usual + QStringList{"-o", scratch.filePath("w.hexmarch")});
        QVERIFY(std::abs(std::stoi(made.at("map.water")) - 300) <= 20);
        QVERIFY(generate(usual + QStringList{"--sheet", png}).err.contains("never changed"));
        QCOMPARE(picture_at(png).width, 4);
    }

    void a_refusal_or_a_misuse_writes_nothing() {
        const Scratch scratch;
        const QStringList output{"generate", "-o", scratch.filePath("w.hexmarch")};
        for (const auto& [words, code, said] : std::vector<std::tuple<QString, int, QString>>{
                 {"--size 80", 2, "WIDTHxHEIGHT"},
                 {"--shape donut", 2, "pangaea"},
                 {"--stage rivers", 2, "--export"},
                 {"--sea-level 5", 2, "--height-map"},
                 {"--size 2000x20", 1, "1024"},
                 {"--size 10x10 --players 60", 1, "room for"},
                 {"--height-map CMakeLists.txt", 1, "CMakeLists.txt: this is not a PNG"},
                 {"--size 20x20 --players 1 --sheet absent/sheet.png", 1, "does not exist"}}) {
            const Outcome outcome = cli(output + words.split(' '));
            QVERIFY2(outcome.code == code && outcome.err.contains(said), qPrintable(outcome.err));
        }
        QVERIFY(QDir(scratch.path()).isEmpty());
        QCOMPARE(cli({"generate"}).code, 2);
    }

    void playable_turns_a_bare_map_into_a_game() {
        const Scratch scratch;
        const QString map = scratch.filePath("map.hexmarch");
        const QString game = scratch.filePath("game.hexmarch");
        QCOMPARE(generate({"--players", "0", "-o", map}).at("players"), "0");
        const Outcome made =
            cli({"playable", map, "--players", "2", "--era", "classical", "-o", game, "--json"});
        QCOMPARE(made.at("players_placed"), "2");
        QVERIFY(std::stoi(made.at("cities")) > 2);
        QCOMPARE(cli({"info", game, "--json"}).at("hash"), made.at("hash"));
        QVERIFY(cli({"playable", game, "--players", "1", "-o", map}).err.contains("replace them"));
        QCOMPARE(cli({"playable", game, "--players", "1", "--replace-players", "-o", map}).code, 0);
        QCOMPARE(cli({"playable", map, "-o", map}).code, 1);
    }

    void render_draws_a_scenario_at_the_width_asked_for() {
        const Scratch scratch;
        const QString png = scratch.filePath("raid.png");
        QCOMPARE(cli({"render", raid, "--width", "300", "-o", png}).code, 0);
        const Raster drawn = picture_at(png);
        QCOMPARE(drawn.width, 300);
        QVERIFY(std::set(drawn.values.begin(), drawn.values.end()).size() > 20);
    }
};

}  // namespace

HEXMARCH_SUITE(CliWorldsTest);
#include "worlds_test.moc"
