pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// Beside the tile under the pointer: what is there, or how a fight there would go.
Item {
    id: tips

    required property point place
    readonly property bool fighting: pointer.odds.present

    objectName: "pointer_tips"
    // Clicks go through to the map.
    enabled: false
    onPlaceChanged: delay.restart()

    PointerModel {
        id: pointer
    }
    Timer {
        id: delay

        interval: 350
    }
    Rectangle {
        id: tip

        objectName: "tile_words"
        visible: pointer.tile.count > 0 && !tips.fighting
        opacity: delay.running ? 0 : 1
        x: tips.place.x + 50 + width < tips.width ? tips.place.x + 50 : Math.max(0, tips.place.x - 50 - width)
        y: Math.max(0, Math.min(tips.place.y + 20, tips.height - height - 4))
        width: 250
        height: parts.height + 6
        radius: Theme.radius
        color: Theme.backdrop
        border.color: Theme.trim

        CardColumn {
            id: parts

            x: 3
            y: 3
            width: tip.width - 6
            spacing: 2
            faces: pointer.tile
            iconSize: 28
            cardPadding: 4
        }
    }
    Rectangle {
        id: forecast

        objectName: "forecast"
        visible: tips.fighting
        x: Math.round(Math.max(4, Math.min(tips.place.x - width / 2, tips.width - width - 4)))
        y: Math.round(tips.place.y > height + 100 ? tips.place.y - height - 96 : tips.place.y + 90)
        width: 470
        height: sides.y + sides.height + 6
        radius: Theme.radius
        color: Theme.backdrop
        border.color: verdict.color

        Title {
            id: verdict

            objectName: "odds"
            y: 6
            width: parent.width
            text: pointer.odds.title
            color: pointer.odds.alert ? Theme.danger : pointer.odds.done ? Theme.good : Theme.accent
            font.pixelSize: 20
            horizontalAlignment: Text.AlignHCenter
        }
        Row {
            id: sides

            x: 6
            y: 36
            spacing: 6

            Repeater {
                model: Rows { of: pointer.fighters }

                Card {
                    required property face row

                    face: row
                    width: (forecast.width - 18) / 2
                }
            }
        }
    }
}
