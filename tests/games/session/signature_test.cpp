// The hashes of a few whole games. A commit keeps them, or says in its message that it changes
// play.

#include "core/io/scenario.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class SignatureTest : public QObject {
    Q_OBJECT

private slots:
    void the_ai_plays_the_same_games_data() {
        QTest::addColumn<QString>("hash");
        QTest::newRow("resources/scenarios/the_amber_marches.hexmarch") << "e2443b87f7cda705";
        QTest::newRow("resources/scenarios/the_sea_of_letters.hexmarch") << "2a24af97c2e69fe8";
        QTest::newRow("resources/scenarios/hold_the_vale.hexmarch") << "733fa02328248f45";
        QTest::newRow("tests/compat/v1_match.hexmarch") << "6ec2a9e49cfcb1bd";
    }
    void the_ai_plays_the_same_games() {
        QFETCH(const QString, hash);
        Game game(must(open_game(QTest::currentDataTag(), standard_rules())).state);
        PlayRecord record;
        play_rounds(game, 200, AtVictory::play_on, record);
        QCOMPARE(QString::fromStdString(state_hash(game.state())), hash);
    }
};

}  // namespace

HEXMARCH_SUITE(SignatureTest);
#include "signature_test.moc"
