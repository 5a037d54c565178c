#include "editor/docks/story/part_list.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

#include "core/sim/story/story_conditions.h"
#include "core/text/markup.h"
#include "core/text/story_words.h"
#include "editor/docks/panel.h"
#include "editor/docks/story/controls/story_form.h"
#include "editor/docks/story/new_part.h"
#include "editor/docks/story/part_card.h"
#include "editor/docks/story/story_fields.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

template <class Part>
constexpr bool is_option = std::same_as<Part, ChoiceOption>;

template <class Part>
std::string_view kindOf(const Part& part) {
    if constexpr (is_option<Part>) {
        return "option";
    } else {
        return std::visit([](const auto& chosen) { return chosen.kind; }, part);
    }
}

template <class Part>
Fields cardFields(const GameState& state, const Part& part) {
    if constexpr (is_option<Part>) {
        return fieldsOf(state, part);
    } else {
        return fieldsOfPart(state, part);
    }
}

/// The conditions inside an any, an all or a not; null for another.
std::vector<StoryCondition>* conditionsInside(StoryCondition& part) {
    return std::visit(
        [](auto& chosen) -> std::vector<StoryCondition>* {
            if constexpr (requires { chosen.of; }) return &chosen.of;
            return nullptr;
        },
        part);
}

/// A group leaves it to the cards inside it to say what they lack.
template <class Part>
QString lackOf(const GameState& state, const Part& part) {
    const std::string_view lack = lack_of(state, part);
    if constexpr (std::same_as<Part, StoryCondition>) {
        StoryCondition group = part;
        const std::vector<StoryCondition>* inner = conditionsInside(group);
        if (!lack.empty() && inner && !inner->empty())
            return QObject::tr("a card inside it finished");
    }
    return qs(lack);
}

/// Null unless it is a choice.
std::vector<ChoiceOption>* optionsInside(StoryAction& part) {
    auto* choice = std::get_if<action::Choice>(&part);
    return choice ? &choice->options : nullptr;
}

/// Scrolls to the card once the layout has made room for it.
void scrollTo(QWidget* card) {
    constexpr std::chrono::milliseconds layout_time{50};
    QTimer::singleShot(layout_time, card, [card] {
        for (QWidget* outer = card; outer; outer = outer->parentWidget()) {
            auto* area = qobject_cast<QScrollArea*>(outer);
            if (!area) continue;
            // Its end first, so that a card taller than the view shows its beginning.
            const int top = card->mapTo(area->widget(), QPoint()).y();
            area->ensureVisible(0, top + card->height(), 0, 8);
            area->ensureVisible(0, top, 0, 8);
        }
    });
}

/// Returns the name of the change.
template <class Part>
QString obey(CardCommand command, std::vector<Part>& parts, std::size_t index) {
    const auto place = parts.begin() + static_cast<std::ptrdiff_t>(index);
    const QString caption = captionOfKind(kindOf(*place)).toLower();
    switch (command) {
        case CardCommand::raise: std::iter_swap(place, place - 1); break;
        case CardCommand::lower: std::iter_swap(place, place + 1); break;
        case CardCommand::copy:
            parts.insert(place, Part(*place));
            return QObject::tr("Duplicate “%1”").arg(caption);
        case CardCommand::remove:
            parts.erase(place);
            return QObject::tr("Delete “%1”").arg(caption);
    }
    return QObject::tr("Move “%1”").arg(caption);
}

}  // namespace

template <class Part>
PartList<Part>::PartList(Workspace& workspace, const QString& name, const QString& title)
    : workspace_(workspace), column_(new QVBoxLayout(this)) {
    setObjectName(name);
    QToolButton* button = makeButton("add", icon("add"), tr("Add"));
    button->setProperty("framed", true);
    if constexpr (is_option<Part>) {
        connect(button, &QToolButton::clicked, this, [this] { add({.text = "Another way"}); });
    } else {
        auto* menu = new QMenu(button);
        menu->setObjectName("kinds");
        connect(button, &QToolButton::clicked, menu, [=, this] {
            if (menu->isEmpty())
                fillPartMenu<Part>(*menu, [this](const Part& blank) { add(blank); });
            menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
        });
    }

    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel(title), 1);
    top->addWidget(button);
    column_->setContentsMargins(0, 2, 0, 2);
    column_->setSpacing(4);
    column_->addLayout(top);
}

template <class Part>
void PartList<Part>::display(const std::vector<Part>& parts, PlayerId player, Store store) {
    // Reuse the cards whose kind is unchanged, so that the keyboard focus is kept.
    const auto kept = static_cast<std::size_t>(
        std::ranges::mismatch(parts_, parts, {}, kindOf<Part>, kindOf<Part>).in1 - parts_.begin());
    parts_.clear();  // A card commits its text while being removed, which must go nowhere.
    for (; cards_.size() > kept; cards_.pop_back()) delete cards_.back();
    parts_ = parts;
    player_ = player;
    store_ = std::move(store);
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        if (i == cards_.size()) cards_.push_back(makeCard(i));
        displayCard(i);
        displayInnerLists(i);
    }
    if (std::exchange(added_, false) && !cards_.empty()) scrollTo(cards_.back());
}

