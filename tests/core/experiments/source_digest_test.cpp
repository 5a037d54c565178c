#include "core/experiments/source_digest.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include "core/base/platform/files.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// What the build would make of these files below `root`.
QString digestOf(const QString& root, const QStringList& files) {
    const QTemporaryDir folder;
    const QString output = folder.filePath("digest.cpp");
    QProcess::execute("cmake",
                      {"-DROOT=" + root, "-DFILES=" + files.join(';'), "-DOUTPUT=" + output, "-P",
                       "core/experiments/source_digest.cmake"});
    const QString text = QString::fromStdString(must(read_file(output.toStdString())));
    return QRegularExpression("[0-9a-f]{16}").match(text).captured();
}

class SourceDigestTest : public QObject {
    Q_OBJECT

private slots:
    void this_build_is_named_by_all_of_the_core_and_its_rules() {
        QStringList files;
        for (const char* top : {"core", "resources/ruleset", "resources/standard_2"}) {
            QDirIterator it(top, {"*.cpp", "*.h", "*.cmake", "CMakeLists.txt", "*.json"},
                            QDir::Files, QDirIterator::Subdirectories);
            while (it.hasNext()) files << it.next();
        }
        QVERIFY(files.contains("core/sim/diplomacy/war.cpp"));
        QCOMPARE(digestOf(QDir::currentPath(), files).toStdString(), experiments::source_digest());
    }

    void two_checkouts_agree_until_a_byte_differs() {
        const QTemporaryDir one;
        const QTemporaryDir other;
        for (const QTemporaryDir* checkout : {&one, &other}) {
            must(write_file(checkout->filePath("war.cpp").toStdString(), "int odds = 1;"));
            must(write_file(checkout->filePath("peace.cpp").toStdString(), "int term = 9;"));
        }
        const QString digest = digestOf(one.path(), {"war.cpp", "peace.cpp"});
        QCOMPARE(digest.size(), 16);
        QCOMPARE(digestOf(other.path(), {"peace.cpp", "war.cpp"}), digest);
        must(write_file(other.filePath("war.cpp").toStdString(), "int odds = 2;"));
        QVERIFY(digestOf(other.path(), {"peace.cpp", "war.cpp"}) != digest);
    }
};

}  // namespace

HEXMARCH_SUITE(SourceDigestTest);
#include "source_digest_test.moc"
