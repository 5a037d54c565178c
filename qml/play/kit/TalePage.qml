import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// A picture or an emblem, a title, and a formatted text.
Column {
    id: page

    required property tale tale
    property int pictureHeight: 200
    property int titleSize: 24
    property int textSize: Theme.textSize + 1
    property bool centred: false
    readonly property int alignment: centred ? Text.AlignHCenter : Text.AlignLeft

    objectName: tale.face.name
    visible: tale.face.present
    spacing: 4

    PictureView {
        objectName: "tale_picture"
        x: page.centred ? (page.width - width) / 2 : 0
        visible: picture.present
        width: Math.min(page.width, page.pictureHeight * picture.aspect)
        height: width / picture.aspect
        picture: page.tale.picture
    }
    Emblem {
        x: (page.width - width) / 2
        visible: page.centred && !page.tale.picture.present && face.icon !== ""
        face: page.tale.face
        size: 76
    }
    Title {
        objectName: "tale_title"
        visible: text !== ""
        width: page.width
        topPadding: 4
        text: page.tale.face.title
        color: page.tale.face.alert ? Theme.danger : Theme.accent
        font.pixelSize: page.titleSize
        horizontalAlignment: page.alignment
    }
    Label {
        objectName: "tale_note"
        visible: text !== ""
        width: page.width
        text: page.tale.face.corner
        color: Theme.dim
        horizontalAlignment: page.alignment
    }
    Label {
        objectName: "tale_text"
        visible: page.tale.html !== ""
        width: page.width
        text: page.tale.html
        textFormat: Text.RichText
        font.pixelSize: page.textSize
        horizontalAlignment: page.alignment
        Accessible.name: page.tale.face.detail
    }
}
