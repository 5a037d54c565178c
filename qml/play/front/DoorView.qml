pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// The front door: its entries on the left, and beside them the page that is open.
Item {
    id: view

    required property FrontDoor door
    readonly property MapRoot mapRoot: parent as MapRoot

    objectName: "front_door"
    anchors.fill: parent
    enabled: !Pointing.pageBlocked
    Component.onCompleted: mapRoot.showsMinimap = false
    Component.onDestruction: mapRoot.showsMinimap = true

    // The land behind is only a backdrop.
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
    }
    Panel {
        id: side

        x: -1
        y: -1
        width: 290
        height: view.height + 2
        radius: 0
        gradient: Gradient {
            GradientStop { position: 0; color: Theme.window }
            GradientStop { position: 1; color: Theme.backdrop }
        }

        Column {
            x: 24
            y: Math.round(Math.max(16, (side.height - height) * 0.35))
            width: side.width - 48
            spacing: 2

            Glyph {
                anchors.horizontalCenter: parent.horizontalCenter
                icon: "hexmarch"
                size: 84
            }
            Title {
                anchors.horizontalCenter: parent.horizontalCenter
                bottomPadding: 22
                text: "Hexmarch"
                font.pixelSize: 46
            }
            Repeater {
                model: Rows { of: view.door.entries }

                Pressable {
                    id: entry

                    required property face row

                    face: row
                    width: side.width - 48
                    height: 46

                    Rectangle {
                        anchors.fill: parent
                        visible: entry.lit || entry.face.chosen
                        radius: entry.radius
                        color: entry.face.chosen ? Theme.chosen : Theme.raised
                        border.color: Theme.trim
                    }
                    Glyph {
                        anchors.verticalCenter: parent.verticalCenter
                        x: 16
                        icon: entry.face.icon
                        size: 24
                        opacity: entry.face.locked ? 0.4 : 1
                    }
                    Title {
                        anchors.verticalCenter: parent.verticalCenter
                        x: 56
                        text: entry.face.title
                        color: entry.face.locked ? Theme.dim : entry.lit ? Theme.accent : Theme.text
                        Accessible.ignored: true
                    }
                }
            }
        }
        ButtonRow {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.bottomMargin: 18
            faces: view.door.extras
        }
    }
    Column {
        x: side.width + 20
        y: view.height - height - 20
        visible: !view.door.showsScenarios && !view.door.showsSaves
        spacing: 8

        Card {
            width: 440
            face: view.door.tutorial
            floating: true
            iconSize: 44
            padding: 12
        }
        SaveCard {
            width: 440
            tale: view.door.saves.newest
        }
    }
    Lazy {
        x: side.width - 1
        width: view.width - x
        height: view.height
        active: view.door.showsScenarios
        content: ScenarioPage {
            shelf: view.door.scenarios
        }
    }
    Lazy {
        x: side.width - 1
        width: view.width - x
        height: view.height
        active: view.door.showsSaves
        content: SavesPage {
            shelf: view.door.saves
        }
    }
}
