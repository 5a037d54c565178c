pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

FieldRow {
    id: counter

    function startTyping() {
        box.startTyping();
    }

    function step(steps: int) {
        box.input.focus = false;
        field.setNumber(counter, field.number + steps * field.step);
    }

    component Stepper: MouseArea {
        id: stepper

        required property string sign

        width: 24
        height: 28
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor

        Rectangle {
            anchors.fill: parent
            radius: Theme.radius - 1
            color: Theme.raised
            border.color: stepper.containsMouse ? Theme.accent : Theme.line
        }
        Label {
            anchors.centerIn: parent
            text: stepper.sign
            font.bold: true
            Accessible.ignored: true
        }
    }

    controlWidth: controls.width
    Keys.onUpPressed: field.setNumber(counter, field.number + field.step)
    Keys.onDownPressed: field.setNumber(counter, field.number - field.step)

    Row {
        id: controls

        anchors.right: parent.right
        spacing: 2

        Stepper {
            sign: "−"
            onClicked: counter.step(-1)
        }
        TextBox {
            id: box

            width: 58
            face: counter.field.face
            value: String(counter.field.number)
            input.validator: RegularExpressionValidator { regularExpression: /[0-9]{0,6}/ }
            onEdited: text => counter.field.setNumber(counter, Number(text))
            // What is typed may stand for a number that is still too small.
            onValueChanged: if (counter.field.number !== Math.max(counter.field.least, Number(input.text))) showValue()
            onEntered: input.focus = false
        }
        Stepper {
            sign: "+"
            onClicked: counter.step(1)
        }
        Label {
            anchors.verticalCenter: parent.verticalCenter
            visible: text !== ""
            leftPadding: 4
            text: counter.field.text
            color: Theme.dim
            wrapMode: Text.NoWrap
        }
    }
}
