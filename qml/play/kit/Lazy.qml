import QtQuick

// Holds an item of its own size while it is active. A Loader would, but that of Qt 6.4 refuses
// bound components.
Item {
    id: lazy

    property bool active: false
    property Component content

    Repeater {
        model: lazy.active ? 1 : 0
        delegate: lazy.content
        onItemAdded: (index, item) => item.anchors.fill = lazy
    }
}
