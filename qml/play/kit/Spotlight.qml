import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// The ring around the control in focus, or around one that a scenario's message points at.
Rectangle {
    id: ring

    property bool pointing: false
    property bool below: false

    objectName: pointing ? "spotlight" : ""
    color: "transparent"
    border.color: pointing ? "#7fe3ff" : Theme.text
    border.width: pointing ? 3 : 2

    Glyph {
        x: (ring.width - width) / 2
        y: ring.below ? ring.height - 6 : 6 - height
        rotation: ring.below ? 180 : 0
        icon: ring.pointing ? "pointer" : ""
        size: 30
    }
}
