#include "core/base/platform/files.h"

#include <csignal>
#include <grp.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <thread>

#include <QTemporaryDir>

#include "core/base/platform/draft.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;
namespace fs = std::filesystem;

namespace {

/// Runs `work` in a child process, and gives that process's number once it has ended.
template <class Work>
pid_t in_a_child(Work work) {
    const pid_t child = ::fork();
    if (child == 0) {
        work();
        ::_exit(0);
    }
    ::waitpid(child, nullptr, 0);
    return child;
}

std::ptrdiff_t files_in(const fs::path& folder) {
    return std::distance(fs::directory_iterator(folder), {});
}

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch_;
    fs::path folder_ = scratch_.path().toStdString();

private slots:
    void replacing_keeps_the_link_and_the_permissions() {
        const auto own = fs::perms::owner_read | fs::perms::owner_write;
        must(write_file(folder_ / "real", "old"));
        fs::permissions(folder_ / "real", own);
        fs::create_symlink("real", folder_ / "link");
        const std::string bytes("a\0b", 3);
        must(write_file(folder_ / "link", bytes));
        QVERIFY(fs::is_symlink(folder_ / "link"));
        QVERIFY(fs::status(folder_ / "real").permissions() == own);
        QCOMPARE(must(read_file(folder_ / "real")), bytes);
    }

    void a_link_to_no_file_yet_is_written_through() {
        fs::create_symlink("later", folder_ / "early");
        must(write_file(folder_ / "early", "text"));
        QCOMPARE(must(read_file(folder_ / "later")), "text");
    }

    void replacing_keeps_the_owner_and_the_group_as_far_as_allowed() {
        if (::geteuid() != 0) QSKIP("only the superuser can make files of other users");
        constexpr uid_t owner = 1201;
        constexpr uid_t colleague = 1202;
        constexpr gid_t team = 1300;
        const QTemporaryDir shared;
        const fs::path path = shared.filePath("map").toStdString();
        const auto access = [&] {
            struct stat status {};
            ::stat(path.c_str(), &status);
            return fmt::format("{}:{} {:o}", status.st_uid, status.st_gid, status.st_mode & 0777);
        };
        fs::permissions(path.parent_path(), fs::perms::all);
        must(write_file(path, "first"));
        QVERIFY(::chown(path.c_str(), owner, team) == 0 && ::chmod(path.c_str(), 0660) == 0);
        must(write_file(path, "second"));
        QCOMPARE(access(), "1201:1300 660");

        in_a_child([&] {
            if (::setgroups(1, &team) != 0 || ::setgid(colleague) != 0 || ::setuid(colleague) != 0)
                return;
            must(write_file(path, "third"));
        });
        QCOMPARE(must(read_file(path)), "third");
        QCOMPARE(access(), "1202:1300 660");
    }

    void the_draft_of_a_killed_save_goes_and_that_of_a_running_one_stays() {
        const QTemporaryDir scratch;
        const fs::path folder = scratch.path().toStdString();
        const std::unique_ptr<Draft> running = must(Draft::begin(folder / "slow"));
        must(running->append("slow"));
        fs::last_write_time(*fs::directory_iterator(folder),
                            fs::file_time_type::clock::now() - std::chrono::hours(100));
        const pid_t killed = in_a_child([&] {
            const std::unique_ptr<Draft> draft = must(Draft::begin(folder / "lost"));
            ::raise(SIGKILL);
        });
        QCOMPARE(files_in(folder), 2);
        must(write_file(folder / "next", "next"));
        QCOMPARE(files_in(folder), 2);
        must(running->commit());
        QCOMPARE(must(read_file(folder / "slow")), "slow");

        // These hold no lock: two as release 0.1 names them, another machine's, and a user's file.
        const fs::path ended = folder / fmt::format(".hexmarch-{}-0.part", killed);
        const fs::path alive = folder / fmt::format(".hexmarch-{}-0.part", ::getpid());
        const fs::path remote = folder / ".hexmarch-m1-2.part";
        for (const fs::path& path : {ended, alive, remote, folder / "film.part"})
            must(write_file(path, ""));
        QVERIFY(!fs::exists(ended) && fs::exists(alive) && fs::exists(remote));
        for (const fs::path& path : {remote, folder / "film.part"}) {
            fs::last_write_time(path, fs::file_time_type::clock::now() - std::chrono::hours(100));
        }
        must(write_file(folder / "next", "next"));
        QVERIFY(!fs::exists(remote) && fs::exists(folder / "film.part"));
    }

    void saves_side_by_side_spare_each_other() {
        const QTemporaryDir scratch;
        const fs::path folder = scratch.path().toStdString();
        std::vector<std::jthread> savers;
        for (const char* name : {"a", "b", "c", "d"}) {
            savers.emplace_back([path = folder / name] {
                for (int i = 0; i < 50; ++i) must(write_file(path, "text"));
            });
        }
        savers.clear();
        QCOMPARE(files_in(folder), 4);
    }

    void a_folder_is_no_file() {
        VERIFY_REFUSED(read_file(folder_), "cannot read: Is a directory");
        VERIFY_REFUSED(write_file(folder_, "x"), "cannot write: Is a directory");
    }

    void a_file_past_the_limit_is_refused_unread() {
        must(write_file(folder_ / "huge", ""));
        fs::resize_file(folder_ / "huge", max_file_bytes + 1);
        VERIFY_REFUSED(read_file(folder_ / "huge"), "268435457 bytes; the limit is 268435456");
    }
};

}  // namespace

HEXMARCH_SUITE(FilesTest);
#include "files_test.moc"
