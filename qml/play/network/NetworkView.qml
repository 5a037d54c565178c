pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Play

// The lobby of a network game and, once it has started, a line about its turn that opens into it.
Item {
    id: view

    required property NetworkRoom room

    objectName: "network"
    anchors.fill: parent
    z: 10
    enabled: !Pointing.pageBlocked

    Lazy {
        anchors.fill: parent
        active: view.room.waiting
        content: Backdrop {}
    }
    Card {
        x: 700
        y: 42
        width: 300
        face: view.room.status
        floating: true
        iconSize: 26
        padding: 4
    }
    Lazy {
        anchors.centerIn: parent
        width: Math.min(view.width - 40, 1040)
        height: Math.min(view.height - 110, 600)
        active: view.room.open
        content: PlayersPanel {
            room: view.room
        }
    }
}
