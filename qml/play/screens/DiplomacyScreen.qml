import QtQuick
import QtQuick.Layouts
import Hexmarch.Map
import Hexmarch.Play

RowLayout {
    objectName: "diplomacy_screen"
    spacing: 6

    DiplomacyModel {
        id: talks
    }
    CardList {
        objectName: "rivals"
        Layout.preferredWidth: 196
        Layout.fillHeight: true
        faces: talks.rivals
    }
    ColumnLayout {
        spacing: 8

        Rectangle {
            Layout.fillWidth: true
            Layout.rightMargin: 10
            visible: talks.leader.present
            implicitHeight: head.height + 20
            radius: Theme.radius
            border.color: Theme.trim
            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop { position: 0; color: Qt.tint(Theme.panel, Qt.alpha(talks.leader.color, 0.3)) }
                GradientStop { position: 0.7; color: Theme.panel }
            }

            Column {
                id: head

                x: 12
                y: 10
                width: parent.width - 24
                spacing: 8

                Banner {
                    width: parent.width
                    face: talks.leader
                    emblemSize: 88
                    titleSize: 30
                }
                ButtonFlow {
                    width: parent.width
                    faces: talks.steps
                    dense: true
                }
            }
        }
        RowLayout {
            spacing: 4

            CardList {
                objectName: "profile"
                Layout.preferredWidth: talks.bargains ? 262 : 370
                Layout.fillHeight: true
                faces: talks.profile
                cardPadding: 4
                iconSize: 26
            }
            Scroller {
                id: table

                objectName: "bargain"
                Layout.fillWidth: true
                Layout.fillHeight: true
                contentHeight: goods.height

                Column {
                    id: goods

                    width: table.innerWidth
                    spacing: 8

                    ButtonFlow {
                        visible: talks.bargains
                        width: parent.width
                        faces: talks.clauses
                        dense: true
                    }
                    Row {
                        visible: talks.bargains
                        spacing: 6

                        OfferColumn {
                            id: ours

                            width: Math.floor(goods.width / 2) - 3
                            height: Math.max(implicitHeight, theirs.implicitHeight)
                            title: qsTr("You give")
                            side: talks.ours
                        }
                        OfferColumn {
                            id: theirs

                            width: ours.width
                            height: ours.height
                            title: qsTr("They give")
                            side: talks.theirs
                        }
                    }
                    Form {
                        width: parent.width
                        fields: talks.gifts
                    }
                }
            }
        }
    }
    ColumnLayout {
        objectName: "preview"
        Layout.preferredWidth: 290
        Layout.fillWidth: false

        CardColumn {
            Layout.fillWidth: true
            Layout.rightMargin: 10
            faces: talks.research
            iconSize: 28
            cardPadding: 4
        }
        CardList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            faces: talks.preview
            iconSize: 26
            cardPadding: 4
        }
        ButtonRow {
            faces: talks.decisions
            buttonHeight: 36
        }
    }
}
