// Files as people and their tools really save them.

#include <QStringEncoder>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/edit/edit_json.h"
#include "core/io/scenario.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

QString clean_text() {
    return QString::fromStdString(must(read_file("tests/compat/v1_by_hand.hexmarch")))
        .replace("Antium", "Ægir 北方 𝄞, ] // /*");
}

Result<Opened> read_typed(const QString& text,
                          QStringConverter::Encoding encoding = QStringConverter::Utf8) {
    const QByteArray bytes = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
    return read_game(bytes.toStdString(), "f", standard_rules());
}

QString with_typed(const QString& clean, const QString& typed) {
    if (!clean_text().contains(clean)) qFatal("the file has no %s", qPrintable(clean));
    return clean_text().replace(clean, typed);
}

std::string hash_of(const Result<Opened>& opened) {
    return opened ? state_hash(opened->state) : opened.error().text();
}

class AsSavedTest : public QObject {
    Q_OBJECT

    const std::string clean = hash_of(must(read_typed(clean_text())));

private slots:
    void any_encoding_with_a_mark_reads_the_same() {
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QCOMPARE(hash_of(read_typed(with_typed("\n", "\r\n"), encoding)), clean);
        }
    }

    void any_plain_spelling_reads_the_same() {
        const std::initializer_list<std::pair<QString, QString>> spellings{
            {"]}", ",],/* so */ }"},
            {"\n}", ", // the end\n}"},
            {"\"hexmarch\"", "\"Hexmarch\""},
            {"\"units\"", "\"Units\""},
            {"open_borders", "Open Borders"},
            {"odd-r", "ODD_R"},
            {"\"owner\": \"rome\"", "\"OWNER\": \" Rome \""},
            {"[\"red\", \"blue\"]", "[\"Rome\", \"Blue\"]"},
            {"120", "\" +120 \""},
            {"[6, 1]", "[\"6\", \"1.0\"]"},
            {"false", "\"FALSE\""},
            {"{\"barbarians\": {\"spawn_camps", "{\"Barbarians\": {\"spawnCamps"}};
        for (const auto& [usual, typed] : spellings) {
            QCOMPARE(hash_of(read_typed(with_typed(usual, typed))), clean);
        }
    }

    void what_is_ambiguous_is_refused_at_its_place() {
        for (const char* number : {"\"1,200\"", "\"1.200\"", "\"1 200\""}) {
            VERIFY_REFUSED(read_typed(with_typed("120", number)), "players[0].gold: ");
        }
        VERIFY_REFUSED(read_typed(with_typed("120", "120, \"Gold\": 5")),
                       "players[0].Gold: the key \"gold\" appears twice");
        VERIFY_REFUSED(read_typed(with_typed("\"pottery\"", "\"Potery\"")),
                       "did you mean \"pottery\"?");
        VERIFY_REFUSED(read_typed(with_typed("\"spawn_units\"", "\"Spawn Camps\"")), "twice");
        VERIFY_REFUSED(parse_json("[,]", "f"), "not valid JSON");
    }

    void ids_that_differ_only_in_case_stay_apart() {
        Board board = Board::meadow(3, 3);
        board.player("ur", "red");
        board.unit("scout", board.player("Ur", "Red"), 1, 1);
        QString text = QString::fromStdString(scenario_text(board.state));
        QCOMPARE(hash_of(read_typed(text)), state_hash(board.state));
        VERIFY_REFUSED(read_typed(text.replace("\"owner\": \"Ur\"", "\"owner\": \"UR\"")),
                       "could be \"ur\" or \"Ur\"");
        const Opened allied = must(read_typed(with_typed(
            "\"team\": \"blue\"", "\"team\": \"blue\"}, {\"id\": \"ur\", \"team\": \"Blue\"")));
        QCOMPARE(allied.state.teams.size(), 3U);
    }

    void a_patch_changes_the_entry_that_it_names() {
        const auto rules = [](std::string_view setting) {
            return must(patch_rules(standard_rules(), must(parse_setting(setting))))->patch;
        };
        QVERIFY(rules("Units.Work Boat.Cost=\"7\"") == rules("units.work_boat.cost=7"));
        QVERIFY(rules("diffusion.max=30.0") == rules("diffusion.max=30"));
    }

    void edits_are_read_as_leniently() {
        const GameState state = Board::meadow(3, 3).state;
        const auto edit = [&](std::string_view text) {
            return json_line(edit_json(state, must(read_edit(state, must(parse_json(text, "f"))))));
        };
        const std::string typed =
            "{\"Type\": \"Paint\", \"Tiles\": [[\"1\", 1],], \"Paint\": {\"Terrain\": \"Snow\"},}";
        QCOMPARE(
            edit(typed),
            edit("{\"type\": \"paint\", \"tiles\": [[1, 1]], \"paint\": {\"terrain\": \"snow\"}}"));
    }
};

}  // namespace

HEXMARCH_SUITE(AsSavedTest);
#include "as_saved_test.moc"
