pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hexmarch.Play

RowLayout {
    objectName: "religion_screen"
    spacing: 10

    ReligionModel {
        id: religion
    }
    CardList {
        Layout.preferredWidth: 380
        Layout.fillHeight: true
        faces: religion.creeds
    }
    Scroller {
        id: scroller

        Layout.fillWidth: true
        Layout.fillHeight: true
        contentHeight: shelves.height

        Flow {
            id: shelves

            width: scroller.innerWidth
            spacing: 6

            Repeater {
                model: Rows { of: religion.beliefs }

                Card {
                    required property face row

                    face: row
                    width: bare ? shelves.width : Math.floor((shelves.width - 12) / 3)
                    height: bare ? implicitHeight : Math.max(78, implicitHeight)
                }
            }
        }
    }
}
