pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hexmarch.Map
import Hexmarch.Play

Backdrop {
    id: page

    required property SaveShelf shelf

    objectName: "saves_page"

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 20
        anchors.rightMargin: 10
        spacing: 12

        RowLayout {
            Layout.rightMargin: 10

            Title {
                Layout.fillWidth: true
                text: qsTr("Saved games")
                font.pixelSize: 30
            }
            ButtonRow {
                faces: page.shelf.buttons
            }
        }
        Label {
            visible: games.count === 0
            text: qsTr("There are none yet. A game is saved each time that your turn comes round.")
            color: Theme.dim
        }
        Scroller {
            id: scroller

            Layout.fillWidth: true
            Layout.fillHeight: true
            contentHeight: grid.height

            Grid {
                id: grid

                columns: Math.max(1, Math.floor(scroller.innerWidth / 440))
                spacing: 8

                Repeater {
                    id: games

                    model: Rows { of: page.shelf.games }

                    SaveCard {
                        required property tale row

                        tale: row
                        width: Math.floor((scroller.innerWidth + 8) / grid.columns) - 8
                    }
                }
            }
        }
    }
}
