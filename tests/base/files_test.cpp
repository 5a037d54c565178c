#include "core/base/files.h"

#include <QTemporaryDir>

#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;
namespace fs = std::filesystem;

namespace {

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
