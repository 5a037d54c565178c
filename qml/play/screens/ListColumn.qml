import QtQuick
import QtQuick.Layouts
import Hexmarch.Play

// One of the equal columns of a screen. An empty one takes no room.
CardList {
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    visible: faces.count > 0
}
