pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hexmarch.Map
import Hexmarch.Play

ColumnLayout {
    objectName: "graph_screen"
    spacing: 8

    GraphModel {
        id: graphs
    }
    ButtonFlow {
        Layout.fillWidth: true
        faces: graphs.measures
        dense: true
    }
    RowLayout {
        Rectangle {
            Layout.fillWidth: true
            Layout.fillHeight: true
            radius: Theme.radius
            color: Theme.panel
            border.color: Theme.line

            Chart {
                objectName: "chart"
                anchors.fill: parent
                anchors.margins: 6
                curves: graphs.curves
            }
        }
        CardList {
            objectName: "legend"
            Layout.preferredWidth: 200
            Layout.fillHeight: true
            faces: graphs.legend
            iconSize: 26
        }
    }
}
