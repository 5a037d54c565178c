pragma Singleton

import QtQuick

// What all the overlays of one window know of each other.
QtObject {
    // The control under the pointer or in focus, and what its tooltip says.
    property Item tipped
    property string tipTitle
    property string tip
    // The control that was pressed last, where it was then, and whether that was by a key.
    property Item pressed
    property rect pressedPlace
    property bool byKey: false
    property Item focused
    // See StoryModel.pointedAt.
    property string wanted
    // How many backdrops hide the map, and how many sheets lie over the page.
    property int backdrops: 0
    property int sheets: 0
    property bool prompting: false
    readonly property bool pageBlocked: prompting || sheets > 0

    // A Loader is a focus scope, in which the last control to have the focus would keep it.
    function passFocusTo(item: Item) {
        if (focused && focused !== item)
            focused.focus = false;
        focused = item;
    }
}
