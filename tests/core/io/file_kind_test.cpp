#include "core/io/file_kind.h"

#include <QTemporaryDir>

#include "core/base/platform/files.h"
#include "core/io/export/export.h"
#include "core/io/import/unciv_text.h"
#include "tests/core/io/unciv_samples.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class FileKindTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::filesystem::path path_ = folder_.filePath("file").toStdString();

    std::string_view kind_of(std::string_view bytes) const {
        must(write_file(path_, bytes));
        return key_of(must(kind_of_file(path_)));
    }

private slots:
    void a_scenario_is_known_however_it_was_written() {
        QCOMPARE(kind_of(scenario_text(Board::meadow(2, 2).state)), "scenario");
        QCOMPARE(kind_of("\xEF\xBB\xBF// Mine\r\n{\"Format\": \"Hexmarch\",}"), "scenario");
        QCOMPARE(kind_of(R"({"description": ")" + std::string(9000, 'x') +
                         R"(", "format": "hexmarch"})"),
                 "scenario");
        std::string wide = "\xFF\xFE";
        for (const char letter : std::string_view(R"({"format": "hexmarch"})"))
            wide += {letter, '\0'};
        QCOMPARE(kind_of(wide), "scenario");
    }

    void only_the_outermost_format_counts() {
        QCOMPARE(kind_of(R"({"scenario": {"format": "hexmarch"}, "turns": 3})"), "other");
        QCOMPARE(kind_of(R"({"start": {"format": "hexmarch"}, "format": "hexmarch-arena"})"),
                 "arena");
        QCOMPARE(kind_of("// \"format\": \"hexmarch\"\n{}"), "other");
    }

    void a_replay_is_known_by_its_beginning_alone() {
        must(write_file(path_, "{\n\"format\": \"hexmarch-replay\",\n"));
        std::filesystem::resize_file(path_, 2 * max_file_bytes);
        QCOMPARE(must(kind_of_file(path_)), FileKind::replay);
        VERIFY_REFUSED(check_replaceable(path_, FileKind::scenario), "this is a replay");
        must(check_replaceable(path_, FileKind::replay));
    }

    void a_map_of_another_game_is_one_only_if_it_reads_as_one() {
        const std::string civ5 = must(export_map(Board::meadow(3, 3).state, MapFormat::civ5)).bytes;
        QCOMPARE(kind_of(civ5), "foreign_map");
        QCOMPARE(kind_of(civ5.substr(0, 60)), "other");
        QCOMPARE(kind_of(old_unciv_map), "foreign_map");
        QCOMPARE(kind_of(unciv::packed(old_unciv_map)), "foreign_map");
        QCOMPARE(kind_of(unciv::packed(unciv_game)), "other");
        QCOMPARE(kind_of(unciv::packed("A letter")), "other");
    }

    void rule_changes_do_not_replace_a_pack() {
        QCOMPARE(kind_of(R"({"diffusion": {"max": 3}})"), "rule_changes");
        QCOMPARE(kind_of(R"({"pack": {"name": "Mine"}, "diffusion": {"max": 3}})"), "pack");
        VERIFY_REFUSED(check_replaceable(path_, FileKind::rule_changes), "this is a pack");
    }

    void an_empty_or_absent_file_has_nothing_to_lose() {
        QCOMPARE(kind_of(""), "nothing");
        QCOMPARE(must(kind_of_file(path_.parent_path() / "absent")), FileKind::nothing);
        QCOMPARE(must(kind_of_file(path_.parent_path())), FileKind::folder);
    }
};

}  // namespace

HEXMARCH_SUITE(FileKindTest);
#include "file_kind_test.moc"
