#include "editor/shell/dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/kit/world_widgets.h"
#include "editor/packs/ruleset_field.h"

namespace hexmarch {
namespace {

QSpinBox* sideBox(const char* name, int tiles) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(1, Grid::max_side);
    box->setValue(tiles);
    box->setSuffix(QObject::tr(" tiles"));
    return box;
}

void listTerrains(QComboBox& box, const Ruleset& rules) {
    box.clear();
    for (const Terrain& each : rules.terrains)
        box.addItem(colorIcon(qs(each.color)), qs(each.name));
    const auto land = std::ranges::find(rules.terrains, false, &Terrain::water);
    if (land != rules.terrains.end()) box.setCurrentIndex(int(land - rules.terrains.begin()));
}

}  // namespace

std::optional<GameState> askForNewMap(QWidget* parent, const RulesetPtr& rules) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("New map"));
    auto* name = new QLineEdit(QObject::tr("New scenario"));
    QSpinBox* width = sideBox("width", 36);
    QSpinBox* height = sideBox("height", 24);
    auto* terrain = new QComboBox;
    auto* ruleset = new RulesetField(rules);
    listTerrains(*terrain, *rules);
    QObject::connect(ruleset, &RulesetField::changed, &dialog,
                     [=] { listTerrains(*terrain, *ruleset->rules()); });
    QComboBox* layout = layoutBox();
    auto* wrap = new QCheckBox(QObject::tr("East joins west"));
    wrap->setObjectName("wrap");
    QLabel* refusal = makeLabel({}, Tone::danger);
    QDialogButtonBox* buttons = buttonsFor(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(QObject::tr("Create"));

    auto* rows = new QFormLayout(&dialog);
    rows->addRow(QObject::tr("Name"), name);
    rows->addRow(QObject::tr("Width"), width);
    rows->addRow(QObject::tr("Height"), height);
    rows->addRow(QObject::tr("Ruleset"), ruleset);
    rows->addRow(QObject::tr("Filled with"), terrain);
    rows->addRow(QObject::tr("Hexes"), layout);
    rows->addRow(QObject::tr("Wrap"), wrap);
    rows->addRow(refusal);
    rows->addRow(buttons);
    refusal->setMinimumHeight(2 * refusal->fontMetrics().height());

    const auto grid = [&] {
        return Grid::make(width->value(), height->value(),
                          static_cast<Layout>(layout->currentIndex()), wrap->isChecked());
    };
    const auto check = [&] {
        const Result<Grid> made = grid();
        refusal->setText(made ? QString() : sentence(made.error()));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(made.has_value());
    };
    QObject::connect(width, &QSpinBox::valueChanged, &dialog, check);
    QObject::connect(height, &QSpinBox::valueChanged, &dialog, check);
    QObject::connect(layout, &QComboBox::currentIndexChanged, &dialog, check);
    QObject::connect(wrap, &QCheckBox::toggled, &dialog, check);
    if (dialog.exec() != QDialog::Accepted || !grid()) return {};

    GameState state = GameState::empty(ruleset->rules(),
                                       Map::filled(*grid(), TerrainId(terrain->currentIndex())));
    state.header.name = name->text().toStdString();
    return state;
}

void showAbout(QWidget* parent) {
    QMessageBox::about(parent, QObject::tr("About Hexmarch"),
                       QObject::tr("<h3>Hexmarch %1</h3><p>A scenario editor and sandbox for a hex "
                                   "strategy game.</p><p>Built with Qt %2.</p>")
                           .arg(QApplication::applicationVersion(), qVersion()));
}

}  // namespace hexmarch