template <class Part>
void PartList<Part>::add(const Part& blank) {
    std::vector<Part> parts = parts_;
    parts.push_back(blank);
    if constexpr (!is_option<Part>) prefill(parts.back(), workspace_, player_);
    const QString what = tr("Add “%1”").arg(captionOfKind(kindOf(blank)).toLower());
    added_ = store_(what, std::move(parts)).has_value();
}

template <class Part>
PartCard* PartList<Part>::makeCard(std::size_t index) {
    Part& part = parts_[index];
    std::vector<std::string> keys;
    for (const Field& field : cardFields(workspace_.state(), part)) keys.push_back(field.key);
    // A title reads best above its text.
    if (const auto title = std::ranges::find(keys, "title"); title != keys.end())
        std::rotate(keys.begin() + 1, title, title + 1);
    auto* card = new PartCard(qs(kindOf(part)), makeStoryForm(workspace_, "fields", keys),
                              [this, index](CardCommand command) {
                                  std::vector<Part> parts = parts_;
                                  const QString what = obey(command, parts, index);
                                  store_(what, std::move(parts));
                              });
    if constexpr (is_option<Part>) {
        card->addList(new PartList<StoryCondition>(workspace_, "when", tr("Open while all hold")));
        card->addList(new PartList<StoryAction>(workspace_, "then", tr("If it is chosen")));
    } else if constexpr (std::same_as<Part, StoryAction>) {
        if (optionsInside(part))
            card->addList(new PartList<ChoiceOption>(workspace_, "options", tr("Options")));
    } else if (conditionsInside(part)) {
        card->addList(new PartList<StoryCondition>(workspace_, "of", tr("These conditions")));
    }
    column_->addWidget(card);
    return card;
}

template <class Part>
void PartList<Part>::displayCard(std::size_t index) {
    const GameState& state = workspace_.state();
    const Part& part = parts_[index];
    PartCard::Heading heading{.title = captionOfKind(kindOf(part)),
                              .first = index == 0,
                              .last = index + 1 == parts_.size()};
    if constexpr (is_option<Part>) {
        heading.title += ' ' + QString::number(index + 1);
        heading.words = qs(markup_plain(part.text));
    } else {
        heading.words = sentence(markup_plain(clause_of(state, part))).simplified();
        heading.lack = lackOf(state, part);
    }
    cards_[index]->display(heading);
    cards_[index]->form().display(
        {}, offered(state, cardFields(state, part), kindOf(part)),
        [this, index](const Field& field, const Value& to) { return change(index, field, to); });
}

template <class Part>
void PartList<Part>::displayInnerLists(std::size_t index) {
    const PartCard& card = *cards_[index];
    if constexpr (is_option<Part>) {
        displayInner(index, card.list<StoryCondition>(), player_,
                     [](ChoiceOption& option) { return &option.when; });
        displayInner(index, card.list<StoryAction>(), player_,
                     [](ChoiceOption& option) { return &option.then; });
    } else if constexpr (std::same_as<Part, StoryAction>) {
        if (const auto* choice = std::get_if<action::Choice>(&parts_[index]))
            displayInner(index, card.list<ChoiceOption>(), choice->player, optionsInside);
    } else if (card.list<StoryCondition>()) {
        displayInner(index, card.list<StoryCondition>(), player_, conditionsInside);
    }
}

template <class Part>
template <class Inner, class Inside>
void PartList<Part>::displayInner(std::size_t index, PartList<Inner>* list, PlayerId player,
                                  Inside inside) {
    list->display(*inside(parts_[index]), player,
                  [=, this](const QString& what, std::vector<Inner> inner) -> Result<> {
                      if (index >= parts_.size()) return {};
                      Part part = parts_[index];
                      if (auto* held = inside(part)) *held = std::move(inner);
                      return replace(index, what, std::move(part));
                  });
}

template <class Part>
Result<> PartList<Part>::change(std::size_t index, const Field& field, const Value& value) {
    if (index >= parts_.size()) return {};
    const GameState& state = workspace_.state();
    Result<Part> changed;
    if constexpr (is_option<Part>) {
        changed = withField(state, parts_[index], field, value);
    } else {
        changed = partWithField(state, parts_[index], field, storedValue(field, value));
    }
    if (!changed) return failure(changed);
    const QString what = captionOfKind(kindOf(*changed)) + ", " + field.label.toLower();
    return replace(index, what, *std::move(changed));
}

template <class Part>
Result<> PartList<Part>::replace(std::size_t index, const QString& what, Part part) {
    std::vector<Part> parts = parts_;
    parts[index] = std::move(part);
    return store_(what, std::move(parts));
}

template class PartList<StoryCondition>;
template class PartList<StoryAction>;
template class PartList<ChoiceOption>;

}  // namespace hexmarch
