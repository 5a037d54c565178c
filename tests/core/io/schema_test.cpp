#include "tests/core/io/schema.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include "core/base/platform/files.h"
#include "core/io/scenario.h"
#include "core/rules/load.h"
#include "tests/support/random_edit.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

constexpr auto shipped_schema = "docs/hexmarch.schema.json";

/// What a validator that is not ours holds against the files; empty if nothing.
QString objections_to(const QStringList& files) {
    QProcess python;
    python.setProcessChannelMode(QProcess::MergedChannels);
    python.start("python3", QStringList{"tests/core/io/validate.py", shipped_schema} + files);
    return python.waitForFinished(120'000) ? QString(python.readAll()) : python.errorString();
}

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void the_shipped_schema_has_every_field() {
        const std::string text = scenario_schema();
        if (qEnvironmentVariableIsSet("HEXMARCH_UPDATE")) must(write_file(shipped_schema, text));
        QVERIFY2(must(read_file(shipped_schema)) == text,
                 "a field has changed; run HEXMARCH_UPDATE=1 ./dev test io/schema");
    }

    void all_that_the_writer_writes_is_valid() {
        const QTemporaryDir folder;
        QStringList files{"tests/compat/v1_by_hand.hexmarch"};
        const auto save = [&](const GameState& state) {
            files << folder.filePath(QString::number(files.size()));
            must(save_game(state, files.back().toStdString()));
        };
        for (const char* shelf : {"tests/compat", "resources/scenarios"}) {
            for (const QFileInfo& file : QDir(shelf).entryInfoList({"*.hexmarch"})) {
                save(must(open_game(file.filesystemFilePath(), standard_rules())).state);
            }
        }
        Dice dice(1, "schema");
        for (int i = 0; i < 10; ++i) save(random_state(dice, 60));
        QCOMPARE(objections_to(files), "");
    }

    void a_wrong_file_is_not() {
        const QTemporaryDir folder;
        std::string text = must(read_file("tests/compat/v1_by_hand.hexmarch"));
        must(write_file(folder.filePath("f").toStdString(),
                        text.replace(text.find("gold"), 4, "glod")));
        QVERIFY(objections_to({folder.filePath("f")}).contains("glod"));
    }
};

}  // namespace

HEXMARCH_SUITE(SchemaTest);
#include "schema_test.moc"
