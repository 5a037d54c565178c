#include "app/desktop/options.h"

#include <QCommandLineParser>

namespace hexmarch {
namespace {

constexpr auto help = R"(Usage: hexmarch [FILE] [OPTIONS]

Opens FILE, a .hexmarch scenario or a map to import. Without one it shows the front
door or, given --mode or --set, the sample scenario.

  --mode MODE            Start in design (the default for a file), sandbox or play. Play takes
                         the first human seat, or else the first seat, and resumes a saved game.
  --set KEY=VALUE        Change one rule, as in diffusion.max=30. May be repeated.
  --rules NAME|FOLDER    Play under this built-in ruleset, or this folder's ruleset or add-on.
                         May be repeated.
  --screenshot OUT.png   Save a picture of the whole window and exit.
  --version, --help
)";

tl::unexpected<int> misuse(const QString& complaint) {
    fmt::print(stderr, "hexmarch: {}\nSee hexmarch --help.\n", complaint.toStdString());
    return tl::unexpected(2);
}

}  // namespace

tl::expected<LaunchOptions, int> readOptions(int argc, char** argv) {
    QStringList arguments;
    for (const char* argument : std::span(argv, argv + argc)) arguments << argument;

    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    parser.addOption(QCommandLineOption("version"));
    parser.addOption({"mode", {}, "mode"});
    for (const char* name : {"set", "rules", "screenshot"}) parser.addOption({name, {}, name});
    if (!parser.parse(arguments)) return misuse(parser.errorText());
    if (parser.isSet("help") || parser.isSet("version")) {
        fmt::print("{}", parser.isSet("help") ? help : "Hexmarch " HEXMARCH_VERSION "\n");
        return tl::unexpected(0);
    }

    const QString mode = parser.value("mode");
    if (parser.isSet("mode") && !QStringList{"design", "sandbox", "play"}.contains(mode)) {
        return misuse("There is no mode \"" + mode + "\"; use design, sandbox or play.");
    }
    if (parser.positionalArguments().size() > 1) return misuse("Name one file at most.");

    LaunchOptions options{.file = parser.positionalArguments().value(0).toStdString(),
                          .mode = mode.toStdString(),
                          .screenshot = parser.value("screenshot").toStdString()};
    for (const QString& rules : parser.values("rules"))
        options.rules.push_back(rules.toStdString());
    for (const QString& setting : parser.values("set"))
        options.settings.push_back(setting.toStdString());
    return options;
}

}  // namespace hexmarch
