pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// One tree: its opener on top, its policies by what they need, and its finisher at the foot.
Rectangle {
    id: view

    required property policyTree tree
    required property real room
    readonly property real cardHeight: 92
    // Down the tree, and across it.
    readonly property size cell: Qt.size(cardHeight + 24, (width - 12) / Math.max(1, tree.extent.height))

    height: Math.max(room, lattice.y + lattice.height + finishers.height + 12)
    radius: Theme.radius
    color: Theme.panel
    border.color: tree.opener.done ? Theme.trim : Theme.line

    Card {
        id: opener

        x: 8
        y: 8
        z: 1
        width: view.width - 16
        face: view.tree.opener
        iconSize: 44
    }
    Item {
        id: lattice

        x: 6
        y: opener.y + opener.height
        width: view.width - 12
        height: view.cell.width * view.tree.extent.width

        Wires {
            anchors.fill: parent
            wires: view.tree.wires
            cell: view.cell
            card: Qt.size(view.cardHeight, 0)
            downward: true
        }
        Repeater {
            model: Rows { of: view.tree.policies }

            Pressable {
                id: policy

                required property treeCard row

                face: row.face
                x: Math.round(row.cell.y * view.cell.height + 3)
                y: Math.round((row.cell.x + 0.5) * view.cell.width - height / 2)
                width: Math.floor(view.cell.height - 6)
                height: view.cardHeight
                tip: face.detail + "\n\n" + face.tip

                Rectangle {
                    anchors.fill: parent
                    radius: policy.radius
                    color: Qt.lighter(policy.face.chosen ? Theme.chosen : policy.face.quiet ? Theme.panel : Theme.raised,
                                      policy.lit ? 1.3 : 1)
                    border.color: policy.face.chosen ? Theme.accent : policy.face.done ? Theme.good : Theme.line
                }
                Column {
                    anchors.centerIn: parent
                    width: parent.width - 8
                    opacity: policy.face.quiet ? 0.7 : 1

                    Glyph {
                        anchors.horizontalCenter: parent.horizontalCenter
                        icon: policy.face.icon
                        size: 46
                    }
                    Label {
                        width: parent.width
                        text: policy.face.title
                        font.bold: true
                        font.pixelSize: Theme.smallSize + 1
                        wrapMode: Text.WordWrap
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: 9
                        horizontalAlignment: Text.AlignHCenter
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
    CardColumn {
        id: finishers

        x: 8
        y: view.height - height - 8
        width: view.width - 16
        faces: view.tree.finishers
    }
}
