pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hexmarch.Play

ColumnLayout {
    objectName: "policy_screen"
    spacing: 8

    PolicyModel {
        id: policies
    }
    Label {
        Layout.fillWidth: true
        text: policies.culture
    }
    Scroller {
        id: scroller

        Layout.fillWidth: true
        Layout.fillHeight: true
        contentWidth: trees.width
        contentHeight: trees.height

        Row {
            id: trees

            spacing: 10

            Repeater {
                model: Rows { of: policies.trees }

                PolicyTreeView {
                    required property policyTree row

                    tree: row
                    width: Math.max(98 * row.extent.height + 12, 260,
                                    Math.floor((scroller.innerWidth + 10) / policies.trees.count) - 10)
                    room: scroller.height - 2
                }
            }
        }
    }
}
