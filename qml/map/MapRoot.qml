import QtQuick
import Hexmarch.Map

// The 3D world, and what is drawn flat over it.
Item {
    id: root

    required property MapScene scene

    World {
        // A software renderer draws a quarter of the pixels while the camera moves.
        scale: root.scene.coarse ? 2 : 1
        transformOrigin: Item.TopLeft
        width: root.width / scale
        height: root.height / scale
        map: root.scene
    }
    SpriteLayer {
        objectName: "marks"
        anchors.fill: parent
    }
    SpriteLayer {
        objectName: "labels"
        anchors.fill: parent
    }
    Rectangle {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.margin
        visible: root.scene.minimapVisible
        width: minimap.width + 8
        height: minimap.height + 8
        radius: Theme.radius
        color: Theme.panel
        border.color: Theme.line

        Minimap {
            id: minimap

            objectName: "minimap"
            anchors.centerIn: parent
            scene: root.scene
        }
    }
    Legend {
        objectName: "legend"
        anchors.left: parent.left
        anchors.bottom: parent.bottom
        anchors.margins: Theme.margin
        heat: root.scene.heat
    }
}
