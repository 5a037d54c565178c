#include "core/io/revisions/journal.h"

#include <QTemporaryDir>

#include "core/base/platform/files.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "tests/support/board.h"
#include "tests/support/random_edit.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// A journal of random edits, and how long its file was after each.
struct Diary {
    /// These first entries keep the grid, since another would begin the file anew.
    explicit Diary(int entries) {
        for (int i = 0; i < entries; ++i) {
            const Result<Edited> edited = apply_edit(state, random_edit(state, dice));
            if (edited && edited->state.grid() == state.grid()) state = edited->state;
            record();
        }
    }

    void write() {
        if (const Result<Edited> edited = apply_edit(state, random_edit(state, dice))) {
            state = edited->state;
        }
        record();
    }
    void record() {
        revisions.push_back({"用户/a.hexmarch", "a\n\"b\"", fmt::format("Step {}", states.size())});
        states.push_back(state);
        must(journal.record(revisions.back(), state));
        sizes.push_back(std::filesystem::file_size(path));
    }
    /// Where the state that the file gives differs from the latest.
    std::string loss() const {
        return first_difference(must(last_state(must(read_file(path)), "j", standard_rules())),
                                state);
    }
    bool holds(std::string_view bytes, std::size_t entry) const {
        return last_revision(bytes, "j") == revisions[entry] &&
               last_state(bytes, "j", standard_rules()) == states[entry];
    }

    QTemporaryDir folder;
    std::filesystem::path path = folder.filePath("work.journal").toStdString();
    Journal journal{path};
    Dice dice{3, "journal"};
    GameState state = random_state(dice, 10);
    std::vector<Revision> revisions;
    std::vector<GameState> states;
    std::vector<std::size_t> sizes;
};

class JournalTest : public QObject {
    Q_OBJECT

private slots:
    void a_cut_at_any_byte_loses_only_the_entry_it_falls_in() {
        const Diary diary(12);
        QVERIFY(std::ranges::is_sorted(diary.sizes));
        const std::string bytes = must(read_file(diary.path));
        for (std::size_t size = 0; size <= bytes.size(); ++size) {
            const std::string cut = bytes.substr(0, size);
            // An entry is whole without its line break.
            const auto whole =
                std::ranges::upper_bound(diary.sizes, size + 1) - diary.sizes.begin();
            if (whole == 0) {
                VERIFY_REFUSED(last_revision(cut, "cut.journal"), "cut.journal: line");
            } else {
                QVERIFY2(diary.holds(cut, whole - 1), std::to_string(size).c_str());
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
            QVERIFY(diary.holds(damaged, whole - 1));
        }
    }

    void every_edit_and_every_undo_is_recovered() {
        Diary diary(0);
        for (int step = 0; step < 400; ++step) {
            diary.write();
            if (step % 5 == 4) {
                diary.state = diary.states[diary.states.size() - 1 - diary.dice.between(1, 4)];
                diary.record();
            }
            if (step % 3 == 0) QCOMPARE(diary.loss(), "");
        }
    }

    void a_long_journal_starts_over_from_a_checkpoint() {
        Diary diary(1);
        for (char letter = 'a'; letter < 'k'; ++letter) {
            diary.state.header.description = std::string(20'000, letter);
            diary.record();
        }
        QVERIFY(!std::ranges::is_sorted(diary.sizes));
        QCOMPARE(diary.loss(), "");
        std::filesystem::remove(diary.path);
        diary.write();
        QCOMPARE(diary.loss(), "");
    }

    void an_entry_is_as_small_as_its_change() {
        Diary diary(0);
        Board board = Board::meadow(400, 300);
        const PlayerId rome = board.player("rome");
        for (int x = 0; x < 400; ++x) board.unit("warrior", rome, x, 9);
        const auto growth = [&] {
            diary.state = board.state;
            diary.record();
            return diary.sizes.back() - diary.sizes.at(diary.sizes.size() - 2);
        };
        diary.state = board.state;
        diary.record();
        board.state.map.terrain.set(board.at(50, 50), board.id<TerrainId>("desert"));
        QVERIFY(growth() < 300);
        board.state.units[UnitId(1)].hp = board.state.units[UnitId(400)].hp = 5;
        QVERIFY(growth() < 400);
        board.reveal(board.player("tyre"));
        QVERIFY(growth() < 400);
        board.set("diffusion.max=30");
        QVERIFY(growth() < 300);
        QCOMPARE(diary.loss(), "");
    }
};

}  // namespace

HEXMARCH_SUITE(JournalTest);
#include "journal_test.moc"
