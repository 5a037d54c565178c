pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

Row {
    id: buttons

    property listing faces
    // Small buttons show a face's corner in place of its title.
    property bool small: false
    property int buttonHeight: small ? 26 : 30

    spacing: small ? 3 : Theme.gap

    Repeater {
        model: Rows { of: buttons.faces }

        Button {
            required property face row

            face: row
            caption: buttons.small ? row.corner : row.title
            textSize: buttons.small ? Theme.smallSize : Theme.textSize
            height: buttons.buttonHeight
        }
    }
}
