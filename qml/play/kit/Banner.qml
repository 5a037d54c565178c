import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// A large emblem, with a face's title, corner and detail beside it.
Row {
    id: banner

    required property face face
    property int emblemSize: 76
    property int titleSize: 26

    objectName: face.name
    visible: face.present
    spacing: 14

    Emblem {
        face: banner.face
        size: banner.emblemSize
    }
    Column {
        anchors.verticalCenter: parent.verticalCenter
        width: banner.width - banner.emblemSize - banner.spacing
        spacing: 2

        Title {
            objectName: "banner_title"
            width: parent.width
            text: banner.face.title
            font.pixelSize: banner.titleSize
        }
        Label {
            visible: text !== ""
            width: parent.width
            text: banner.face.corner
            font.bold: true
        }
        Label {
            visible: text !== ""
            width: parent.width
            text: banner.face.detail
            color: banner.face.alert ? Theme.danger : Theme.dim
        }
    }
}
