#pragma once

#include <functional>

#include <QWidget>

#include "editor/kit/fields.h"

namespace hexmarch {

/// The control for one field of a form.
struct FieldEditor {
    QWidget* widget = nullptr;
    /// Shows the field's value and choices, without reporting that as a change.
    std::function<void(const Field&)> display;
};

/// Called with each value that the user has finished entering.
using Entered = std::function<void(const Value&)>;

FieldEditor makeEditor(const Field& field, const Entered& entered);

/// For subsets, sequences and amounts.
FieldEditor makeCollectionEditor(const Field& field, const Entered& entered);

/// The text that a control shows when the objects being edited have different values.
inline QString mixedText() {
    return QObject::tr("Mixed");
}

/// The text of a value; empty if it holds none.
QString textOf(const Value& value);

/// A spin box for the field's range. It reports a number when it is complete.
FieldEditor makeNumberEditor(const Field& field, const Entered& entered);

}  // namespace hexmarch
