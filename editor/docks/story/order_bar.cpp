#include "editor/docks/story/order_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "core/text/story_words.h"
#include "editor/docks/panel.h"
#include "editor/docks/story/controls/pick_button.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

Directive forSelectedCamp(const Workspace& workspace) {
    const Camp* camp = campOn(workspace.state(), workspace.selection().tile());
    return {.player = barbarians, .camp = camp ? camp->id : CampId()};
}

/// The directive without the units and the camp of `taken`.
Directive leftOf(Directive directive, const Directive& taken) {
    std::erase_if(directive.units, [&](UnitId id) { return std::ranges::count(taken.units, id); });
    if (directive.camp == taken.camp) directive.camp = {};
    return directive;
}

}  // namespace

OrderBar::OrderBar(Workspace& workspace, Subject subject)
    : workspace_(workspace),
      subject_(subject),
      words_(makeLabel({}, Tone::dim)),
      release_(makeIconButton("release", "close", tr("Leave them to the AI again"))) {
    setObjectName(subject == Subject::units ? "unit_orders" : "camp_orders");
    words_->setObjectName("words");
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const DirectiveType type : enum_values<DirectiveType>) {
        QToolButton* button = makeButton(qs(key_of(type)), {}, titled(key_of(type)));
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setToolTip(plainTip(meaningOf(type)));
        button->setProperty("framed", true);
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, type] { order(type); });
        row->addWidget(buttons_.emplace_back(button));
    }
    row->addWidget(release_);
    row->addStretch();
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 6);
    rows->setSpacing(2);
    rows->addWidget(words_);
    rows->addLayout(row);
    connect(release_, &QToolButton::clicked, this, [this] { give({}); });
    connect(&MapPicker::of(workspace), &MapPicker::questionChanged, this, &OrderBar::showButtons);
}

void OrderBar::refresh() {
    const GameState& state = workspace_.state();
    Directive ordered = forSelectedCamp(workspace_);
    if (subject_ == Subject::units) {
        ordered = directiveForSelection(workspace_);
        ordered.camp = {};
    }
    MapPicker& picker = MapPicker::of(workspace_);
    const bool others = std::exchange(ordered_, ordered) != ordered;
    if (others && std::ranges::count(buttons_, picker.asker()) > 0) picker.cancel();
    setVisible(!ordered.units.empty() || ordered.camp);

    QStringList orders;
    present_.reset();
    for (const Directive& directive : state.story.directives) {
        if (leftOf(directive, ordered) == directive) continue;
        orders << qs(title_of(state, directive));
        const Directive rest = leftOf(ordered, directive);
        if (rest.units.empty() && !rest.camp) present_ = directive.type;
    }
    const QString whose = ordered.camp ? tr("Orders for its future raiders")
                          : ordered.units.size() == 1
                              ? tr("Orders, if the AI plays it")
                              : tr("Orders for %1 of %2")
                                    .arg(qs(counted(std::ssize(ordered.units), "unit")),
                                         nameOf(state, ordered.player));
    words_->setText(orders.empty() ? whose : whose + ": " + orders.join("; "));
    release_->setVisible(!orders.empty());
    showButtons();
}

void OrderBar::showButtons() {
    const QObject* asker = MapPicker::of(workspace_).asker();
    const bool asking = std::ranges::count(buttons_, asker) > 0;
    for (const DirectiveType type : enum_values<DirectiveType>) {
        QToolButton* button = buttons_[index_of(type)];
        button->setChecked(asking ? button == asker : present_ == type);
    }
}

void OrderBar::order(DirectiveType type) {
    MapPicker& picker = MapPicker::of(workspace_);
    const QToolButton* button = buttons_[index_of(type)];
    Directive directive = ordered_;
    directive.type = type;
    if (picker.asker() == button) {
        picker.cancel();
    } else if (type == DirectiveType::hold) {
        picker.cancel();
        give(directive);
    } else {
        picker.ask(*button, {tr("%1: click the place.").arg(button->text()),
                             [this, directive](const MapPick& pick) {
                                 Directive placed = directive;
                                 placed.at = pick.tiles.front();
                                 return give(placed);
                             }});
    }
    showButtons();
}

Result<> OrderBar::give(const std::optional<Directive>& directive) const {
    std::optional<Directive> given = directive;
    Edits edits;
    for (const Directive& old : workspace_.state().story.directives) {
        const Directive rest = leftOf(old, ordered_);
        if (rest == old) continue;
        if (!rest.units.empty() || rest.camp) {
            edits.emplace_back(edit::PutDirective{rest});
        } else if (given && !given->id) {
            given->id = old.id;
            given->radius = old.radius;
        } else {
            edits.emplace_back(edit::RemoveFromStory{.directive = old.id});
        }
    }
    if (!given) return workspace_.apply(tr("Withdraw orders"), edits);
    edits.emplace_back(edit::PutDirective{*given});
    return workspace_.apply(tr("Order: %1").arg(titled(key_of(given->type))), edits);
}

Directive directiveForSelection(const Workspace& workspace) {
    const Selection& selection = workspace.selection();
    Directive directive{.player = selection.player() ? selection.player() : barbarians};
    for (const Unit& unit : workspace.state().units) {
        if (!std::ranges::binary_search(selection.tiles(), unit.at)) continue;
        if (directive.units.empty()) directive.player = unit.owner;
        if (unit.owner == directive.player) directive.units.push_back(unit.id);
    }
    const Directive raiders = forSelectedCamp(workspace);
    return directive.units.empty() && raiders.camp ? raiders : directive;
}

QString meaningOf(DirectiveType type) {
    switch (type) {
        case DirectiveType::defend:
            return QObject::tr("They keep within the radius of the tile, and fight whoever comes.");
        case DirectiveType::attack:
            return QObject::tr(
                "They march to the tile and take what is there, or sack it if they are barbarians. "
                "The AI declares war if it must and may.");
        case DirectiveType::raid:
            return QObject::tr("They pillage and seize civilians within the radius of the tile.");
        case DirectiveType::go: return QObject::tr("They walk to the tile.");
        case DirectiveType::hold: break;
    }
    return QObject::tr("They stay where they stand, and fight only from there.");
}

}  // namespace hexmarch
