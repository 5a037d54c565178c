pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

Flow {
    id: flow

    property listing chips

    visible: chips.count > 0
    spacing: 8

    Repeater {
        model: Rows { of: flow.chips }

        Row {
            id: pair

            required property chip row

            spacing: 2

            Glyph {
                icon: pair.row.icon
                size: 16
            }
            Label {
                text: pair.row.text
                font.pixelSize: Theme.smallSize + 1
                wrapMode: Text.NoWrap
                Accessible.ignored: true
            }
        }
    }
}
