#include "core/revisions/journal.h"

#include <QTemporaryDir>

#include "core/base/files.h"
#include "core/io/scenario.h"
#include "tests/support/board.h"
#include "tests/support/random_edit.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// A journal of random edits, and how long its file was after each.
struct Diary {
    explicit Diary(int entries) {
        for (int i = 0; i < entries; ++i) write();
    }

    void write() {
        if (const Result<Edited> edited = apply_edit(state, random_edit(state, dice))) {
            state = edited->state;
        }
        revisions.push_back({"用户/a.hexmarch", "a\n\"b\"",
                             fmt::format("Step {}", revisions.size()), scenario_text(state)});
        must(journal.record(revisions.back()));
        sizes.push_back(std::filesystem::file_size(path));
    }
    Revision last() const { return must(read_journal(must(read_file(path)), "j")); }

    QTemporaryDir folder;
    std::filesystem::path path = folder.filePath("work.journal").toStdString();
    Journal journal{path};
    Dice dice{3, "journal"};
    GameState state = random_state(dice, 10);
    std::vector<Revision> revisions;
    std::vector<std::size_t> sizes;
};

class JournalTest : public QObject {
    Q_OBJECT

private slots:
    void a_cut_at_any_byte_loses_only_the_entry_it_falls_in() {
        const Diary diary(12);
        const std::string bytes = must(read_file(diary.path));
        for (std::size_t size = 0; size <= bytes.size(); ++size) {
            const Result<Revision> read = read_journal(bytes.substr(0, size), "cut.journal");
            // An entry is whole without its line break.
            const auto whole =
                std::ranges::upper_bound(diary.sizes, size + 1) - diary.sizes.begin();
            if (whole == 0) {
                VERIFY_REFUSED(read, "cut.journal: line");
            } else {
                QVERIFY2(read == diary.revisions[whole - 1], std::to_string(size).c_str());
            }
        }
    }

    void a_damaged_entry_is_never_believed() {
        const Diary diary(6);
        const std::string bytes = must(read_file(diary.path));
        for (std::size_t at = diary.sizes.front(); at < bytes.size(); ++at) {
            std::string damaged = bytes;
            damaged[at] ^= 1;
            const auto whole = std::ranges::upper_bound(diary.sizes, at) - diary.sizes.begin();
            QVERIFY(must(read_journal(damaged, "j")) == diary.revisions[whole - 1]);
        }
    }

    void a_long_journal_starts_over_from_a_checkpoint() {
        Diary diary(250);
        QVERIFY(!std::ranges::is_sorted(diary.sizes));
        QVERIFY(diary.last() == diary.revisions.back());
        std::filesystem::remove(diary.path);
        diary.write();
        QVERIFY(diary.last() == diary.revisions.back());
    }

    void an_entry_is_as_small_as_its_change() {
        Diary diary(0);
        Board board = Board::meadow(200, 100);
        must(diary.journal.record({.text = scenario_text(board.state)}));
        const std::size_t checkpoint = std::filesystem::file_size(diary.path);
        board.state.map.terrain.set(board.at(50, 50), board.id<TerrainId>("desert"));
        must(diary.journal.record({.text = scenario_text(board.state)}));
        QVERIFY(std::filesystem::file_size(diary.path) - checkpoint < 400);
        QCOMPARE(diary.last().text, scenario_text(board.state));
    }
};

}  // namespace

HEXMARCH_SUITE(JournalTest);
#include "journal_test.moc"
