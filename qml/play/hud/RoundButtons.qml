pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

Row {
    id: buttons

    property listing faces
    property int size: 36

    spacing: 4

    Repeater {
        model: Rows { of: buttons.faces }

        Pressable {
            id: button

            required property face row

            face: row
            titled: false
            pointedFromBelow: true
            width: buttons.size
            height: buttons.size
            radius: buttons.size / 2

            Rectangle {
                anchors.fill: parent
                radius: button.radius
                color: button.face.chosen ? Theme.chosen : button.lit ? Theme.raised : Theme.panel
                border.color: button.lit || button.face.chosen ? Theme.accent : Theme.trim
            }
            Glyph {
                anchors.centerIn: parent
                icon: button.face.icon
                size: buttons.size - 14
                opacity: button.face.locked ? 0.35 : 1
            }
        }
    }
}
