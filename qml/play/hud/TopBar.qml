pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

Panel {
    id: bar

    required property Hud hud

    objectName: "top_bar"
    radius: 0
    border.width: 0

    TopBarModel {
        id: empire
    }
    Rectangle {
        y: bar.height - 1
        width: bar.width
        height: 1
        color: Theme.trim
    }
    Scroller {
        x: 8
        width: date.x - 16
        height: bar.height
        contentWidth: totals.width
        contentHeight: height

        Row {
            id: totals

            y: 2
            spacing: 6

            Repeater {
                model: Rows { of: empire.totals }

                Button {
                    required property face row

                    face: row
                    caption: row.corner
                    flat: true
                    iconSize: 20
                }
            }
        }
    }
    Row {
        id: date

        anchors.right: parent.right
        anchors.rightMargin: 4
        y: 2
        spacing: 8

        Emblem {
            anchors.verticalCenter: parent.verticalCenter
            face: empire.date
            size: 24
        }
        Label {
            objectName: "turn"
            anchors.verticalCenter: parent.verticalCenter
            text: empire.date.title
            wrapMode: Text.NoWrap
            font.bold: true
        }
        Button {
            face: bar.hud.menuButton
            caption: ""
            flat: true
        }
    }
}
