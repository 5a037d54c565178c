import QtQuick
import QtQuick.Layouts
import Hexmarch.Map
import Hexmarch.Play

Panel {
    id: panel

    required property NetworkRoom room

    objectName: "players"
    Component.onCompleted: if (room.line.face.present) line.startTyping()

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 18
        spacing: 10

        Title {
            Layout.fillWidth: true
            text: panel.room.title
            font.pixelSize: 28
        }
        Label {
            objectName: "waiting_words"
            Layout.fillWidth: true
            visible: text !== ""
            text: panel.room.words
        }
        RowLayout {
            spacing: 10

            CardList {
                Layout.fillWidth: true
                Layout.fillHeight: true
                faces: panel.room.sides
            }
            ColumnLayout {
                Layout.preferredWidth: 360
                Layout.fillWidth: false

                Rectangle {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    radius: Theme.radius
                    color: Theme.backdrop
                    border.color: Theme.line

                    Scroller {
                        id: log

                        anchors.fill: parent
                        anchors.margins: 8
                        anchors.rightMargin: 2
                        contentHeight: chat.height
                        onContentHeightChanged: scrollTo(0, contentHeight)

                        Label {
                            id: chat

                            objectName: "chat"
                            width: log.innerWidth
                            text: panel.room.chat
                        }
                    }
                }
                RowLayout {
                    visible: panel.room.line.face.present

                    TextBox {
                        id: line

                        Layout.fillWidth: true
                        face: panel.room.line.face
                        value: panel.room.line.text
                        input.maximumLength: Math.max(1, panel.room.line.most)
                        onEdited: text => panel.room.line.setText(line, text)
                        onEntered: send.press(true)
                        onValueChanged: if (value === "") showValue()
                    }
                    Button {
                        id: send

                        face: panel.room.sendButton
                    }
                }
            }
        }
        RowLayout {
            Label {
                objectName: "complaint"
                Layout.fillWidth: true
                text: panel.room.complaint
                color: Theme.danger
            }
            ButtonRow {
                faces: panel.room.buttons
                buttonHeight: 36
            }
        }
    }
}
