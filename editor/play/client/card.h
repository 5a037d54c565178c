#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <QAbstractButton>

namespace hexmarch::play {

/// An icon and a few characters: "2" beside an apple.
struct Chip {
    QString icon;
    QString text;
};

enum class Mood : std::uint8_t { plain, locked, chosen, done, alert, quiet };

/// The contents of a card. Any part may be left out, and all text is shown literally.
struct Face {
    QString name;  ///< The object name.
    QIcon icon;
    QString title;
    QString corner;  ///< At the far end of the title's line.
    std::vector<Chip> chips;
    QString detail;
    std::optional<double> progress;  ///< From 0 to 1.
    Mood mood = Mood::plain;
    bool advised = false;
    QString tip;
};

/// The tile that Play's lists and trees are made of: a tech, a policy, a notice, a rival.
class Card : public QAbstractButton {
public:
    /// Without `on_click` the card is not clickable, and does not light up under the pointer.
    explicit Card(Face face, std::function<void()> on_click = {});

    const Face& face() const { return face_; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Draws the text parts and returns their height. With a null painter it only measures them.
    int layOut(QPainter* painter, int width) const;
    int layOutChips(QPainter* painter, QRect line) const;

    Face face_;
    bool clickable_;
};

}  // namespace hexmarch::play
