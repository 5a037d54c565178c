#pragma once

#include <QComboBox>

#include "editor/kit/field_editor.h"

namespace hexmarch {

/// A drop-down list of a field's choices. A long one opens with a search above it.
class SearchBox : public QComboBox {
public:
    explicit SearchBox(const Entered& entered);

    void display(const Field& field);

    void showPopup() override;
    void hidePopup() override;

private:
    class Choices;

    /// Leaves the wheel to the form, so that scrolling changes no value.
    void wheelEvent(QWheelEvent* event) override;
    void openSearch();

    Choices* choices_;
    QWidget* search_ = nullptr;
};

}  // namespace hexmarch
