import QtQuick
import Hexmarch.Play

// A label, with room for a control on its right.
Item {
    id: fieldRow

    required property field field
    property real controlWidth: Math.min(220, Math.round(width * 0.62))

    implicitHeight: Math.max(28, label.height + 4)

    Label {
        id: label

        anchors.verticalCenter: parent.verticalCenter
        width: fieldRow.width - fieldRow.controlWidth - 6
        text: fieldRow.field.face.title
        Accessible.ignored: true
    }
}
