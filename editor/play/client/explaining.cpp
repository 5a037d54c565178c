#include "editor/play/client/explaining.h"

#include <QBoxLayout>
#include <QScreen>

namespace hexmarch::play {
namespace {

constexpr int popup_width = 400;

int linesIn(const std::vector<Figure>& figures) {
    int count = 0;
    for (const Figure& figure : figures) count += 1 + linesIn(figure.rows);
    return count;
}

void showFigures(QWidget* anchor, const std::vector<Figure>& figures) {
    auto* popup = new QFrame(anchor->window(), Qt::Popup);
    popup->setObjectName("popup");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    auto* tree = new FigureTree("breakdown");
    tree->setSelectionMode(QAbstractItemView::NoSelection);
    tree->display(figures);
    QObject::connect(tree, &QTreeWidget::itemClicked, tree,
                     [](QTreeWidgetItem* line) { line->setExpanded(!line->isExpanded()); });
    auto* layout = new QVBoxLayout(popup);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(tree);

    const QRect room = anchor->window()->geometry() & anchor->screen()->availableGeometry();
    const int height = (std::min(linesIn(figures), 20) + 1) * (tree->fontMetrics().height() + 4);
    QRect place(anchor->mapToGlobal(QPoint(0, anchor->height())), QSize(popup_width, height + 8));
    if (place.bottom() > room.bottom()) place.moveBottom(anchor->mapToGlobal(QPoint()).y());
    place.moveRight(std::min(place.right(), room.right()));
    place.moveTop(std::max(place.top(), room.top()));
    popup->setGeometry(place);
    popup->show();
}

}  // namespace

void explainOnClick(QAbstractButton* button, Explanation explain) {
    QObject::connect(button, &QAbstractButton::clicked, button,
                     [button, explain = std::move(explain)] {
                         if (const std::vector<Figure> figures = explain(); !figures.empty())
                             showFigures(button, figures);
                     });
}

Card* figureCard(Face face, Explanation explain) {
    auto* card = new Card(std::move(face), [] {});
    explainOnClick(card, std::move(explain));
    return card;
}

Figure headline(const Breakdown& breakdown) {
    Figure figure = figureOf(breakdown);
    figure.open = figure.strong = true;
    return figure;
}

}  // namespace hexmarch::play
