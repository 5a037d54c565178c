#include <QApplication>
#include <QFileInfo>
#include <QTimer>

#include "app/desktop/display.h"
#include "app/desktop/memory.h"
#include "app/desktop/options.h"
#include "core/rules/load.h"
#include "editor/kit/text.h"
#include "editor/kit/theme.h"
#include "editor/packs/rules_choice.h"
#include "editor/play/client/preferences.h"
#include "editor/play/current_match.h"
#include "editor/shell/main_window.h"

namespace hexmarch {
namespace {

/// Long enough for the window to be mapped and its docks to be laid out and filled.
constexpr std::chrono::milliseconds settling_time{400};

int fail(const Error& error) {
    fmt::print(stderr, "hexmarch: {}\n", error.text());
    return 1;
}

Result<> load(MainWindow& window, const LaunchOptions& options) {
    Result<> done =
        options.file.empty() ? window.welcome() : window.files().openQuietly(qs(options.file));
    for (const std::string& setting : options.settings) {
        done =
            done.and_then([&] { return parse_setting(setting); }).and_then([&](const Value& patch) {
                return window.workspace().apply("Set " + qs(setting), {edit::PatchRules{patch}});
            });
    }
    return done;
}

int run(const LaunchOptions& options) {
    const Result<RulesetPtr> rules = choose_rules(options.rules);
    if (!rules) return fail(rules.error());

    for (const std::string& path : options.rules) {
        if (QFileInfo::exists(qs(path))) rememberPacks(loadRules({.packs = {qs(path)}}));
    }

    applyTheme();
    MainWindow window(*rules);
    if (const Result<> loaded = load(window, options); !loaded) return fail(loaded.error());
    if (options.mode.empty() && options.file.empty() && options.settings.empty())
        window.openFrontDoor();
    if (options.mode == "sandbox") window.workspace().setMode(Mode::sandbox);
    if (options.mode == "play") {
        // With changed rules, start a new match, since a saved match's record would not replay
        // under them.
        const Result<> begun = options.file.empty() || !options.settings.empty()
                                   ? window.match().playScenario()
                                   : window.match().playFile(qs(options.file));
        if (!begun) return fail(begun.error());
    }
    window.show();

    QTimer shutter;
    QObject::connect(&shutter, &QTimer::timeout, &window, [&] {
        if (window.match().busy()) return;
        const Result<> saved = window.saveScreenshot(qs(options.screenshot));
        QApplication::exit(saved ? 0 : fail(saved.error()));
    });
    if (!options.screenshot.empty()) shutter.start(settling_time);
    return QApplication::exec();
}

}  // namespace
}  // namespace hexmarch

int main(int argc, char** argv) {
    // Read before Qt starts, so that help and complaints need no display.
    const auto options = hexmarch::readOptions(argc, argv);
    if (!options) return options.error();
    hexmarch::prepareForLittleMemory();
    QApplication::setOrganizationName("Hexmarch");
    QApplication::setApplicationName("Hexmarch");
    if (const int scale = hexmarch::play::interfaceScale();
        scale != 100 && !qEnvironmentVariableIsSet("QT_SCALE_FACTOR"))
        qputenv("QT_SCALE_FACTOR", QByteArray::number(scale / 100.0));
    const auto application = hexmarch::openDisplay(argc, argv);
    QApplication::setApplicationVersion(HEXMARCH_VERSION);
    return hexmarch::run(*options);
}
