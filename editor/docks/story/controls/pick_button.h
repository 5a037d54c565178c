#pragma once

#include "editor/workspace/map_picker.h"

class QToolButton;

namespace hexmarch {

/// A button that puts the question to the map, and stays down for as long as it stands.
QToolButton* makePickButton(Workspace& workspace, const MapQuestion& question);

/// A small button with only an icon.
QToolButton* makeIconButton(const QString& name, const QString& icon_name, const QString& tip);

/// `items` with those that a stroke came upon; or without them, if it has the first already.
template <class T>
std::vector<T> paintedOver(std::vector<T> items, const std::vector<T>& stroke) {
    const auto has = [](const std::vector<T>& list, const T& item) {
        return std::ranges::find(list, item) != list.end();
    };
    if (has(items, stroke.front())) {
        std::erase_if(items, [&](const T& item) { return has(stroke, item); });
        return items;
    }
    for (const T& item : stroke) {
        if (!has(items, item)) items.push_back(item);
    }
    return items;
}

}  // namespace hexmarch
