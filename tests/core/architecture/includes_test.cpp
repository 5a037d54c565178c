#include <map>

#include <QCoreApplication>
#include <QDirIterator>
#include <QRegularExpression>

#include "tests/support/suite.h"

namespace {

/// Each folder and what it may include, as the CMake files state it. A prefix allows all below.
const std::map<QString, QStringList>& layers() {
    static const std::map<QString, QStringList> stated = [] {
        QFile file(QCoreApplication::applicationDirPath() + "/../layers.txt");
        if (!file.open(QFile::ReadOnly)) qFatal("the build has not written layers.txt");
        std::map<QString, QStringList> all;
        for (const QString& line : QString(file.readAll()).split('\n', Qt::SkipEmptyParts))
            all[line.section(' ', 0, 0)] = line.split(' ');
        return all;
    }();
    return stated;
}

/// These folders of Play get only the seat's view and the AI's advice on it.
const QStringList seat_folders{"editor/play/quick", "editor/play/client", "editor/play/news",
                               "editor/play/screens", "editor/play/hud"};
const QStringList seat_headers =
    QString(
        "Qt core/base core/hex core/rules core/text core/view/seat_view.h core/match/autoplay.h "
        "core/view/seat_units.h core/view/seat_city_states.h core/view/seat_religion.h "
        "core/view/seat_realm.h core/view/seat_wares.h "
        "core/ai/advice.h core/ai/decision.h core/match/briefing.h editor/kit "
        "core/match/sounding.h editor/map/map_content.h editor/map/map_view.h "
        "editor/map/portrait.h")
        .split(' ') +
    seat_folders;

/// Why the file at `path` may not hold this line; empty if it may.
QString objection(const QString& path, const QString& line) {
    static const QRegularExpression include(R"(^\s*#\s*include\s*([<"])([^>"]+))");
    static const QRegularExpression truth(R"(^[^\x22/]*\b(Game|GameState|Match|Workspace)\b)");
    const QString folder = path.section('/', 0, 1);
    if (!layers().contains(folder)) return "its folder is no layer";
    const bool at_the_seat = seat_folders.contains(path.section('/', 0, 2));
    if (at_the_seat && line.contains(truth)) return "Play's screens know only the seat's view";
    const auto match = include.match(line);
    if (!match.hasMatch()) return {};
    const QString header = match.captured(2);

    const QStringList& reach = at_the_seat ? seat_headers : layers().at(folder);
    if (match.captured(1) == "<") {
        if (header.startsWith("nlohmann") && path.endsWith(".h")) return "JSON in a header";
        const bool qt = header.startsWith('Q') || (header.startsWith('q') && header.endsWith(".h"));
        return qt && !reach.contains("Qt") ? "Qt is not allowed here" : QString();
    }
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
            // A build without the window states none of its layers.
            const bool window = layers().contains("editor/shell");
            QDirIterator it(top, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            for (; it.hasNext(); ++files) {
                QFile file(it.next());
                if (!window && !file.fileName().startsWith("core") &&
                    !file.fileName().startsWith("app/cli"))
                    continue;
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
        QVERIFY(
            !objection("editor/play/screens/a.cpp", R"(#include "core/match/match.h")").isEmpty());
        QVERIFY(!objection("editor/play/hud/a.cpp", "void peek(const Game& game);").isEmpty());
        QVERIFY(!objection("app/cli/a.cpp", "#include <QString>").isEmpty());
        QVERIFY(!objection("editor/docks/a.h", R"(#include "editor/map/b.h")").isEmpty());
    }
};

}  // namespace

HEXMARCH_SUITE(IncludesTest);
#include "includes_test.moc"
