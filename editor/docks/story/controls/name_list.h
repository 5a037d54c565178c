#pragma once

#include <functional>
#include <vector>

#include <QIcon>
#include <QWidget>

class QLineEdit;
class QListWidget;

namespace hexmarch {

/// A list of named things, one of which is chosen. It has a search once it is long.
class NameList : public QWidget {
public:
    struct Line {
        int number = 0;
        QString text;
        QIcon icon;
    };

    /// `chose` is called when the user chooses a line.
    NameList(const QString& name, QSize icon_size, const std::function<void()>& chose);

    /// If the chosen line has gone, its neighbour is chosen.
    void display(const std::vector<Line>& lines);
    /// Takes effect at the next `display`.
    void choose(int number);
    /// Meaningless while there are no lines.
    int chosen() const { return chosen_; }

private:
    void hideOthers();

    QLineEdit* search_;
    QListWidget* list_;
    int chosen_ = 0;
};

}  // namespace hexmarch
