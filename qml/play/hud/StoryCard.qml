pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// A big moment or a choice, in the middle of the map.
Item {
    id: stage

    required property StoryModel story

    Panel {
        objectName: "story_card"
        x: Math.round((stage.width - width) / 2)
        y: Math.round(Math.max(50, (stage.height - height) * 0.4))
        width: 500
        height: Math.min(stage.height - 60, words.height + buttons.height + 54)
        border.color: stage.story.card.face.alert ? Theme.danger : Theme.accent
        border.width: 2
        gradient: Gradient {
            GradientStop { position: 0; color: Theme.raised }
            GradientStop { position: 0.45; color: Theme.panel }
        }

        Scroller {
            id: scroller

            anchors.fill: parent
            anchors.margins: 20
            anchors.rightMargin: 10
            anchors.bottomMargin: buttons.height + 34
            contentHeight: words.height

            Column {
                id: words

                width: scroller.innerWidth
                spacing: 6

                TalePage {
                    width: parent.width
                    tale: stage.story.card
                    centred: true
                    pictureHeight: stage.story.options.count > 0 ? 130 : 190
                    titleSize: 28
                }
                Repeater {
                    model: Rows { of: stage.story.options }

                    Card {
                        required property face row

                        face: row
                        width: words.width
                        padding: 8
                        // The second click would answer the next choice, which has taken its place.
                        once: true
                    }
                }
            }
        }
        ButtonRow {
            id: buttons

            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.bottomMargin: 20
            faces: stage.story.cardButtons
        }
    }
}
