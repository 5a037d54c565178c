pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// The selected unit and its commands, with what it may choose from above them.
Column {
    id: panel

    visible: selection.unit.present
    height: visible ? implicitHeight : 0
    spacing: 6

    UnitModel {
        id: selection
    }
    Flow {
        objectName: "unit_options"
        visible: selection.options.count > 0
        width: panel.width
        spacing: 6

        Repeater {
            model: Rows { of: selection.options }

            Card {
                required property face row

                face: row
                width: 236
                floating: true
            }
        }
    }
    Row {
        spacing: 6

        Pressable {
            id: unit

            anchors.bottom: parent.bottom
            face: selection.unit
            width: 330
            height: Math.max(96, words.height + 16)

            Rectangle {
                anchors.fill: parent
                radius: Theme.radius
                color: Theme.panel
                border.color: unit.lit ? Theme.accent : Theme.trim
            }
            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                x: 6
                width: 84
                height: 84
                radius: 4
                gradient: Gradient {
                    GradientStop { position: 0; color: Theme.line }
                    GradientStop { position: 1; color: Theme.window }
                }

                PictureView {
                    anchors.fill: parent
                    anchors.margins: 2
                    picture: selection.portrait
                }
            }
            Column {
                id: words

                anchors.verticalCenter: parent.verticalCenter
                x: 100
                width: parent.width - x - 10
                spacing: 4

                Title {
                    width: parent.width
                    text: unit.face.title
                    font.pixelSize: 19
                    Accessible.ignored: true
                }
                Meter {
                    width: parent.width
                    value: unit.face.progress
                    fill: value > 0.5 ? Theme.good : Theme.danger
                }
                Chips {
                    width: parent.width
                    chips: unit.face.chips
                }
                Label {
                    visible: text !== ""
                    width: parent.width
                    text: unit.face.detail
                    color: Theme.dim
                    font.pixelSize: Theme.smallSize
                    Accessible.ignored: true
                }
            }
        }
        Flow {
            objectName: "commands"
            anchors.bottom: parent.bottom
            width: panel.width - unit.width - 6
            spacing: 3

            Repeater {
                model: Rows { of: selection.commands }

                Pressable {
                    id: command

                    required property face row

                    face: row
                    width: Math.max(52, caption.width + 12)
                    height: 56

                    Rectangle {
                        anchors.fill: parent
                        radius: command.radius
                        color: command.face.chosen ? Theme.chosen : command.lit ? Theme.raised : Theme.panel
                        border.color: command.lit || command.face.chosen ? Theme.accent : Qt.darker(Theme.trim, 1.3)
                    }
                    Glyph {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: 6
                        icon: command.face.icon
                        size: 28
                        opacity: caption.opacity
                    }
                    Label {
                        id: caption

                        anchors.horizontalCenter: parent.horizontalCenter
                        y: 37
                        text: command.face.title
                        wrapMode: Text.NoWrap
                        font.pixelSize: Theme.smallSize
                        opacity: command.face.locked ? 0.4 : 1
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
