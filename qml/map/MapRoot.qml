import QtQuick
import Hexmarch.Map

// The 3D world, and what is drawn flat over it. Each overlay becomes a child of this item.
Item {
    id: root

    required property MapScene scene
    property bool showsLegend: true
    property bool showsMinimap: true
    // An overlay that hides all of the map sets this, so that the map is not drawn behind it.
    property bool covered: false
    // What the minimap takes of the bottom right corner, margin included.
    readonly property size minimapCorner: minimapFrame.visible
        ? Qt.size(minimapFrame.width + Theme.margin, minimapFrame.height + Theme.margin)
        : Qt.size(0, 0)
    readonly property SpriteLayer marks: markLayer
    readonly property SpriteLayer labels: labelLayer

    World {
        visible: !root.covered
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
        visible: !root.covered
    }
    SpriteLayer {
        id: labelLayer

        anchors.fill: parent
        visible: !root.covered
    }
    Rectangle {
        id: minimapFrame

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.margin
        visible: root.scene.minimapVisible && root.showsMinimap && !root.covered
        width: minimap.width + 8
        height: minimap.height + 8
        radius: Theme.radius
        color: Theme.panel
        border.color: Theme.trim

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
