#include "editor/play/front/settings_dialog.h"

#include <QMenu>
#include <QScreen>

#include "editor/kit/text.h"
#include "editor/play/client/hotkeys.h"
#include "editor/play/client/preferences.h"

namespace hexmarch::play {
namespace {

constexpr QSize least_screen{1280, 720};

/// Lives as long as its dialog or one of its fields does.
class SettingsForm : public std::enable_shared_from_this<SettingsForm> {
public:
    SettingsForm(Prompts& prompts, QWidget& window, ShellCommands shell, Callback changed)
        : prompts_(prompts),
          window_(window),
          shell_(std::move(shell)),
          changed_(std::move(changed)) {}

    Fields fields() {
        Fields all{
            scaleField(),
            switchField({.name = "full_screen", .title = tr("Full screen")}, window_.isFullScreen(),
                        applying([this](bool) { shell_.full_screen->trigger(); })),
            switchField({.name = "color_blind",
                         .title = tr("Colours for the colour-blind"),
                         .tip = tr("Players get colours that stay apart, and blue and orange stand "
                                   "for good and bad")},
                        isColorBlind(), applying(setColorBlind)),
            animationField(),
            watchingField(),
            cardField(headingFace(tr("Keys")))};
        for (const Hotkey hotkey : enum_values<Hotkey>) {
            all.push_back(
                keyField({.name = "key_" + qs(key_of(hotkey)),
                          .title = captionOf(hotkey),
                          .tip = tr("Click, then press a key. Backspace leaves it without one.")},
                         boundKey(hotkey),
                         applying([this, hotkey](const QKeySequence& key) { bind(hotkey, key); })));
            if (complaint_.first == hotkey && !complaint_.second.isEmpty())
                all.push_back(cardField(
                    {.name = "complaint", .detail = complaint_.second, .mood = Mood::alert}));
        }
        all.push_back(cardField({.name = "usual_keys",
                                 .icon = "restart",
                                 .title = tr("Restore the usual keys"),
                                 .action = applying(restoreUsualKeys)}));
        return all;
    }

private:
    template <class Change>
    struct Applying {
        std::shared_ptr<SettingsForm> form;
        Change change;

        void operator()(const auto&... value) const {
            form->complaint_ = {};
            change(value...);
            form->changed_();
            form->prompts_.refresh();
        }
    };
    template <class Change>
    Applying<Change> applying(Change change) {
        return {shared_from_this(), std::move(change)};
    }

    /// A key of the window's own menus is not to be had.
    void bind(Hotkey hotkey, const QKeySequence& key) {
        for (const QMenu* menu : shell_.menus) {
            for (const QAction* action : menu->actions()) {
                if (key.isEmpty() || !action->isVisible() || action->shortcut() != key) continue;
                complaint_ = {hotkey,
                              tr("%1 is the key of “%2”.")
                                  .arg(key.toString(QKeySequence::NativeText), action->iconText())};
                return;
            }
        }
        for (const Hotkey other : enum_values<Hotkey>) {
            if (other != hotkey && !key.isEmpty() && boundKey(other) == key)
                complaint_ = {hotkey,
                              tr("“%1” had this key, and now has none.").arg(captionOf(other))};
        }
        bindKey(hotkey, key);
    }

    Field scaleField() {
        const int in_force = qRound(100 * qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        const QSize screen = window_.screen()->size() * in_force / 100;
        Faces options;
        for (const int percent : {100, 125, 150, 175, 200}) {
            const QSize left = screen * 100 / percent;
            if (percent != 100 && percent != interfaceScale() &&
                left.expandedTo(least_screen) != left)
                continue;
            options.push_back(
                {.name = QString("scale_%1").arg(percent),
                 .title = QString(percent == in_force ? "%1%" : tr("%1%, from the next start"))
                              .arg(percent),
                 .mood = chosenIf(percent == interfaceScale()),
                 .action = applying([percent] { setInterfaceScale(percent); })});
        }
        return prompts_.choiceField({.name = "scale",
                                     .title = tr("Scale"),
                                     .tip = tr("Those that fit this screen are offered")},
                                    options);
    }

    Field animationField() {
        Faces options;
        for (QAction* speed : shell_.animation_speeds) {
            options.push_back(actionFace(*speed));
            options.back().action = applying(options.back().action);
        }
        return prompts_.choiceField({.name = "animation", .title = tr("Moves and fights")},
                                    options);
    }

    Field watchingField() {
        constexpr std::array captions{"Everyone", "Enemies", "Nobody"};
        Faces options;
        for (const Watching each : enum_values<Watching>) {
            options.push_back({.name = "watch_" + qs(key_of(each)),
                               .title = tr(captions.at(index_of(each))),
                               .mood = chosenIf(each == watchedMoves()),
                               .action = applying([each] { setWatchedMoves(each); })});
        }
        return prompts_.choiceField({.name = "watching", .title = tr("Watch the moves of")},
                                    options);
    }

    Prompts& prompts_;
    QWidget& window_;
    ShellCommands shell_;
    Callback changed_;
    std::pair<Hotkey, QString> complaint_;
};

}  // namespace

void showSettings(Prompts& prompts, QWidget& window, const ShellCommands& shell, Callback changed) {
    const auto form = std::make_shared<SettingsForm>(prompts, window, shell, std::move(changed));
    prompts.ask(
        {.title = tr("Settings"), .fields = [form] { return form->fields(); }, .verb = tr("Done")});
}

}  // namespace hexmarch::play
