#include "editor/play/client/hotkeys.h"

#include <QSettings>

#include "editor/kit/text.h"

namespace hexmarch::play {
namespace {

struct HotkeyKind {
    const char* caption;
    const char* key;
    const char* twin = "";
};

constexpr std::array<HotkeyKind, enum_values<Hotkey>.size()> hotkey_kinds{{
    {"Research", "F2"},
    {"Policies", "F3"},
    {"Court", "F4"},
    {"Religion", "Shift+F4"},
    {"Diplomacy", "F6"},
    {"Overview", "O"},
    {"Victory", "F7"},
    {"Graphs", "F8"},
    {"News", "J"},
    {"Help", "F1"},
    {"Briefing", "F12"},
    {"Undo order", "Ctrl+Z"},
    {"Autoplay", ""},
    {"Next choice, or end turn", "Return", "Enter"},
    {"End turn anyway", "Shift+Return", "Shift+Enter"},
    {"Next unit", "N", "."},
    {"Go to the capital", "C"},
    {"Close or deselect", "Esc"},
    {"Point at the tile to the west", "Shift+Left"},
    {"Point at the tile to the east", "Shift+Right"},
    {"Point at the tile to the north", "Shift+Up"},
    {"Point at the tile to the south", "Shift+Down"},
    {"Click that tile", "Ctrl+Space"},
    {"Move to that tile, or attack it", "Ctrl+Return", "Ctrl+Enter"},
    {"Found a city, or use an ability", "B"},
    {"Improve the tile", "I"},
    {"Build a road", "R"},
    {"Road to", "T"},
    {"Clear the land", "X"},
    {"Pillage", "P"},
    {"Upgrade", "U"},
    {"Give to a city-state", "D"},
    {"Move or attack", "V"},
    {"Swap", "S"},
    {"Explore", "E"},
    {"Automate", "A"},
    {"Fortify", "F"},
    {"Alert", "L"},
    {"Heal", "H"},
    {"Sleep", "Z"},
    {"Wake or stop", "W"},
    {"Skip", "Space"},
    {"Disband", "Del"},
}};

}  // namespace

QString captionOf(Hotkey hotkey) {
    return QObject::tr(hotkey_kinds[index_of(hotkey)].caption);
}

QKeySequence boundKey(Hotkey hotkey) {
    return {QSettings()
                .value("play/keys/" + qs(key_of(hotkey)), hotkey_kinds[index_of(hotkey)].key)
                .toString()};
}

QList<QKeySequence> boundKeys(Hotkey hotkey) {
    QList<QKeySequence> keys{boundKey(hotkey)};
    const HotkeyKind& kind = hotkey_kinds[index_of(hotkey)];
    const QKeySequence twin(kind.twin);
    if (keys.front() == QKeySequence(kind.key) && !twin.isEmpty() &&
        std::ranges::count(enum_values<Hotkey>, twin, boundKey) == 0)
        keys << twin;
    keys.removeAll(QKeySequence());
    return keys;
}

QString keyText(Hotkey hotkey) {
    return boundKey(hotkey).toString(QKeySequence::NativeText);
}

void bindKey(Hotkey hotkey, const QKeySequence& key) {
    for (const Hotkey each : enum_values<Hotkey>) {
        if (each == hotkey || boundKey(each) == key) {
            QSettings().setValue("play/keys/" + qs(key_of(each)),
                                 each == hotkey ? key.toString() : QString());
        }
    }
}

void restoreUsualKeys() {
    QSettings().remove("play/keys");
}

}  // namespace hexmarch::play
