import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// A saved game: the land that its player knows, the civilization, the map and the date.
Pressable {
    id: card

    required property tale tale

    face: tale.face
    visible: face.present
    implicitHeight: Math.max(116, words.height + 20)

    Rectangle {
        anchors.fill: parent
        radius: Theme.radius
        color: card.lit ? Theme.raised : Theme.panel
        border.color: card.lit ? Theme.accent : Theme.trim
    }
    Rectangle {
        x: 8
        y: 8
        width: 150
        height: 100
        radius: 4
        color: Theme.backdrop

        PictureView {
            objectName: "save_picture"
            anchors.fill: parent
            anchors.margins: 4
            visible: picture.present
            picture: card.tale.picture
        }
        Emblem {
            x: card.tale.picture.present ? 4 : 45
            y: card.tale.picture.present ? 4 : 20
            face: card.face
            size: card.tale.picture.present ? 30 : 60
        }
    }
    Column {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        x: 170
        width: card.width - x - 40
        spacing: 3

        Title {
            width: parent.width
            text: card.face.title
            font.pixelSize: 20
            Accessible.ignored: true
        }
        Label {
            width: parent.width
            text: card.face.detail
            Accessible.ignored: true
        }
        Label {
            text: card.face.corner
            color: Theme.dim
            font.pixelSize: Theme.smallSize
            Accessible.ignored: true
        }
    }
    ButtonRow {
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: 8
        faces: card.face.buttons
        small: true
    }
}
