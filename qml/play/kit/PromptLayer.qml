pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// Lies over all of Play: its dialogs, pop-ups and tooltips.
Item {
    id: promptLayer

    required property Prompts prompts
    property bool colorBlind: false
    readonly property bool popping: prompts.popup.count > 0
    readonly property MapRoot mapRoot: parent as MapRoot
    readonly property bool hidesMap: Pointing.backdrops > 0
    readonly property bool prompting: prompts.asking || popping
    // Where the focus goes back to.
    property Item opener

    anchors.fill: parent
    z: 100
    onColorBlindChanged: Theme.colorBlind = colorBlind
    onHidesMapChanged: mapRoot.covered = hidesMap
    onPromptingChanged: Pointing.prompting = prompting
    onPoppingChanged: {
        if (popping)
            opener = Pointing.byKey ? Pointing.pressed : null;
        else if (opener)
            refocusing.start();
    }
    Component.onDestruction: {
        mapRoot.covered = false;
        Pointing.prompting = false;
    }

    Lazy {
        anchors.fill: parent
        active: promptLayer.prompts.asking
        content: MouseArea {
            enabled: !promptLayer.popping
            acceptedButtons: Qt.AllButtons
            hoverEnabled: true

            Rectangle {
                anchors.fill: parent
                color: "#80000000"
            }
            DialogPanel {
                enabled: !promptLayer.popping
                prompts: promptLayer.prompts
            }
        }
    }
    Lazy {
        anchors.fill: parent
        active: promptLayer.popping
        content: MouseArea {
            acceptedButtons: Qt.AllButtons
            hoverEnabled: true
            onClicked: promptLayer.prompts.back()

            PopupPanel {
                prompts: promptLayer.prompts
            }
        }
    }
    Tooltip {}
    // The page must first be enabled again.
    Timer {
        id: refocusing

        interval: 0
        onTriggered: promptLayer.opener?.forceActiveFocus()
    }
}
