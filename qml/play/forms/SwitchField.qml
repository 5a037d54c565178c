import QtQuick
import Hexmarch.Map
import Hexmarch.Play

Pressable {
    id: toggle

    required property field field
    readonly property bool on: field.number > 0

    face: field.face
    implicitHeight: Math.max(24, label.height + 4)
    Accessible.role: Accessible.CheckBox
    Accessible.checked: on

    Label {
        id: label

        anchors.verticalCenter: parent.verticalCenter
        width: track.x - 6
        text: toggle.face.title
        Accessible.ignored: true
    }
    Rectangle {
        id: track

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        width: 36
        height: 18
        radius: 9
        color: toggle.on ? Theme.chosen : Theme.backdrop
        border.color: toggle.on || toggle.lit ? Theme.accent : Theme.line

        Rectangle {
            x: toggle.on ? 21 : 3
            y: 3
            width: 12
            height: 12
            radius: 6
            color: toggle.on ? Theme.accent : Theme.dim
        }
    }
}
