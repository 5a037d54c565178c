#pragma once

// What keeps long lists and long names usable.

#include <QString>

class QWidget;

namespace hexmarch {

/// Whether `text` has each of the words of `search`, in any case and order.
bool matchesSearch(const QString& text, const QString& search);

/// Whether the widget, which may be null, is a drop-down list that is long enough for a search.
bool isLongList(const QWidget* widget);

/// From now on, in the whole program: a drop-down list opens as wide as its names and, if it is
/// long, with a search; and a name that does not fit its place is shown whole in a tooltip.
void assistLongLists();

}  // namespace hexmarch
