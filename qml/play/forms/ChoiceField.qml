import QtQuick
import Hexmarch.Map
import Hexmarch.Play

FieldRow {
    id: choice

    Pressable {
        id: box

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        width: choice.controlWidth
        height: 28
        face: choice.field.face
        Accessible.role: Accessible.ComboBox

        Rectangle {
            anchors.fill: parent
            radius: box.radius
            color: Theme.raised
            border.color: box.lit ? Theme.accent : Theme.line
        }
        Label {
            objectName: "value"
            anchors.verticalCenter: parent.verticalCenter
            x: 8
            width: parent.width - 30
            text: box.face.corner
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        Glyph {
            anchors.right: parent.right
            anchors.rightMargin: 5
            anchors.verticalCenter: parent.verticalCenter
            icon: "down"
            size: 16
        }
    }
}
