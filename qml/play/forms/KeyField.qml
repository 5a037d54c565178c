import QtQuick
import Hexmarch.Map
import Hexmarch.Play

FieldRow {
    id: binding

    property bool listening: false

    function isModifier(key: int): bool {
        return key === Qt.Key_Shift || key === Qt.Key_Control || key === Qt.Key_Alt || key === Qt.Key_Meta;
    }

    controlWidth: 130

    MouseArea {
        id: box

        readonly property bool keyed: activeFocus || (focus && !Window.activeFocusItem)

        objectName: binding.field.face.name
        anchors.right: parent.right
        width: binding.controlWidth
        height: 26
        cursorShape: Qt.PointingHandCursor
        activeFocusOnTab: true
        onClicked: {
            forceActiveFocus();
            binding.listening = !binding.listening;
        }
        onKeyedChanged: {
            binding.listening = false;
            if (keyed)
                Pointing.passFocusTo(box);
        }
        Keys.onShortcutOverride: event => event.accepted = binding.listening
        Keys.onPressed: event => {
            event.accepted = binding.listening || event.key === Qt.Key_Space || event.key === Qt.Key_Return;
            if (!event.accepted || binding.isModifier(event.key))
                return;
            if (binding.listening)
                binding.field.setNumber(binding, event.key | (event.modifiers & ~Qt.KeypadModifier));
            binding.listening = !binding.listening;
        }
        Accessible.role: Accessible.HotkeyField
        Accessible.name: binding.field.face.title
        Accessible.description: binding.field.text

        Rectangle {
            anchors.fill: parent
            radius: Theme.radius - 1
            color: binding.listening ? Theme.chosen : Theme.raised
            border.color: box.keyed ? Theme.accent : Theme.line
        }
        Label {
            anchors.centerIn: parent
            text: binding.listening ? qsTr("Press a key…") : binding.field.text
            wrapMode: Text.NoWrap
            Accessible.ignored: true
        }
    }
}
