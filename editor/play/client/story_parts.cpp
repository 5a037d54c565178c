#include "editor/play/client/story_parts.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include "core/text/markup.h"
#include "editor/play/client/pane.h"

namespace hexmarch::play {
namespace {

constexpr QSize title_picture{reading_width, 240};
constexpr QSize side_picture{150, 150};
constexpr QSize tale_picture{210, 140};
constexpr int picture_gap = 12;

QImage storyImage(const Icon& art, QSize most) {
    const QByteArray bytes = QByteArray::fromStdString(art->bytes);
    if (art->format == IconFormat::png) {
        return QImage::fromData(bytes, "png")
            .scaled(most, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    QSvgRenderer svg(bytes);
    QImage image(svg.defaultSize().scaled(most, Qt::KeepAspectRatio).expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    return image;
}

/// Draws a picture at its size, and smaller where there is less room.
class PictureView : public QWidget {
public:
    PictureView(const Icon& art, QSize most) {
        // Panes are rebuilt after every order, so the drawing is kept.
        const QSize pixels = most * qApp->devicePixelRatio();
        const QString key =
            QString("story-%1")
                .arg(qHashMulti(0, QByteArrayView(art->bytes), pixels.width(), pixels.height()));
        if (!QPixmapCache::find(key, &pixmap_)) {
            pixmap_ = QPixmap::fromImage(storyImage(art, pixels));
            QPixmapCache::insert(key, pixmap_);
        }
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return pixmap_.size() / qApp->devicePixelRatio(); }
    QSize minimumSizeHint() const override { return sizeHint().boundedTo(tale_picture); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawPixmap(QRect({}, pixmap_.size().scaled(size(), Qt::KeepAspectRatio)), pixmap_);
    }

private:
    QPixmap pixmap_;
};

}  // namespace

QLabel* proseLabel(const QString& name, std::string_view markup) {
    QLabel* label = makeLabel();
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    // Qt would indent a list by a tab, and set it far from its neighbours.
    label->setText(
        "<style>p, ul { margin: 7px 0 } ul { -qt-list-indent: 0; margin-left: 18px }</style>" +
        qs(markup_html(markup)));
    label->setAccessibleName(qs(markup_plain(markup)));
    label->setAlignment(Qt::AlignTop);
    label->setMinimumWidth(1);
    return label;
}

QLabel* storyTitle(const QString& name, const QString& text, int points) {
    QLabel* label = titleLabel(text, points);
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

void addPicture(QBoxLayout& layout, const QString& name, const Icon& art, QSize most) {
    if (!art) return;
    auto* view = new PictureView(art, most);
    view->setObjectName(name);
    layout.addWidget(view, 0, Qt::AlignTop);
    if (layout.direction() == QBoxLayout::LeftToRight) layout.addSpacing(picture_gap / 2);
}

void addTitlePage(QBoxLayout& column, const TitlePage& page) {
    addPicture(column, "title_picture", page.picture, title_picture);
    if (!page.title.empty()) column.addWidget(storyTitle("scenario_title", qs(page.title), 22));
    QStringList credits{
        qs(page.date), page.author.empty() ? QString() : QWidget::tr("By %1").arg(qs(page.author))};
    credits.removeAll({});
    if (!credits.empty()) {
        QLabel* line = makeLabel(credits.join("  ·  "), Tone::dim);
        line->setObjectName("credits");
        column.addWidget(line);
    }
    if (!page.description.empty()) column.addWidget(proseLabel("description", page.description));
}

void addSidePage(QBoxLayout& column, const SidePage& side) {
    column.addSpacing(picture_gap / 2);
    QBoxLayout& row = addCrosswise(column);
    addPicture(row, "side_picture", side.picture, side_picture);
    QBoxLayout& words = addCrosswise(row, 1);
    words.addWidget(storyTitle("side_name", qs(side.name), 14));
    if (!side.difficulty.empty()) {
        QLabel* level =
            makeLabel(QWidget::tr("Difficulty: %1").arg(qs(side.difficulty)), Tone::dim);
        level->setObjectName("side_difficulty");
        words.addWidget(level);
    }
    if (!side.briefing.empty()) words.addWidget(proseLabel("briefing_text", side.briefing));
    words.addStretch();
}

void addTale(QBoxLayout& row, const Icon& art, const std::string& title, std::string_view markup) {
    addPicture(row, "tale_picture", art, tale_picture);
    QBoxLayout& words = addCrosswise(row, 1);
    words.setSpacing(2);
    if (!title.empty()) words.addWidget(storyTitle("tale_title", qs(title), 13));
    words.addWidget(proseLabel("tale_text", markup), 1);
}

Card* stakeCard(const Stake& stake) {
    const bool wins = stake.kind == StakeKind::win;
    return new Card({.name = wins ? "way_to_win" : "way_to_lose",
                     .icon = icon(wins ? "victory" : "warning"),
                     .detail = qs(stake.text)});
}

}  // namespace hexmarch::play
