pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// What every card and button does with its face: the pointer, the keys, the tooltip and its name.
MouseArea {
    id: control

    required property face face
    // Whether the title is on the control, so that the tooltip need not repeat it.
    property bool titled: true
    // Whether the second click of a double click is ignored.
    property bool once: false
    property string tip: face.tip
    // Whether a message's arrow points at it from below.
    property bool pointedFromBelow: false
    property real radius: Theme.radius - 1
    readonly property bool lit: face.clickable && (containsMouse || keyed)
    // Under Wayland the map's window never has the keyboard, so no item has the active focus.
    readonly property bool keyed: activeFocus || (focus && !Window.activeFocusItem)
    readonly property bool wanted: face.clickable && Pointing.wanted !== ""
        && Pointing.wanted.includes("|" + face.title.toLowerCase() + "|")

    function press(byKey: bool) {
        Pointing.pressed = control;
        Pointing.pressedPlace = mapToItem(null, 0, 0, width, height);
        Pointing.byKey = byKey;
        Pointing.tipped = null;
        if (!byKey)
            Pointing.passFocusTo(null);
        face.activate(control);
    }

    function tell(shown: bool) {
        if (!shown) {
            if (Pointing.tipped === control)
                Pointing.tipped = null;
            return;
        }
        Pointing.tipTitle = face.key !== "" ? face.title + " (" + face.key + ")" : titled ? "" : face.title;
        Pointing.tip = tip;
        Pointing.tipped = control;
    }

    function isPressKey(key: int): bool {
        return face.clickable && (key === Qt.Key_Return || key === Qt.Key_Enter || key === Qt.Key_Space);
    }

    objectName: face.name
    hoverEnabled: true
    acceptedButtons: Qt.LeftButton | Qt.RightButton
    cursorShape: face.clickable ? Qt.PointingHandCursor : Qt.ArrowCursor
    activeFocusOnTab: face.clickable || face.tip !== "" || activeFocus
    onClicked: mouse => mouse.button === Qt.RightButton ? face.lookUp(control) : press(false)
    onDoubleClicked: mouse => mouse.accepted = once
    onContainsMouseChanged: tell(containsMouse)
    onFaceChanged: if (Pointing.tipped === control) tell(true)
    onKeyedChanged: {
        tell(keyed);
        if (keyed)
            Pointing.passFocusTo(control);
    }
    Keys.onShortcutOverride: event => event.accepted = keyed && isPressKey(event.key)
    Keys.onPressed: event => {
        event.accepted = keyed && (isPressKey(event.key) || event.key === Qt.Key_Question);
        if (event.accepted)
            event.key === Qt.Key_Question ? face.lookUp(control) : press(true);
    }
    Accessible.role: face.clickable || face.locked ? Accessible.Button : Accessible.StaticText
    Accessible.name: face.title !== "" ? face.title : face.detail
    Accessible.description: face.spoken
    Accessible.checked: face.chosen
    Accessible.onPressAction: press(true)

    Lazy {
        anchors.fill: parent
        z: 1
        active: control.keyed || control.wanted
        content: Spotlight {
            radius: control.radius
            pointing: control.wanted
            below: control.pointedFromBelow
        }
    }
}
