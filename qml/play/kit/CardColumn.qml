pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Play

Column {
    id: column

    property listing faces
    property bool floating: false
    property int iconSize: 0
    property int cardPadding: 6

    spacing: 4

    Repeater {
        model: Rows { of: column.faces }

        Card {
            required property face row

            face: row
            width: column.width
            floating: column.floating
            padding: column.cardPadding
            iconSize: column.iconSize > 0 ? column.iconSize : row.title === "" ? 24 : 32
        }
    }
}
