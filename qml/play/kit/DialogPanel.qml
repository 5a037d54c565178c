import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// A question in the middle of the window, with its form.
Panel {
    id: dialog

    required property Prompts prompts

    objectName: "dialog"
    x: Math.round((parent.width - width) / 2)
    y: Math.round((parent.height - height) / 2)
    width: 500
    height: Math.min(words.height + buttons.height + 54, parent.height - 40)
    border.color: Theme.accent
    Keys.onReturnPressed: agree.press(true)
    Keys.onEnterPressed: agree.press(true)
    Component.onCompleted: if (!form.focusTyping()) forceActiveFocus()
    Accessible.role: Accessible.Dialog
    Accessible.name: prompts.title !== "" ? prompts.title : prompts.text

    Scroller {
        id: scroller

        anchors.fill: parent
        anchors.margins: 20
        anchors.rightMargin: 10
        anchors.bottomMargin: buttons.height + 34
        contentHeight: words.height

        Column {
            id: words

            width: scroller.innerWidth
            spacing: 10

            Title {
                visible: text !== ""
                width: parent.width
                text: dialog.prompts.title
            }
            Label {
                objectName: "question"
                visible: text !== ""
                width: parent.width
                text: dialog.prompts.text
                font.pixelSize: Theme.textSize + 1
            }
            Form {
                id: form

                width: parent.width
                fields: dialog.prompts.fields
            }
        }
    }
    Row {
        id: buttons

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: 20
        spacing: Theme.gap

        Button {
            face: dialog.prompts.cancelButton
        }
        Button {
            id: agree

            face: dialog.prompts.agreeButton
        }
    }
}
