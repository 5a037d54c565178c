pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hexmarch.Map
import Hexmarch.Play

ColumnLayout {
    id: screen

    readonly property int firstWidth: 210
    readonly property list<real> shares: overview.shares

    function cellWidth(cell: int): int {
        return Math.floor((width - firstWidth - 10) * (shares[cell] ?? 0));
    }

    objectName: "overview_screen"
    spacing: 6

    OverviewModel {
        id: overview
    }
    ButtonRow {
        faces: overview.tabs
    }
    Row {
        Repeater {
            model: Rows { of: overview.headings }

            Pressable {
                id: heading

                required property face row
                required property int index

                face: row
                width: index === 0 ? screen.firstWidth : screen.cellWidth(index - 1)
                height: 28

                Row {
                    anchors.verticalCenter: parent.verticalCenter
                    x: 8

                    Label {
                        text: heading.face.title
                        color: heading.lit || heading.face.chosen ? Theme.accent : Theme.dim
                        font.bold: true
                        wrapMode: Text.NoWrap
                        Accessible.ignored: true
                    }
                    Glyph {
                        icon: heading.face.icon
                        size: 16
                    }
                }
            }
        }
    }
    Scroller {
        id: scroller

        objectName: "table"
        Layout.fillWidth: true
        Layout.fillHeight: true
        contentHeight: table.height

        Column {
            id: table

            spacing: 2

            Repeater {
                model: Rows { of: overview.rows }

                Pressable {
                    id: line

                    required property face row

                    face: row
                    width: scroller.innerWidth
                    height: Math.max(34, cells.height + 8, name.height + 8)

                    Rectangle {
                        anchors.fill: parent
                        radius: 4
                        color: line.face.chosen ? Theme.chosen : Qt.lighter(Theme.raised, line.lit ? 1.3 : 0.9)
                    }
                    Emblem {
                        anchors.verticalCenter: parent.verticalCenter
                        x: 6
                        face: line.face
                        size: 28
                    }
                    Label {
                        id: name

                        anchors.verticalCenter: parent.verticalCenter
                        x: 42
                        width: screen.firstWidth - x
                        text: line.face.title
                        font.bold: true
                        color: line.face.alert ? Theme.danger : line.face.done ? Theme.good
                             : line.face.quiet ? Theme.dim : Theme.text
                        Accessible.ignored: true
                    }
                    Row {
                        id: cells

                        anchors.verticalCenter: parent.verticalCenter
                        x: screen.firstWidth

                        Repeater {
                            model: Rows { of: line.face.chips }

                            Label {
                                required property chip row
                                required property int index

                                anchors.verticalCenter: cells.verticalCenter
                                width: screen.cellWidth(index)
                                leftPadding: 8
                                text: row.text
                                Accessible.ignored: true
                            }
                        }
                    }
                }
            }
            Label {
                topPadding: 8
                leftPadding: 8
                text: overview.note
                color: Theme.dim
            }
        }
    }
}
