pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hexmarch.Play

RowLayout {
    objectName: "victory_screen"
    spacing: 6

    VictoryModel {
        id: victory
    }
    Repeater {
        model: Rows { of: victory.races }

        ListColumn {
            required property listing row

            faces: row
        }
    }
    ListColumn {
        faces: victory.stakes
    }
}
