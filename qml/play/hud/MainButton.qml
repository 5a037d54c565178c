import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// Leads to whatever still needs a choice, and then ends the turn.
Pressable {
    id: button

    implicitHeight: 50
    radius: 25

    Rectangle {
        anchors.fill: parent
        radius: button.radius
        color: button.face.main ? Qt.darker(Theme.accent, button.lit ? 1 : 1.12)
             : button.lit ? Theme.chosen : Theme.panel
        border.color: button.face.locked ? Theme.line : Theme.accent
        border.width: 2
    }
    Emblem {
        x: 5
        y: 5
        face: button.face
        size: 40
    }
    Label {
        anchors.verticalCenter: parent.verticalCenter
        x: 48
        width: parent.width - 60
        text: button.face.title
        color: button.face.main ? Theme.backdrop : button.face.locked ? Theme.dim : Theme.text
        font.pixelSize: 16
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}
