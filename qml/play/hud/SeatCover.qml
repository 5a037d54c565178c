import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// Hides the game while the seat is passed on.
Backdrop {
    id: cover

    required property Hud hud

    objectName: "cover"

    Column {
        anchors.centerIn: parent
        spacing: 18

        Emblem {
            anchors.horizontalCenter: parent.horizontalCenter
            face: cover.hud.cover
            size: 132
        }
        Title {
            objectName: "cover_title"
            anchors.horizontalCenter: parent.horizontalCenter
            text: cover.hud.cover.title
            font.pixelSize: 38
        }
        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: cover.hud.cover.detail
            color: Theme.dim
        }
        Button {
            anchors.horizontalCenter: parent.horizontalCenter
            face: cover.hud.coverButton
            height: 42
            textSize: 17
        }
    }
}
