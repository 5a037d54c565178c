pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hexmarch.Play

RowLayout {
    objectName: "end_screen"
    spacing: 10

    EndingModel {
        id: ending
    }
    ColumnLayout {
        objectName: "ranking"
        Layout.preferredWidth: 430
        Layout.fillWidth: false
        spacing: 12

        Banner {
            Layout.preferredWidth: 420
            face: ending.verdict
            emblemSize: 110
            titleSize: 44
        }
        ButtonFlow {
            Layout.fillWidth: true
            faces: ending.buttons
        }
        CardList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            faces: ending.ranking
            iconSize: 38
        }
    }
    ColumnLayout {
        Scroller {
            id: epilogue

            objectName: "epilogue"
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(contentHeight, 240)
            visible: ending.epilogue.count > 0
            contentHeight: tales.height

            Column {
                id: tales

                Repeater {
                    model: Rows { of: ending.epilogue }

                    TalePage {
                        required property tale row

                        tale: row
                        width: epilogue.innerWidth
                        pictureHeight: 100
                        titleSize: 20
                    }
                }
            }
        }
        GraphScreen {
            Layout.fillWidth: true
            Layout.fillHeight: true
        }
    }
}
