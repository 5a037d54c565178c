pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hexmarch.Map
import Hexmarch.Play

ColumnLayout {
    id: screen

    readonly property size card: Qt.size(280, tallest)
    readonly property size cell: Qt.size(card.width + 48, Math.max(tallest + 6, (tree.height - 42) / research.extent.height))
    // The cards are all as tall as the one that says most.
    property real tallest: 56

    function fitCards() {
        let most = 56;
        for (let index = 0; index < cards.count; ++index)
            most = Math.max(most, cards.itemAt(index).implicitHeight);
        tallest = most;
    }

    objectName: "research_screen"
    spacing: 6

    ResearchModel {
        id: research
    }
    Timer {
        id: fitting

        interval: 0
        onTriggered: screen.fitCards()
    }
    RowLayout {
        Layout.rightMargin: 10

        Label {
            objectName: "research_plan"
            Layout.fillWidth: true
            text: research.plan
        }
        Button {
            face: research.advice
        }
    }
    Scroller {
        id: tree

        objectName: "tech_tree"
        Layout.fillWidth: true
        Layout.fillHeight: true
        contentWidth: screen.cell.width * research.extent.width
        contentHeight: screen.cell.height * research.extent.height + 42
        onWidthChanged: scrollTo((research.frontier - 0.25) * screen.cell.width, 0)

        Repeater {
            model: Rows { of: research.eras }

            Rectangle {
                id: band

                required property treeCard row
                required property int index

                objectName: row.face.name
                x: row.cell.x * screen.cell.width
                width: row.cell.y * screen.cell.width - 2
                height: tree.contentHeight - 10
                radius: Theme.radius
                color: index % 2 === 0 ? Theme.window : Qt.tint(Theme.window, "#18e8b44f")

                Title {
                    // It stays in view while its band is.
                    x: Math.max(24, Math.min(tree.contentX - band.x + 24, band.width - width - 24))
                    y: 4
                    text: band.row.face.title
                    font.pixelSize: 19
                }
            }
        }
        Wires {
            y: 30
            width: tree.contentWidth
            height: tree.contentHeight - y
            wires: research.wires
            cell: screen.cell
            card: screen.card
        }
        Repeater {
            id: cards

            model: Rows { of: research.techs }

            Card {
                required property treeCard row

                face: row.face
                x: Math.round((row.cell.x + 0.5) * screen.cell.width - width / 2)
                y: Math.round(30 + (row.cell.y + 0.5) * screen.cell.height - height / 2)
                width: screen.card.width
                height: screen.card.height
                iconSize: 40
                padding: 4
                onImplicitHeightChanged: fitting.start()
            }
        }
    }
}
