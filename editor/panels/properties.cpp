#include "editor/panels/properties.h"

#include <QBoxLayout>
#include <QLabel>

#include "editor/document/look.h"
#include "editor/document/text.h"
#include "editor/panels/form.h"

namespace hexmarch {

PropertiesPanel::PropertiesPanel(Workspace& workspace)
    : Panel(workspace),
      hint_(makeLabel(tr("Click a tile with the Select tool to see and change its ground, units, "
                         "city or camp."),
                      Tone::dim)),
      city_(new Form("city", {"name", "owner", "size", "hp", "buildings", "queue"})),
      camp_(new Form("camp", {"bounty", "timer", "mix"})),
      ground_(new Form(
          "ground", {"terrain", "relief", "feature", "resource", "improvement", "road", "owner"})) {
    followSelection();
    QVBoxLayout* forms = addScrollingColumn();
    forms->addWidget(hint_);
    for (Form*& unit : units_) {
        unit = new Form("unit", {"type", "owner", "hp", "promotions"});
        forms->addWidget(unit);
    }
    for (Form* form : {city_, camp_, ground_}) forms->addWidget(form);
}

template <class Put, class Piece>
void PropertiesPanel::showPiece(Form* form, const QString& title, const Piece& piece,
                                edit::Remove removal) {
    form->edit(workspace(), title, piece, fieldsOf(state(), piece),
               [](const Piece& changed) { return Put{changed}; });
    form->offerDelete([=, this] { workspace().apply(tr("Delete %1").arg(title), {removal}); });
}

void PropertiesPanel::refresh() {
    const Tile tile = workspace().tile();
    const std::vector<Unit> units = unitsOn(state(), tile);
    for (std::size_t i = 0; i < units_.size(); ++i) {
        if (i < units.size()) {
            const Unit& unit = units[i];
            showPiece<edit::PutUnit>(units_[i], nameOf(state(), unit), unit, {.unit = unit.id});
        }
        units_[i]->setVisible(i < units.size());
    }
    const City* city = cityOn(state(), tile);
    if (city) showPiece<edit::PutCity>(city_, nameOf(state(), *city), *city, {.city = city->id});
    city_->setVisible(city != nullptr);

    const Camp* camp = campOn(state(), tile);
    if (camp) showPiece<edit::PutCamp>(camp_, tr("Barbarian camp"), *camp, {.camp = camp->id});
    camp_->setVisible(camp != nullptr);

    if (tile) {
        const Ground ground = state().map.ground(tile);
        ground_->edit(workspace(), tr("Tile %1").arg(qs(state().grid().label(tile))), ground,
                      fieldsOf(state(), ground), [tile](const Ground& changed) {
                          return edit::SetGround{tile, changed};
                      });
    }
    ground_->setVisible(static_cast<bool>(tile));
    hint_->setVisible(!tile);
}

}  // namespace hexmarch
