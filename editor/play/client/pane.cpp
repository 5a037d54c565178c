#include "editor/play/client/pane.h"

#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

#include "core/text/ending_words.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/story_parts.h"

namespace hexmarch::play {
namespace {

constexpr int tallest_strip = 280;

}  // namespace

Pane::Pane(PlayController& controller, const QString& name, Form form, Fill fill)
    : form_(form), fill_(std::move(fill)) {
    setObjectName(name);
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    if (form == Form::bar || form == Form::head) setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    if (form == Form::head || form == Form::strip)
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Pane::rebuild);
    connect(&controller, &PlayController::changed, this, &Pane::invalidate);
}

void Pane::invalidate() {
    stale_ = true;
    timer_.start(0);
}

void Pane::showEvent(QShowEvent* event) {
    rebuild();
    QScrollArea::showEvent(event);
}

void Pane::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fitHeight();
}

void Pane::rebuild() {
    if (!isVisible() || !std::exchange(stale_, false)) return;
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    if (QWidget* old = takeWidget()) {
        // Delete it later, since one of its buttons may still be waiting for a dialog to close.
        old->setParent(this);
        old->deleteLater();
    }
    auto* contents = new QWidget;
    auto* layout = new QBoxLayout(
        form_ == Form::bar ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, contents);
    layout->setSpacing(5);
    layout->setContentsMargins(8, form_ == Form::bar ? 3 : 6, 8, form_ == Form::bar ? 3 : 6);
    fill_(*layout);
    setWidget(contents);
    contents->setAutoFillBackground(false);
    fitHeight();
    horizontalScrollBar()->setValue(scrolled.x());
    verticalScrollBar()->setValue(scrolled.y());
}

void Pane::fitHeight() {
    if (form_ == Form::page || !widget()) return;
    const QLayout& layout = *widget()->layout();
    const int height = layout.hasHeightForWidth() ? layout.totalHeightForWidth(width())
                                                  : layout.totalSizeHint().height();
    const int most = form_ == Form::strip ? tallest_strip : height;
    setFixedHeight(layout.count() == 0 ? 0 : std::min(height, most));
}

QToolButton* toolButton(const QString& name, const QString& icon_name, const QString& text,
                        const QString& tip, Callback callback) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(icon_name));
    button->setIconSize({18, 18});
    button->setText(plainCaption(text));
    button->setToolTip(plainTip(tip));
    if (text.isEmpty()) button->setAccessibleName(tip);
    button->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly
                                              : Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, button, std::move(callback));
    return button;
}

QPushButton* pushButton(const QString& name, const QString& icon_name, const QString& text,
                        Callback callback) {
    auto* button = new QPushButton(icon(icon_name), plainCaption(text));
    button->setObjectName(name);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, std::move(callback));
    return button;
}

QToolButton* adviceSwitch(PlayController& controller) {
    QToolButton* button =
        toolButton("advice", "advice", PlayController::tr("Advice"),
                   PlayController::tr("Show what the AI would choose here, and why"),
                   [&controller] { controller.setAdvising(!controller.advising()); });
    button->setCheckable(true);
    button->setChecked(controller.advising());
    button->setProperty("framed", true);
    return button;
}

QLabel* titleLabel(const QString& text, int points) {
    QLabel* label = makeLabel(text, Tone::heading);
    QFont font("DejaVu Serif", points);
    font.setStyleHint(QFont::Serif);
    label->setFont(font);
    label->setWordWrap(false);
    label->setMinimumWidth(1);
    return label;
}

void addHeading(QBoxLayout& layout, const QString& text) {
    if (layout.count() > 0) layout.addSpacing(5);
    layout.addWidget(makeLabel(text, Tone::heading));
}

QBoxLayout& addCrosswise(QBoxLayout& layout, int stretch) {
    const bool across = layout.direction() == QBoxLayout::LeftToRight;
    auto* inner = new QBoxLayout(across ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    inner->setSpacing(5);
    layout.addLayout(inner, stretch);
    return *inner;
}

void giveIfSure(PlayController& controller, const Order& order, const QString& verb,
                const QString& question) {
    QMessageBox box(QMessageBox::NoIcon, verb, question, QMessageBox::Cancel,
                    QApplication::activeWindow());
    box.setTextFormat(Qt::PlainText);
    const QPushButton* sure = box.addButton(verb, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == sure) controller.give(order);
}

QPushButton* orderButton(PlayController& controller, const QString& name, const QString& icon_name,
                         const QString& text, const Order& order, const QString& tip,
                         const QString& question) {
    QPushButton* button = pushButton(name, icon_name, text, [&controller, order, text, question] {
        if (!question.isEmpty()) return giveIfSure(controller, order, text, question);
        controller.give(order);
    });
    const Allowed<Plan> plan = controller.view().check(order);
    button->setEnabled(plan.has_value());
    button->setToolTip(plainTip(plan ? tip : controller.words(plan.error())));
    return button;
}

Card* orderCard(PlayController& controller, Face face, const Order& order) {
    const Allowed<Plan> plan = controller.view().check(order);
    if (!plan && face.mood == Mood::plain) {
        face.mood = Mood::locked;
        face.tip = controller.words(plan.error());
    }
    if (!plan) return new Card(std::move(face));
    return new Card(std::move(face), [&controller, order] { controller.give(order); });
}

Card* objectiveCard(PlayController& controller, const ObjectiveLine& objective) {
    constexpr std::array moods{Mood::plain, Mood::done, Mood::alert};
    QStringList notes{sentence(objective.progress), qs(objective.danger)};
    notes.removeAll({});
    const Face face{.name = "objective",
                    .icon = icon("objective"),
                    .title = qs(objective.text),
                    .corner = objective.status != ObjectiveStatus::open
                                  ? titled(key_of(objective.status))
                              : objective.optional ? PlayController::tr("optional")
                                                   : QString(),
                    .detail = notes.join('\n'),
                    .mood = moods[index_of(objective.status)]};
    if (objective.places.empty()) return new Card(face);
    return new Card(face, [&controller, place = objective.places.front()] {
        controller.show(Screen::map);
        controller.lookAt(place);
    });
}

void addObjectives(PlayController& controller, QBoxLayout& column) {
    const SeatState& known = controller.view().state();
    if (known.objectives.empty() && known.stakes.empty()) return;
    addHeading(column, PlayController::tr("Objectives"));
    for (const ObjectiveLine& line : known.objectives) {
        if (line.status == ObjectiveStatus::open) column.addWidget(objectiveCard(controller, line));
    }
    for (const Stake& stake : known.stakes) column.addWidget(stakeCard(stake));
    if (const std::string win = rule_victory_words(known.board); !win.empty())
        column.addWidget(stakeCard({StakeKind::win, win}));
    column.addWidget(stakeCard({StakeKind::lose, rule_defeat_words(known.board)}));
}

Card* withHelp(PlayController& controller, Card* card, const std::string& article) {
    const QString hint = PlayController::tr("Right-click to look it up");
    card->setToolTip(
        plainTip(card->face().tip.isEmpty() ? hint : card->face().tip + "\n\n" + hint));
    card->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(card, &QWidget::customContextMenuRequested, &controller,
                     [&controller, article] { controller.showHelp(qs(article)); });
    return card;
}

}  // namespace hexmarch::play
