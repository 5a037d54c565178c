import QtQuick
import QtQuick.Layouts
import Hexmarch.Map
import Hexmarch.Play

// The captions of a replay, and its controls.
Item {
    id: view

    required property ReplayPlayer player
    readonly property int turns: Math.max(1, player.lastTurn - player.firstTurn)

    objectName: "replay"
    anchors.fill: parent
    enabled: !Pointing.pageBlocked

    Panel {
        id: bar

        x: -1
        y: -1
        width: view.width + 2
        height: 52
        radius: 0

        RowLayout {
            anchors.fill: parent
            anchors.margins: 10
            spacing: 14

            ButtonRow {
                faces: view.player.transport
            }
            MouseArea {
                id: slider

                function follow(position: real) {
                    view.player.jumpTo(view.player.firstTurn + Math.round(position / width * view.turns));
                }

                objectName: "replay_turn"
                Layout.fillWidth: true
                Layout.fillHeight: true
                activeFocusOnTab: true
                onPressed: mouse => follow(mouse.x)
                onPositionChanged: mouse => follow(mouse.x)
                Keys.onLeftPressed: view.player.jumpTo(view.player.turn - 1)
                Keys.onRightPressed: view.player.jumpTo(view.player.turn + 1)
                Accessible.role: Accessible.Slider
                Accessible.name: qsTr("Turn")

                Meter {
                    id: meter

                    anchors.verticalCenter: parent.verticalCenter
                    width: parent.width
                    value: (view.player.turn - view.player.firstTurn) / view.turns
                }
                Rectangle {
                    anchors.verticalCenter: parent.verticalCenter
                    x: meter.value * slider.width - 8
                    width: 16
                    height: 16
                    radius: 8
                    color: slider.focus ? Theme.text : Theme.accent
                }
            }
            ButtonRow {
                faces: view.player.exits
            }
        }
    }
    Column {
        x: Theme.margin
        y: bar.height + 8
        width: 340
        spacing: 4

        Panel {
            width: parent.width
            height: date.height + 14

            Title {
                id: date

                objectName: "replay_caption"
                anchors.centerIn: parent
                width: parent.width - 20
                text: view.player.date
            }
        }
        CardColumn {
            objectName: "captions"
            width: parent.width
            faces: view.player.captions
            floating: true
        }
    }
}
