// Each file in tests/arenas is a board on which the AI must do the right thing.

#include "core/rules/load.h"
#include "core/sandbox/arena.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class ArenasTest : public QObject {
    Q_OBJECT

private slots:
    void every_expectation_is_met_data() {
        QTest::addColumn<QString>("path");
        for (const auto& file : std::filesystem::directory_iterator("tests/arenas"))
            QTest::newRow(file.path().stem().c_str()) << file.path().c_str();
    }
    void every_expectation_is_met() {
        QFETCH(const QString, path);
        const Arena arena = must(open_arena(path.toStdString(), standard_rules()));
        const std::vector<Verdict> verdicts = must(run_arena(arena));
        QVERIFY(!verdicts.empty());
        for (std::size_t i = 0; i < verdicts.size(); ++i) {
            QVERIFY2(
                verdicts[i].met,
                (describe(arena.start, arena.expectations[i]) + ": " + verdicts[i].text).c_str());
        }
    }
};

}  // namespace

HEXMARCH_SUITE(ArenasTest);
#include "arenas_test.moc"
