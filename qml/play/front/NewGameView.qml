pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hexmarch.Map
import Hexmarch.Play

Backdrop {
    id: view

    required property NewGame game

    objectName: "new_game_page"
    anchors.fill: parent
    z: 20
    enabled: !Pointing.prompting
    Component.onCompleted: Pointing.sheets += 1
    Component.onDestruction: Pointing.sheets -= 1

    ColumnLayout {
        x: Math.round((view.width - width) / 2) + 5
        y: 12
        width: Math.min(view.width - 30, 1400)
        height: view.height - 26
        spacing: 8

        RowLayout {
            Layout.rightMargin: 10
            spacing: 16

            Title {
                text: view.game.title
                font.pixelSize: 30
            }
            Label {
                objectName: "complaint"
                Layout.fillWidth: true
                text: view.game.complaint
                color: Theme.danger
            }
            ButtonRow {
                faces: view.game.buttons
                buttonHeight: 38
            }
        }
        RowLayout {
            spacing: 12

            Scroller {
                id: company

                Layout.preferredWidth: 330
                Layout.fillHeight: true
                contentHeight: seats.height

                Form {
                    id: seats

                    width: company.innerWidth
                    fields: view.game.company
                }
            }
            Scroller {
                id: peoples

                Layout.fillWidth: true
                Layout.fillHeight: true
                contentHeight: preview.height

                Column {
                    id: preview

                    width: peoples.innerWidth
                    spacing: 12

                    Flow {
                        width: parent.width

                        Repeater {
                            model: Rows { of: view.game.civilizations }

                            Pressable {
                                id: people

                                required property face row

                                face: row
                                width: Math.floor(preview.width / 7)
                                height: name.y + name.height + 6

                                Rectangle {
                                    anchors.fill: parent
                                    visible: people.lit || people.face.chosen
                                    radius: people.radius
                                    color: people.face.chosen ? Theme.chosen : Theme.raised
                                    border.color: Theme.accent
                                }
                                Emblem {
                                    anchors.horizontalCenter: parent.horizontalCenter
                                    y: 7
                                    face: people.face
                                    size: 50
                                }
                                Label {
                                    id: name

                                    y: 61
                                    width: parent.width
                                    text: people.face.title
                                    font.pixelSize: Theme.smallSize + 1
                                    horizontalAlignment: Text.AlignHCenter
                                    Accessible.ignored: true
                                }
                            }
                        }
                    }
                    Banner {
                        width: parent.width
                        face: view.game.civilization
                        emblemSize: 104
                        titleSize: 34
                    }
                    CardColumn {
                        objectName: "uniques"
                        width: parent.width
                        faces: view.game.uniques
                        iconSize: 44
                    }
                }
            }
            Scroller {
                id: rules

                Layout.preferredWidth: 340
                Layout.fillHeight: true
                contentHeight: options.height

                Form {
                    id: options

                    width: rules.innerWidth
                    spacing: 3
                    fields: view.game.options
                }
            }
        }
    }
}
