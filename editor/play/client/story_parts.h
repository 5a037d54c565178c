#pragma once

// A scenario's own words and pictures, as widgets.

#include <QBoxLayout>

#include "core/text/title_page.h"
#include "core/view/seat_view.h"
#include "editor/play/client/card.h"

class QLabel;

namespace hexmarch::play {

/// So wide a column of text is still easy to read.
inline constexpr int reading_width = 760;

/// Shows formatted text: see `markup_html`.
QLabel* proseLabel(const QString& name, std::string_view markup);
/// A title that wraps.
QLabel* storyTitle(const QString& name, const QString& text, int points);
/// Adds the picture, as large as fits into `most`, unless it is empty.
void addPicture(QBoxLayout& layout, const QString& name, const Icon& art, QSize most);

/// Adds the picture, the title, the author and the description.
void addTitlePage(QBoxLayout& column, const TitlePage& page);
/// Adds the side's picture, name, difficulty and briefing.
void addSidePage(QBoxLayout& column, const SidePage& side);
/// Adds a picture, and beside it a title and a text. Any of them may be empty.
void addTale(QBoxLayout& row, const Icon& art, const std::string& title, std::string_view markup);

Card* stakeCard(const Stake& stake);

}  // namespace hexmarch::play
