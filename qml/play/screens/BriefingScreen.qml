pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hexmarch.Play

Item {
    id: screen

    objectName: "briefing_screen"

    BriefingModel {
        id: briefing
    }
    RowLayout {
        x: Math.round((screen.width - width) / 2)
        width: Math.min(screen.width, 1120)
        height: screen.height
        spacing: 20

        Scroller {
            id: scroller

            Layout.fillWidth: true
            Layout.fillHeight: true
            contentHeight: pages.height

            Column {
                id: pages

                spacing: 12

                Repeater {
                    model: Rows { of: briefing.pages }

                    TalePage {
                        required property tale row
                        required property int index

                        tale: row
                        width: scroller.innerWidth
                        pictureHeight: index === 0 ? 200 : 110
                        titleSize: index === 0 ? 32 : 22
                    }
                }
            }
        }
        ColumnLayout {
            Layout.preferredWidth: 340
            Layout.fillWidth: false

            CardList {
                objectName: "aims"
                Layout.fillWidth: true
                Layout.fillHeight: true
                faces: briefing.aims
            }
            Button {
                Layout.fillWidth: true
                Layout.rightMargin: 10
                implicitHeight: 42
                face: briefing.closeButton
                textSize: 16
            }
        }
    }
}
