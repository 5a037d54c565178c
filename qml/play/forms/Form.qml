pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Play

// A column of fields, each shown by the component that it names.
Column {
    id: form

    property listing fields

    // Puts the cursor into the first field, if that is typed in.
    function focusTyping(): bool {
        const first = (rows.itemAt(0) as Loader)?.item;
        (first as TextField)?.startTyping();
        (first as NumberField)?.startTyping();
        return first instanceof TextField || first instanceof NumberField;
    }

    visible: fields.count > 0
    spacing: 4

    Repeater {
        id: rows

        model: Rows { of: form.fields }

        Loader {
            id: loader

            required property field row
            readonly property string control: row.control

            width: form.width
            onControlChanged: setSource(control + ".qml", { field: Qt.binding(() => loader.row) })
        }
    }
}
