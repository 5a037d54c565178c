import QtQuick
import Hexmarch.Play

// A screen in place of the map, under its title and the ways to the others.
Backdrop {
    id: frame

    required property Hud hud

    Title {
        x: 16
        y: 44
        text: frame.hud.screenTitle
        font.pixelSize: 28
    }
    RoundButtons {
        x: 256
        y: 46
        faces: frame.hud.screenButtons
    }
    Button {
        anchors.right: parent.right
        anchors.rightMargin: 16
        y: 48
        face: frame.hud.closeButton
    }
    Loader {
        anchors.fill: parent
        anchors.margins: 16
        anchors.topMargin: 92
        anchors.rightMargin: 6
        anchors.bottomMargin: 10
        source: frame.hud.screen === "" ? "" : frame.hud.screen + ".qml"
    }
}
