pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// One line to type in. It shows `value` unless somebody is typing.
Rectangle {
    id: box

    required property face face
    property string value
    property alias input: input
    readonly property bool typing: input.activeFocus || (input.focus && !Window.activeFocusItem)

    signal edited(text: string)
    signal entered

    function startTyping() {
        input.forceActiveFocus();
        input.selectAll();
    }

    function showValue() {
        input.text = value;
    }

    objectName: face.name
    implicitHeight: 28
    radius: Theme.radius - 1
    color: Theme.backdrop
    border.color: typing ? Theme.accent : Theme.line
    // Enter goes on to a dialog, but not to the window, where it would end the turn.
    Keys.onReturnPressed: event => event.accepted = !Pointing.prompting
    Keys.onEnterPressed: event => event.accepted = !Pointing.prompting
    onValueChanged: if (!typing) showValue()
    onTypingChanged: {
        if (typing)
            Pointing.passFocusTo(input);
        else
            showValue();
    }

    TextInput {
        id: input

        anchors.fill: parent
        leftPadding: 8
        rightPadding: 8
        clip: true
        color: Theme.text
        selectionColor: Theme.chosen
        font.family: Theme.textFont
        font.pixelSize: Theme.textSize
        renderType: Text.NativeRendering
        horizontalAlignment: TextInput.AlignLeft
        verticalAlignment: TextInput.AlignVCenter
        selectByMouse: true
        activeFocusOnTab: true
        // A blinking cursor would have the map drawn again and again.
        cursorDelegate: Rectangle {
            visible: box.typing
            width: 1
            color: Theme.accent
        }
        onTextEdited: box.edited(text)
        onAccepted: box.entered()
        Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Return || event.key === Qt.Key_Enter
        Accessible.role: Accessible.EditableText
        Accessible.name: box.face.title
        Accessible.description: box.face.tip
    }
    Label {
        anchors.verticalCenter: parent.verticalCenter
        x: 8
        visible: input.text === ""
        text: box.face.detail
        color: Theme.dim
        wrapMode: Text.NoWrap
        Accessible.ignored: true
    }
    HoverHandler {
        cursorShape: Qt.IBeamCursor
        onHoveredChanged: {
            Pointing.tipTitle = "";
            Pointing.tip = box.face.tip;
            Pointing.tipped = hovered ? box : null;
        }
    }
}
