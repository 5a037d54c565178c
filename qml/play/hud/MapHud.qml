pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// What floats over the map, under the top bar.
Item {
    id: over

    required property Hud hud
    required property StoryModel story
    required property size minimapCorner
    readonly property int sideWidth: 264

    Lazy {
        anchors.fill: parent
        anchors.margins: 8
        active: !over.hud.cityOpen
        content: Item {
            TopBarModel {
                id: empire
            }
            NoticeModel {
                id: board
            }
            Card {
                id: research

                width: 240
                face: empire.research
                floating: true
                iconSize: 36
                padding: 4
            }
            RoundButtons {
                x: research.width + 8
                y: 4
                faces: over.hud.screenButtons
            }
            UnitPanel {
                id: unitPanel

                anchors.bottom: parent.bottom
                width: parent.width - over.sideWidth - 16
            }
            CardList {
                objectName: "notices"
                x: parent.width - over.sideWidth
                width: over.sideWidth + 8
                height: Math.min(contentHeight, turn.y - 20)
                faces: board.notices
                floating: true
                iconSize: 22
                cardPadding: 4
            }
            MessagePanel {
                y: research.height + 12
                story: over.story
                room: unitPanel.y - y - 8
            }
        }
    }
    Lazy {
        anchors.fill: parent
        active: over.hud.cityOpen
        content: CityPanels {
            panelWidth: over.hud.cityPanelWidth
            footHeight: turn.height + 20

            MessagePanel {
                x: over.hud.cityPanelWidth + 8
                y: 8
                width: Math.min(over.width - 2 * x, 640)
                story: over.story
                room: 190
            }
        }
    }
    Column {
        id: turn

        x: over.width - width - Theme.margin
        y: over.height - height - (over.hud.cityOpen ? 0 : over.minimapCorner.height) - 10
        width: over.hud.cityOpen ? over.hud.cityPanelWidth - 2 * Theme.margin : over.sideWidth - 4
        spacing: 6

        RoundButtons {
            anchors.right: parent.right
            faces: over.hud.turnButtons
            size: 30
        }
        MainButton {
            width: parent.width
            face: over.hud.mainButton
        }
    }
    PointerTips {
        anchors.fill: parent
        place: Qt.point(over.hud.pointedPlace.x, over.hud.pointedPlace.y - 34)
    }
    Lazy {
        anchors.fill: parent
        active: over.story.card.face.present
        content: StoryCard {
            story: over.story
        }
    }
}
