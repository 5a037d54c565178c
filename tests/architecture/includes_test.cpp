#include <map>

#include <QDirIterator>
#include <QRegularExpression>

#include "tests/support/suite.h"

namespace {

/// All that Play's screens may know of: the seat's view, the AI's advice on it, and some widgets.
const QString at_the_seat =
    "Qt core/rules core/help core/view/seat_view.h core/view/plain_words.h "
    "core/ai/advice.h core/ai/decision.h "
    "core/session/briefing.h editor/document/look.h editor/document/text.h "
    "editor/panels/figure_tree.h editor/panels/pyramid.h editor/seat";

/// What each folder may include besides itself, core/base and core/hex. A prefix allows all below.
const std::map<QString, QString> allowed{
    {"core/base", ""},
    {"core/hex", ""},
    {"core/rules", ""},
    {"core/model", "core/rules"},
    {"core/sim", "core/rules core/model"},
    {"core/view", "core/rules core/model core/sim"},
    {"core/ai", "core/rules core/model core/view"},
    {"core/edit", "core/rules core/model core/sim"},
    {"core/worldgen", "core/rules core/model core/sim core/edit"},
    {"core/io", "core/rules core/model core/edit"},
    {"core/revisions", "core/rules core/model core/sim core/io"},
    {"core/picture", "core/rules core/model"},
    {"core/session",
     "core/rules core/model core/sim core/view core/ai core/edit core/worldgen core/io "
     "core/revisions core/picture"},
    {"core/debugger",
     "core/rules core/model core/sim core/view core/ai core/edit core/io core/revisions "
     "core/session"},
    {"core/help", "core/rules"},
    {"core/lab", "core"},
    {"editor/document", "core Qt"},
    {"editor/tools", "core Qt editor/document"},
    {"editor/shapes", ""},
    {"editor/plots", "Qt editor/document/look.h"},
    {"editor/scene", "core Qt editor/document editor/shapes"},
    {"editor/panels", "core Qt editor/document"},
    {"editor/design", "core Qt editor/document editor/panels"},
    {"editor/story", "core Qt editor/document editor/panels"},
    {"editor/experiments", "core Qt editor/document editor/panels editor/plots"},
    {"editor/sandbox", "core Qt editor/document editor/panels editor/plots"},
    {"editor/seat", at_the_seat},
    {"editor/screens", at_the_seat + " editor/plots"},
    {"editor/hud", at_the_seat + " editor/screens editor/scene/map_view.h"},
    {"editor/play", "core Qt editor/document editor/scene editor/panels editor/seat editor/hud"},
    {"editor/shell", "core Qt editor"},
    {"app/desktop", "core Qt editor"},
    {"app/cli", "core"},
};

/// Why the file at `path` may not hold this line; empty if it may.
QString objection(const QString& path, const QString& line) {
    static const QRegularExpression include(R"(^\s*#\s*include\s*([<"])([^>"]+))");
    static const QRegularExpression truth(R"(^[^\x22/]*\b(Game|GameState|Match|Workspace)\b)");
    const QString folder = path.section('/', 0, 1);
    if (!allowed.contains(folder)) return "its folder is not in the table";
    if (allowed.at(folder).startsWith(at_the_seat) && line.contains(truth)) {
        return "Play's screens know only the seat's view";
    }
    const auto match = include.match(line);
    if (!match.hasMatch()) return {};
    const QString header = match.captured(2);

    QStringList reach = allowed.at(folder).split(' ', Qt::SkipEmptyParts);
    if (match.captured(1) == "<") {
        if (header.startsWith("nlohmann") && path.endsWith(".h")) return "JSON in a header";
        const bool qt = header.startsWith('Q') || (header.startsWith('q') && header.endsWith(".h"));
        return qt && !reach.contains("Qt") ? "Qt is not allowed here" : QString();
    }
    reach << folder << "core/base";
    if (folder != "core/base") reach << "core/hex";
    const bool fine = std::ranges::any_of(reach, [&](const QString& prefix) {
        return header == prefix || header.startsWith(prefix + '/');
    });
    return fine || header.endsWith(".moc") ? QString() : "against the direction of the layers";
}

class IncludesTest : public QObject {
    Q_OBJECT

private slots:
    void every_include_points_down() {
        QStringList faults;
        int files = 0;
        for (const char* top : {"core", "editor", "app"}) {
            QDirIterator it(top, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            for (; it.hasNext(); ++files) {
                QFile file(it.next());
                QVERIFY(file.open(QFile::ReadOnly));
                for (const QString& line : QString(file.readAll()).split('\n')) {
                    const QString why = objection(file.fileName(), line);
                    if (!why.isEmpty()) faults << file.fileName() + ": " + line + ": " + why;
                }
            }
        }
        QVERIFY(files > 0);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void the_check_objects_to_wrong_includes() {
        QVERIFY(objection("core/ai/a.cpp", R"(#include "core/view/b.h")").isEmpty());
        QVERIFY(!objection("core/ai/a.cpp", R"(#include "core/sim/b.h")").isEmpty());
        QVERIFY(!objection("core/ai/a.cpp", R"(#include "../sim/b.h")").isEmpty());
        QVERIFY(!objection("core/base/a.h", R"(#include "core/hex/grid.h")").isEmpty());
        QVERIFY(!objection("editor/screens/a.cpp", R"(#include "core/session/match.h")").isEmpty());
        QVERIFY(!objection("editor/hud/a.cpp", "void peek(const Game& game);").isEmpty());
        QVERIFY(!objection("app/cli/a.cpp", "#include <QString>").isEmpty());
        QVERIFY(!objection("editor/panels/a.h", R"(#include "editor/scene/b.h")").isEmpty());
    }
};

}  // namespace

HEXMARCH_SUITE(IncludesTest);
#include "includes_test.moc"
