pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hexmarch.Play

// The open city: its affairs on the left of its tiles, and its production on the right.
Item {
    id: panels

    required property int panelWidth
    // What the turn's buttons take of the right panel.
    required property real footHeight

    objectName: "city_panel"

    CityModel {
        id: city
    }
    ProductionModel {
        id: production
    }
    Panel {
        x: -1
        y: -1
        width: panels.panelWidth
        height: panels.height + 2
        radius: 0

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: 10
            anchors.rightMargin: 2
            spacing: 8

            RowLayout {
                Layout.rightMargin: 10
                spacing: 8

                Emblem {
                    face: city.name
                    size: 36
                }
                Title {
                    objectName: "city_name"
                    Layout.fillWidth: true
                    text: city.name.title
                }
                ButtonRow {
                    faces: city.name.buttons
                    small: true
                }
            }
            Row {
                Repeater {
                    model: Rows { of: city.yields }

                    Button {
                        required property face row

                        face: row
                        caption: row.corner
                        flat: true
                        width: (panels.panelWidth - 22) / city.yields.count
                    }
                }
            }
            CardColumn {
                Layout.fillWidth: true
                Layout.rightMargin: 10
                faces: city.status
            }
            ButtonFlow {
                Layout.fillWidth: true
                faces: city.tabs
                dense: true
            }
            RoundButtons {
                visible: faces.count > 0
                faces: city.focuses
            }
            CardList {
                objectName: "city_page"
                Layout.fillWidth: true
                Layout.fillHeight: true
                faces: city.page
            }
        }
    }
    Panel {
        x: panels.width - width + 1
        y: -1
        width: panels.panelWidth
        height: panels.height + 2
        radius: 0

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: 10
            anchors.rightMargin: 2
            anchors.bottomMargin: panels.footHeight
            spacing: 8

            // Its height is fixed, so that the list under it stays where it is.
            CardList {
                objectName: "queue"
                Layout.fillWidth: true
                Layout.preferredHeight: 116
                faces: production.queue
                iconSize: 28
                cardPadding: 4
            }
            ButtonRow {
                faces: production.tabs
            }
            CardList {
                objectName: "offers"
                Layout.fillWidth: true
                Layout.fillHeight: true
                faces: production.offers
                iconSize: 36
                cardPadding: 4
            }
        }
    }
    ButtonRow {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 10
        faces: city.mapButtons
        buttonHeight: 34
    }
}
