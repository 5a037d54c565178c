import QtQuick
import Hexmarch.Map

// The 3D world, and what is drawn flat over it.
Item {
    id: root

    required property MapScene scene
    property bool showsLegend: true
    readonly property SpriteLayer marks: markLayer
    readonly property SpriteLayer labels: labelLayer

    World {
        // A software renderer draws a quarter of the pixels while the camera moves.
        scale: root.scene.coarse ? 2 : 1
        transformOrigin: Item.TopLeft
        width: root.width / scale
        height: root.height / scale
        map: root.scene
    }
    SpriteLayer {
        id: markLayer

        anchors.fill: parent
    }
    SpriteLayer {
        id: labelLayer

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
        opacity: root.showsLegend ? 1 : 0
        anchors.left: parent.left
        anchors.bottom: parent.bottom
        anchors.margins: Theme.margin
        heat: root.scene.heat
    }
}
