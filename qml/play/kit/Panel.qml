import QtQuick
import Hexmarch.Map

// A plate that floats over the map, and keeps clicks from it.
Rectangle {
    color: Theme.panel
    border.color: Theme.trim
    radius: Theme.radius

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
    }
}
