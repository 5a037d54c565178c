import QtQuick
import QtQuick.Layouts
import Hexmarch.Map
import Hexmarch.Play

RowLayout {
    id: screen

    readonly property string shown: help.article.title

    objectName: "help_screen"
    spacing: 16
    onShownChanged: page.scrollTo(0, 0)
    Component.onCompleted: search.startTyping()

    HelpModel {
        id: help
    }
    ColumnLayout {
        Layout.preferredWidth: 270
        Layout.fillWidth: false

        TextBox {
            id: search

            Layout.fillWidth: true
            Layout.rightMargin: 10
            face: help.query.face
            value: help.query.text
            onEdited: text => help.query.setText(search, text)
        }
        CardList {
            objectName: "help_index"
            Layout.fillWidth: true
            Layout.fillHeight: true
            faces: help.contents
            iconSize: 22
            cardPadding: 3
        }
    }
    Scroller {
        id: page

        Layout.fillWidth: true
        Layout.fillHeight: true
        contentHeight: article.height

        Column {
            id: article

            width: Math.min(page.innerWidth, 820)
            spacing: 12

            Row {
                spacing: 12

                Emblem {
                    objectName: "help_icon"
                    face: help.article
                    size: 64
                }
                Title {
                    objectName: "help_title"
                    anchors.verticalCenter: parent.verticalCenter
                    text: help.article.title
                    font.pixelSize: 30
                }
            }
            Label {
                objectName: "help_page"
                width: parent.width
                text: help.article.detail
                textFormat: Text.RichText
                font.pixelSize: Theme.textSize + 1
                onLinkActivated: link => help.open(link)
            }
        }
    }
}
