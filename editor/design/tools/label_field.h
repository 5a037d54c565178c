#pragma once

#include <QLineEdit>

namespace hexmarch {

class Toolbox;

/// The text of the Label tool. A click on the map with that tool gives it the keyboard.
class LabelField : public QLineEdit {
    Q_OBJECT

public:
    explicit LabelField(Toolbox& toolbox);

signals:
    /// Emitted when the keyboard focus should return to the map.
    void done();

private:
    void takeKeyboard();
    bool event(QEvent* event) override;

    Toolbox& toolbox_;
};

}  // namespace hexmarch
