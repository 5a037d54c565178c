import QtQuick
import Hexmarch.Map

// A bar from 0 to 1. Below 0 there is none.
Rectangle {
    id: meter

    property real value: -1
    property color fill: Theme.accent

    visible: value >= 0
    height: 5
    color: Theme.backdrop

    Rectangle {
        width: meter.width * Math.min(1, Math.max(0, meter.value))
        height: meter.height
        color: meter.fill
    }
}
