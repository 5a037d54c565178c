import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// A scenario's message, which stays beside the map until it is dismissed.
Panel {
    id: panel

    required property StoryModel story
    required property real room

    objectName: "message_panel"
    visible: story.message.face.present
    width: 372
    height: Math.min(room, page.height + buttons.height + 32)
    border.color: Theme.accent

    Scroller {
        id: scroller

        anchors.fill: parent
        anchors.margins: 12
        anchors.rightMargin: 2
        anchors.bottomMargin: buttons.height + 20
        contentHeight: page.height

        TalePage {
            id: page

            width: scroller.innerWidth
            tale: panel.story.message
            pictureHeight: panel.room > 300 ? 120 : 0
            titleSize: 20
            textSize: Theme.textSize
        }
    }
    ButtonRow {
        id: buttons

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: 12
        faces: panel.story.messageButtons
    }
}
