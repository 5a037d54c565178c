pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hexmarch.Play

Backdrop {
    id: page

    required property ScenarioShelf shelf
    readonly property string shown: shelf.titlePage.face.title

    objectName: "scenario_page"
    onShownChanged: scroller.scrollTo(0, 0)

    RowLayout {
        anchors.fill: parent
        anchors.margins: 20
        anchors.rightMargin: 10
        spacing: 12

        CardList {
            objectName: "scenarios"
            Layout.preferredWidth: 240
            Layout.fillHeight: true
            faces: page.shelf.scenarios
            cardPadding: 10
            iconSize: 24
        }
        ColumnLayout {
            spacing: 10

            Scroller {
                id: scroller

                Layout.fillWidth: true
                Layout.fillHeight: true
                contentHeight: tales.height

                Column {
                    id: tales

                    width: Math.min(scroller.innerWidth, 780)
                    spacing: 10

                    TalePage {
                        width: parent.width
                        tale: page.shelf.titlePage
                        titleSize: 32
                    }
                    Flow {
                        width: parent.width
                        spacing: 6

                        Repeater {
                            model: Rows { of: page.shelf.sides }

                            Card {
                                required property face row

                                face: row
                                width: Math.floor((tales.width - 12) / 3)
                            }
                        }
                    }
                    TalePage {
                        width: parent.width
                        tale: page.shelf.sidePage
                        pictureHeight: 110
                        titleSize: 22
                    }
                }
            }
            ButtonRow {
                faces: page.shelf.buttons
                buttonHeight: 38
            }
        }
    }
}
