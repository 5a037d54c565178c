#include "editor/docks/properties.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

#include "core/base/text.h"
#include "editor/docks/form.h"
#include "editor/docks/people_dialog.h"
#include "editor/docks/story/order_bar.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

Form* unitForm() {
    return new Form("unit", {"name", "type", "owner", "hp", "promotions", "role"});
}

Form* campForm(const QString& name) {
    return new Form(name, {"bounty", "timer", "mix"});
}

Form* groundForm(const QString& name) {
    return new Form(name,
                    {"terrain", "relief", "feature", "resource", "improvement", "road", "owner"});
}

template <class Piece>
std::vector<Piece> standingOn(const Entities<Piece>& pieces, const std::vector<Tile>& sorted) {
    std::vector<Piece> found;
    std::ranges::copy_if(pieces, std::back_inserter(found), [&](const Piece& piece) {
        return std::ranges::binary_search(sorted, piece.at);
    });
    return found;
}

template <class Put>
constexpr auto putEach = [](const auto& pieces) {
    Edits edits;
    for (const auto& piece : pieces) edits.emplace_back(Put{piece});
    return edits;
};

/// Asks before applying edits that remove something, since a form cannot preview them as a tool
/// does.
Result<> applyOnceAgreed(QWidget* parent, Workspace& workspace, const QString& label,
                         const Edits& edits) {
    workspace.sandbox().pause();
    Result<Edited> outcome = apply_edits(workspace.state(), edits);
    if (outcome && !outcome->removed.empty()) {
        QMessageBox question(QMessageBox::NoIcon, label, removalForecast(outcome->removed),
                             QMessageBox::Cancel, parent);
        question.setTextFormat(Qt::PlainText);
        question.setIconPixmap(icon("warning").pixmap(32));
        const QPushButton* agree =
            question.addButton(QObject::tr("Remove"), QMessageBox::AcceptRole);
        // Place the question over the form. In the middle of the window it would hide the tiles it
        // is about.
        const QRect form = parent->visibleRegion().boundingRect();
        question.move(parent->mapToGlobal(
            QPoint(form.right() - question.sizeHint().width(), form.center().y())));
        workspace.proposal().setOutcome(*std::move(outcome));
        question.exec();
        workspace.proposal().setOutcome({});
        if (question.clickedButton() != agree) return {};
    }
    return workspace.apply(label, edits);
}

}  // namespace

PropertiesPanel::PropertiesPanel(Workspace& workspace)
    : Panel(workspace),
      hint_(
          makeLabel(tr("Click a tile with the Select tool to see and change its ground, units, "
                       "city or camp. Select several tiles to change all that is on them at once."),
                    Tone::dim)),
      units_{unitForm(), unitForm()},
      city_(new Form("city", {"name", "owner", "size", "hp", "buildings", "queue", "discontent",
                              "puppet", "resists_until"})),
      people_(makeButton("people", icon("people"), tr("Its people…"))),
      camp_(campForm("camp")),
      label_(new Form("label", {"text"})),
      ground_(groundForm("ground")),
      all_units_(new Form("units", {"type", "owner", "hp", "promotions", "role"})),
      all_cities_(new Form("cities", {"owner", "size", "hp", "buildings"})),
      all_camps_(campForm("camps")),
      all_ground_(groundForm("tiles")),
      unit_orders_(new OrderBar(workspace, OrderBar::Subject::units)),
      camp_orders_(new OrderBar(workspace, OrderBar::Subject::camp)) {
    refreshOn(&Selection::tilesChanged);
    QVBoxLayout* forms = addScrollingColumn();
    forms->addWidget(hint_);
    for (Form* form : {units_[0], units_[1], city_, camp_, label_, ground_, all_units_, all_cities_,
                       all_camps_, all_ground_}) {
        forms->addWidget(form);
    }
    forms->insertWidget(0, unit_orders_);
    forms->insertWidget(1, camp_orders_);
    city_->layout()->addWidget(people_);
    connect(people_, &QToolButton::clicked, this, [this, &workspace] {
        workspace.sandbox().pause();
        if (const City* city = cityOn(state(), workspace.selection().tile())) {
            PeopleDialog(this, workspace, city->id).exec();
        }
    });
}

template <class Put, class Piece>
void PropertiesPanel::showPiece(Form* form, const QString& title, const Piece& piece,
                                edit::Remove removal) {
    form->edit(workspace(), title, piece, fieldsOf(state(), piece),
               [](const Piece& changed) { return Put{changed}; });
    form->offerDelete([=, this] { workspace().apply(tr("Delete %1").arg(title), {removal}); });
}

template <class T, class ToEdits>
void PropertiesPanel::showShared(Form* form, const QString& title, const std::vector<T>& objects,
                                 const ToEdits& toEdits) {
    form->setVisible(!objects.empty());
    if (objects.empty()) return;
    form->display(title, sharedFields(state(), objects),
                  [=, this](const Field& field, const Value& value) -> Result<> {
                      const auto changed = withSharedField(state(), objects, field, value);
                      if (!changed) return failure(changed);
                      return applyOnceAgreed(this, workspace(), title + ": " + field.label,
                                             toEdits(*changed));
                  });
}

