#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <QTemporaryDir>

#include "core/base/platform/files.h"
#include "core/io/scenario.h"
#include "core/rules/load.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;
namespace fs = std::filesystem;

namespace {

constexpr int refused = 3;
constexpr int cut_off = 4;

/// Saves in a child process that can write `room` bytes, and past that either gets an error, as on
/// a full disk, or dies on the spot. Gives the child's exit code.
int save_with_room(const GameState& state, const fs::path& path, rlim_t room, bool dies) {
    const pid_t child = ::fork();
    if (child == 0) {
        const rlimit limit{room, room};
        ::setrlimit(RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, dies ? +[](int) { ::_exit(cut_off); } : SIG_IGN);
        ::_exit(save_game(state, path) ? 0 : refused);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void a_save_that_fails_anywhere_leaves_the_old_file_whole() {
        const QTemporaryDir folder;
        const fs::path path = folder.filePath("work.hexmarch").toStdString();
        must(save_game(Board::meadow(2, 2).state, path));
        const std::string old = must(read_file(path));
        const GameState state = Board::meadow(9, 9).state;
        const std::size_t size = scenario_text(state).size();

        for (const std::size_t room : {std::size_t{0}, size / 2, size - 1}) {
            QCOMPARE(save_with_room(state, path, room, false), refused);
            QCOMPARE(must(read_file(path)), old);
        }
        QCOMPARE(std::distance(fs::directory_iterator(path.parent_path()), {}), 1);
        for (const std::size_t room : {std::size_t{0}, size / 2, size - 1}) {
            QCOMPARE(save_with_room(state, path, room, true), cut_off);
            QCOMPARE(must(read_file(path)), old);
        }
        QCOMPARE(save_with_room(state, path, size, true), 0);
        QCOMPARE(must(read_file(path)), scenario_text(state));
    }

    void a_read_only_folder_refuses_and_keeps_the_old_file() {
        const QTemporaryDir folder;
        const fs::path path = folder.filePath("work.hexmarch").toStdString();
        must(write_file(path, "old"));
        fs::permissions(path, static_cast<fs::perms>(0666));
        fs::permissions(path.parent_path(), static_cast<fs::perms>(0555));
        const pid_t child = ::fork();
        if (child == 0) {
            constexpr uid_t nobody = 65534;  // No folder is read-only to root.
            if (::geteuid() == 0 && ::setuid(nobody) != 0) ::_exit(1);
            const std::string said = refusal_of(save_game(Board::meadow(2, 2).state, path));
            ::_exit(said.ends_with("cannot write: Permission denied") ? 0 : 1);
        }
        int status = 0;
        ::waitpid(child, &status, 0);
        fs::permissions(path.parent_path(), fs::perms::owner_all);
        QCOMPARE(status, 0);
        QCOMPARE(must(read_file(path)), "old");
    }

    void any_path_works_and_a_title_is_no_path() {
        const QTemporaryDir top;
        const fs::path folder = fs::path(top.path().toStdString()) / "我的 地图";
        fs::create_directory(folder);
        GameState state = Board::meadow(2, 2).state;
        state.header.name = "../Rome/Carthage: 1?";
        must(save_game(state, folder / "战役.hexmarch"));
        QVERIFY(must(open_game(folder / "战役.hexmarch", standard_rules())).state == state);
        VERIFY_REFUSED(save_game(state, folder / "missing" / "a.hexmarch"), "cannot write");
    }
};

}  // namespace

HEXMARCH_SUITE(SavingTest);
#include "saving_test.moc"
