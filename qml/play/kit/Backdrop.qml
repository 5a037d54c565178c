import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// Hides the map, which is then not drawn.
Rectangle {
    gradient: Gradient {
        GradientStop { position: 0; color: Theme.window }
        GradientStop { position: 1; color: Theme.backdrop }
    }
    Component.onCompleted: Pointing.backdrops += 1
    Component.onDestruction: Pointing.backdrops -= 1

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
    }
}
