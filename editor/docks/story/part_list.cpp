#include "editor/docks/story/part_list.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

#include "core/base/text.h"
#include "editor/docks/form.h"
#include "editor/docks/panel.h"
#include "editor/docks/story/place_picker.h"
#include "editor/docks/story/story_fields.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

template <class Part>
std::string_view kindOf(const Part& part) {
    return std::visit([](const auto& chosen) { return chosen.kind; }, part);
}

template <class Part>
QString captionOf(const Part& part) {
    return titled(kindOf(part));
}

bool isPlace(const Field& field) {
    return field.kind == FieldKind::tile || field.kind == FieldKind::tiles;
}

/// Scrolls to the card once the layout has made room for it.
void scrollTo(QWidget* card) {
    constexpr std::chrono::milliseconds layout_time{50};
    QTimer::singleShot(layout_time, card, [card] {
        for (QWidget* outer = card; outer; outer = outer->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(outer))
                area->ensureWidgetVisible(card, 0, 8);
        }
    });
}

}  // namespace

template <class Part>
PartList<Part>::PartList(Workspace& workspace, const QString& name, const QString& title)
    : workspace_(workspace), column_(new QVBoxLayout(this)) {
    setObjectName(name);
    QToolButton* button = makeButton("add", icon("add"), tr("Add"));
    button->setProperty("framed", true);
    auto* menu = new QMenu(button);
    menu->setObjectName("kinds");
    boost::mp11::mp_for_each<Part>([&](const Part& blank) {
        menu->addAction(captionOf(blank), this, [this, blank] { add(blank); })
            ->setObjectName(qs(kindOf(blank)));
    });
    connect(button, &QToolButton::clicked, menu,
            [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });

    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel(title), 1);
    top->addWidget(button);
    column_->setContentsMargins(0, 2, 0, 2);
    column_->setSpacing(4);
    column_->addLayout(top);
}

template <class Part>
void PartList<Part>::display(const std::vector<Part>& parts, PlayerId player, Store store) {
    parts_ = parts;
    player_ = player;
    store_ = std::move(store);
    // Reuse the cards whose kind is unchanged, so that the keyboard focus is kept.
    const auto stale = std::ranges::mismatch(cards_, parts_, {}, &Card::kind, [](const Part& part) {
                           return part.index();
                       }).in1;
    for (auto card = stale; card != cards_.end(); ++card) delete card->frame;
    cards_.erase(stale, cards_.end());
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        if (i == cards_.size()) cards_.push_back(makeCard(i));
        displayCard(i);
    }
    if (std::exchange(added_, false) && !cards_.empty()) scrollTo(cards_.back().frame);
}

template <class Part>
void PartList<Part>::add(Part part) {
    prefill(part, workspace_, player_);
    std::vector<Part> parts = parts_;
    parts.push_back(part);
    added_ = store_(tr("Add %1").arg(captionOf(part).toLower()), std::move(parts)).has_value();
}

template <class Part>
typename PartList<Part>::Card PartList<Part>::makeCard(std::size_t index) {
    Card card{.frame = new QFrame, .kind = parts_[index].index()};
    card.frame->setObjectName(qs(kindOf(parts_[index])));
    card.frame->setProperty("card", true);
    auto* rows = new QVBoxLayout(card.frame);
    rows->setContentsMargins(6, 2, 6, 4);
    rows->setSpacing(2);

    std::vector<std::string> keys;
    for (const Field& field : fieldsOfPart(workspace_.state(), parts_[index])) {
        if (!isPlace(field)) {
            keys.push_back(field.key);
            continue;
        }
        rows->addWidget(card.places.emplace_back(new PlacePicker(
            workspace_, field, [=, this](const Value& to) { change(index, field, to); })));
    }
    card.form = new Form("fields", std::move(keys));
    card.form->offerDelete([this, index] {
        std::vector<Part> parts = parts_;
        parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(index));
        store_(tr("Delete %1").arg(captionOf(parts_[index]).toLower()), std::move(parts));
    });
    rows->insertWidget(0, card.form);
    column_->addWidget(card.frame);
    return card;
}

template <class Part>
void PartList<Part>::displayCard(std::size_t index) {
    const GameState& state = workspace_.state();
    const Part& part = parts_[index];
    Fields fields = offered(state, fieldsOfPart(state, part), kindOf(part));
    auto picker = cards_[index].places.begin();
    for (const Field& field : fields) {
        if (isPlace(field)) (*picker++)->display(field);
    }
    std::erase_if(fields, isPlace);
    cards_[index].form->display(
        captionOf(part), std::move(fields),
        [this, index](const Field& field, const Value& to) { return change(index, field, to); });
}

template <class Part>
Result<> PartList<Part>::change(std::size_t index, const Field& field, const Value& value) {
    if (index >= parts_.size()) return {};  // A card commits its text while being removed.
    const Result<Part> changed =
        partWithField(workspace_.state(), parts_[index], field, storedValue(field, value));
    if (!changed) return failure(changed);
    std::vector<Part> parts = parts_;
    parts[index] = *changed;
    return store_(captionOf(*changed) + ", " + field.label.toLower(), std::move(parts));
}

template class PartList<StoryCondition>;
template class PartList<StoryAction>;

}  // namespace hexmarch
