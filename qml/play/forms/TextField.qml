import QtQuick
import Hexmarch.Play

FieldRow {
    id: typed

    function startTyping() {
        box.startTyping();
    }

    controlWidth: Math.round(width * (width > 400 ? 0.75 : 0.62))

    TextBox {
        id: box

        anchors.right: parent.right
        width: typed.controlWidth
        face: typed.field.face
        value: typed.field.text
        input.maximumLength: Math.max(1, typed.field.most)
        onEdited: text => typed.field.setText(typed, text)
    }
}
