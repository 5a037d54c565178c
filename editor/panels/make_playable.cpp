#include "editor/panels/make_playable.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScreen>

#include "core/picture/map_picture.h"
#include "editor/document/look.h"
#include "editor/panels/world_widgets.h"

namespace hexmarch {
namespace {

constexpr QSize map_size{690, 390};

QCheckBox* checkBox(const QString& caption, const QString& help, bool checked) {
    auto* box = new QCheckBox(caption);
    box->setToolTip(plainTip(help));
    box->setChecked(checked);
    return box;
}

QTreeWidget* scoreTable() {
    const auto tr = [](const char* text) { return MakePlayableDialog::tr(text); };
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
    auto* table = new QTreeWidget;
    table->setObjectName("scores");
    table->setRootIsDecorated(false);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    for (int column = 0; column < columns.size(); ++column) {
        table->headerItem()->setText(column, columns[column].first);
        table->headerItem()->setToolTip(column, plainTip(columns[column].second));
    }
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return table;
}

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
    if (start.fresh_water) water << MakePlayableDialog::tr("fresh");
    if (start.coast) water << MakePlayableDialog::tr("coast");
    auto* row = new QTreeWidgetItem(cells << water.join(", "));
    row->setIcon(0, colorIcon(colorOf(state, start.player)));
    return row;
}

}  // namespace

MakePlayableDialog::MakePlayableDialog(QWidget* parent, Workspace& workspace)
    : QDialog(parent),
      workspace_(workspace),
      players_(rangeBox("players", {1, max_players},
                        worldgen::usual_players(workspace.document().state()))),
      era_(enumBox<Era>("era")),
      seed_(rangeBox("variation", {0, 9999}, 0)),
      replace_(checkBox(tr("Replace the players"),
                        tr("Removes the map's players with all that they own. Otherwise those who "
                           "have a city or a unit stay as they are."),
                        false)),
      resources_(checkBox(tr("Add missing resources"),
                          tr("Scatters the kinds that are scarce, and evens out the starts."),
                          true)),
      camps_(checkBox(tr("Add barbarian camps"), {}, true)),
      map_(new QLabel),
      scores_(scoreTable()),
      status_(makeLabel()) {
    setWindowTitle(tr("Make playable"));
    status_->setObjectName("status");
    seed_->setToolTip(tr("Adds to the scenario's seed, for other starts and civilizations."));
    map_->setFixedSize(map_size);
    map_->setAlignment(Qt::AlignCenter);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    apply_ = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    apply_->setDefault(true);
    // Otherwise Cancel takes over Enter while Apply waits for the first result.
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);

    auto* rows = new QFormLayout;
    rows->addRow(tr("Players"), players_);
    rows->addRow(tr("Era"), era_);
    rows->addRow(tr("Variation"), seed_);
    for (QCheckBox* box : {replace_, resources_, camps_}) {
        rows->addRow(box);
        connect(box, &QCheckBox::toggled, this, &MakePlayableDialog::build);
    }
    auto* layout = new QGridLayout(this);
    layout->addLayout(rows, 0, 0);
    layout->addWidget(map_, 0, 1, 1, 2);
    layout->addWidget(scores_, 1, 0, 1, 3);
    layout->addWidget(status_, 2, 0, 1, 2);
    layout->addWidget(buttons, 2, 2);
    layout->setColumnStretch(1, 1);
    resize(QSize(900, 680).boundedTo(screen()->availableSize()));

    onNewValue(players_, this, &MakePlayableDialog::build);
    onNewValue(seed_, this, &MakePlayableDialog::build);
    connect(era_, &QComboBox::currentIndexChanged, this, &MakePlayableDialog::build);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    build();
}

void MakePlayableDialog::accept() {
    workspace_.document().commit(tr("Make playable"), result_);
    QDialog::accept();
}

void MakePlayableDialog::build() {
    apply_->setEnabled(false);
    status_->setText(tr("Placing the players…"));
    GameState map = workspace_.document().state();
    map.header.seed = worldgen::seed_after(map.header.seed, seed_->value());
    const worldgen::BuildOptions options{.players = players_->value(),
                                         .era = enum_values<Era>[era_->currentIndex()],
                                         .replace_players = replace_->isChecked(),
                                         .resources = resources_->isChecked(),
                                         .camps = camps_->isChecked()};
    const QSize pixels = map_size * devicePixelRatioF();
    job_.start([=, this](const std::stop_token&, const BackgroundJob::Post& post) {
        const Result<worldgen::Built> built = worldgen::make_playable(map, options);
        const picture::Picture drawn =
            picture::thumbnail(built ? built->state : map, pixels.width(), pixels.height());
        post([=, this] { showResult(built, drawn); });
    });
}

void MakePlayableDialog::showResult(const Result<worldgen::Built>& built,
                                    const picture::Picture& map) {
    map_->setPixmap(toPixmap(map, devicePixelRatioF()));
    scores_->clear();
    if (!built) return status_->setText(sentence(built.error()));
    result_ = built->state;
    for (const worldgen::StartScore& start : built->starts) {
        scores_->addTopLevelItem(scoreRow(result_, start));
    }
    QString text = tr("The worst start has %1% of the best. Places %2, %3 and %4.")
                       .arg(worldgen::fairness(built->starts))
                       .arg(qs(counted(built->players_placed, "player")),
                            qs(counted(built->resources_added, "resource")),
                            qs(counted(built->camps_added, "camp")));
    if (built->players_removed > 0) {
        text += tr(" Removes %1.").arg(qs(counted(built->players_removed, "player")));
    }
    status_->setText(text);
    apply_->setEnabled(result_ != workspace_.document().state());
}

}  // namespace hexmarch
