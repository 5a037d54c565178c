pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// Buttons that wrap to the next line.
Flow {
    id: buttons

    property listing faces
    property bool dense: false

    spacing: dense ? 4 : Theme.gap

    Repeater {
        model: Rows { of: buttons.faces }

        Button {
            required property face row

            face: row
            height: buttons.dense ? 26 : 30
            iconSize: buttons.dense ? 16 : 18
            textSize: buttons.dense ? Theme.smallSize + 1 : Theme.textSize
        }
    }
}
