#include "editor/design/start_table.h"

#include <QHeaderView>

#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

QTreeWidgetItem* scoreRow(const GameState& state, const worldgen::StartScore& start) {
    QStringList cells{nameOf(state, start.player), qs(state.grid().label(start.at))};
    for (const std::optional<int> figure : {std::optional(start.score()),
                                            {start.yields.food},
                                            {start.yields.production},
                                            {start.yields.gold},
                                            {start.luxuries},
                                            {start.strategics},
                                            {start.room},
                                            start.nearest_rival,
                                            start.nearest_camp}) {
        cells << (figure ? QString::number(*figure) : "–");
    }
    QStringList water;
    if (start.fresh_water) water << QObject::tr("fresh");
    if (start.coast) water << QObject::tr("coast");
    auto* row = new QTreeWidgetItem(cells << water.join(", "));
    row->setIcon(0, colorIcon(colorOf(state, start.player)));
    return row;
}

}  // namespace

StartTable::StartTable() {
    const QList<std::pair<QString, QString>> columns{
        {tr("Player"), {}},
        {tr("Tile"), {}},
        {tr("Score"), tr("Food, production and gold of the best 18 tiles within three rings.")},
        {tr("Food"), {}},
        {tr("Production"), {}},
        {tr("Gold"), {}},
        {tr("Luxuries"), tr("Different ones within three rings.")},
        {tr("Strategics"), tr("Different ones within three rings.")},
        {tr("Room"),
         tr("Tiles it can walk to and settle that are nearer to it than to any other.")},
        {tr("Rival"), tr("Tiles to the nearest start of another team.")},
        {tr("Camp"), tr("Tiles to the nearest barbarian camp.")},
        {tr("Water"), {}}};
    setObjectName("scores");
    setRootIsDecorated(false);
    for (int column = 0; column < columns.size(); ++column) {
        headerItem()->setText(column, columns[column].first);
        headerItem()->setToolTip(column, plainTip(columns[column].second));
    }
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void StartTable::display(const GameState& state, std::span<const worldgen::StartScore> starts) {
    clear();
    for (const worldgen::StartScore& start : starts) addTopLevelItem(scoreRow(state, start));
}

}  // namespace hexmarch