template <class Piece, class ToEdits>
void PropertiesPanel::showPieces(Form* form, const QString& title, const std::vector<Piece>& pieces,
                                 decltype(Piece::id) edit::Remove::*removed,
                                 const ToEdits& toEdits) {
    showShared(form, title, pieces, toEdits);
    form->offerDelete([=, this] {
        Edits edits;
        for (const Piece& piece : pieces) {
            edit::Remove removal;
            removal.*removed = piece.id;
            edits.emplace_back(removal);
        }
        workspace().apply(tr("Delete %1").arg(title), edits);
    });
}

void PropertiesPanel::refresh() {
    const std::vector<Tile>& selection = workspace().selection().tiles();
    showOne(workspace().selection().tile());
    showSeveral(selection.size() > 1 ? selection : std::vector<Tile>());
    hint_->setVisible(selection.empty());
    unit_orders_->refresh();
    camp_orders_->refresh();
}

void PropertiesPanel::showCity(const City& city) {
    const Ruleset& rules = *state().rules;
    const bool major = !state().is_minor(city.owner);
    showPiece<edit::PutCity>(city_, nameOf(state(), city), city, {.city = city.id});
    city_->setFieldVisible("discontent", city.discontent > 0 || (major && rules.unrest.enabled));
    city_->setFieldVisible("puppet", city.puppet || (major && rules.conquest.puppets));
    city_->setFieldVisible("resists_until", city.resists_until > 0 ||
                                                (major && rules.conquest.resistance_percent > 0));
}

void PropertiesPanel::showOne(Tile tile) {
    const std::vector<Unit> units = unitsOn(state(), tile);
    for (std::size_t i = 0; i < units_.size(); ++i) {
        if (i < units.size()) {
            const Unit& unit = units[i];
            showPiece<edit::PutUnit>(units_[i], nameOf(state(), unit), unit, {.unit = unit.id});
        }
        units_[i]->setVisible(i < units.size());
    }
    const City* city = cityOn(state(), tile);
    if (city) showCity(*city);
    city_->setVisible(city != nullptr);
    people_->setVisible(state().rules->people.enabled);

    const Camp* camp = campOn(state(), tile);
    if (camp) showPiece<edit::PutCamp>(camp_, tr("Barbarian camp"), *camp, {.camp = camp->id});
    camp_->setVisible(camp != nullptr);

    const MapLabel* label = labelOn(state(), tile);
    if (label) {
        const Field text{
            .key = "text", .label = tr("Text"), .kind = FieldKind::text, .value = label->text};
        label_->display(tr("Label"), {text}, [=, this](const Field&, const Value& to) {
            return workspace().apply(tr("Label: Text"),
                                     {edit::PutLabel{{tile, *to.as<std::string>()}}});
        });
        label_->offerDelete(
            [=, this] { workspace().apply(tr("Delete label"), {edit::PutLabel{{tile}}}); });
    }
    label_->setVisible(label != nullptr);

    if (tile) {
        const Ground ground = state().map.ground(tile);
        const QString title = tr("Tile %1").arg(qs(state().grid().label(tile)));
        ground_->display(title, fieldsOf(state(), ground),
                         [=, this](const Field& field, const Value& value) -> Result<> {
                             const Result<Ground> changed =
                                 withField(state(), ground, field, value);
                             if (!changed) return failure(changed);
                             return applyOnceAgreed(this, workspace(), title + ": " + field.label,
                                                    {edit::SetGround{tile, *changed}});
                         });
    }
    ground_->setVisible(static_cast<bool>(tile));
}

void PropertiesPanel::showSeveral(const std::vector<Tile>& tiles) {
    const auto count = [](const auto& list, std::string_view noun, std::string_view plural = {}) {
        return qs(counted(std::ssize(list), noun, plural));
    };
    const std::vector<Unit> units = standingOn(state().units, tiles);
    showPieces(all_units_, count(units, "unit"), units, &edit::Remove::unit,
               [](const std::vector<Unit>& changed) { return Edits{edit::PutUnits{changed}}; });
    const std::vector<City> cities = standingOn(state().cities, tiles);
    showPieces(all_cities_, count(cities, "city", "cities"), cities, &edit::Remove::city,
               putEach<edit::PutCity>);
    const std::vector<Camp> camps = standingOn(state().camps, tiles);
    showPieces(all_camps_, count(camps, "camp"), camps, &edit::Remove::camp,
               putEach<edit::PutCamp>);

    std::vector<Ground> grounds;
    grounds.reserve(tiles.size());
    for (const Tile tile : tiles) grounds.push_back(state().map.ground(tile));
    showShared(all_ground_, count(tiles, "tile"), grounds, [tiles](const std::vector<Ground>& to) {
        edit::SetLand land;
        for (std::size_t i = 0; i < tiles.size(); ++i) land.tiles.push_back({tiles[i], to[i]});
        return Edits{land};
    });
}

}  // namespace hexmarch
