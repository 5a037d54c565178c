#include "editor/seat/pane.h"

#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QToolButton>

#include "core/base/text.h"

namespace hexmarch::play {
namespace {

constexpr int popup_width = 400;

std::vector<Figure> termFigures(const std::vector<DiffusionTerm>& terms) {
    std::vector<Figure> figures;
    figures.reserve(terms.size());
    for (const auto& [label, value] : terms) figures.push_back({qs(label), qs(value)});
    return figures;
}

int linesIn(const std::vector<Figure>& figures) {
    int count = 0;
    for (const Figure& figure : figures) count += 1 + linesIn(figure.rows);
    return count;
}

}  // namespace

Pane::Pane(Helm& helm, const QString& name, Form form, Fill fill)
    : form_(form), fill_(std::move(fill)) {
    setObjectName(name);
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    if (form != Form::page) setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    if (form == Form::head) setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Pane::rebuild);
    connect(&helm, &Helm::changed, this, &Pane::invalidate);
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
        // One of its buttons may still be waiting for a dialog.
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
    setFixedHeight(layout.count() == 0 ? 0 : height);
}

QToolButton* toolButton(const QString& name, const QString& icon_name, const QString& text,
                        const QString& tip, Deed deed) {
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
    QObject::connect(button, &QToolButton::clicked, button, std::move(deed));
    return button;
}

QPushButton* pushButton(const QString& name, const QString& icon_name, const QString& text,
                        Deed deed) {
    auto* button = new QPushButton(icon(icon_name), plainCaption(text));
    button->setObjectName(name);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, std::move(deed));
    return button;
}

QToolButton* adviceSwitch(Helm& helm) {
    QToolButton* button = toolButton("advice", "advice", Helm::tr("Advice"),
                                     Helm::tr("Show what the AI would choose here, and why"),
                                     [&helm] { helm.setAdvising(!helm.advising()); });
    button->setCheckable(true);
    button->setChecked(helm.advising());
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

Card* orderCard(Helm& helm, Face face, const Order& order) {
    const Result<Plan> plan = helm.view().check(order);
    if (!plan && face.mood == Mood::plain) {
        face.mood = Mood::locked;
        face.tip = helm.words(plan.error().cause);
    }
    if (!plan) return new Card(std::move(face));
    return new Card(std::move(face), [&helm, order] { helm.give(order); });
}

Card* objectiveCard(Helm& helm, const ObjectiveLine& objective) {
    constexpr std::array moods{Mood::plain, Mood::done, Mood::alert};
    const Face face{.name = "objective",
                    .icon = icon("objective"),
                    .title = sentence(objective.text),
                    .corner = objective.status != ObjectiveStatus::open
                                  ? titled(key_of(objective.status))
                              : objective.optional ? Helm::tr("optional")
                                                   : QString(),
                    .detail = sentence(objective.progress),
                    .mood = moods[index_of(objective.status)]};
    if (objective.places.empty()) return new Card(face);
    return new Card(face, [&helm, place = objective.places.front()] {
        helm.show(Screen::map);
        helm.lookAt(place);
    });
}

Card* withHelp(Helm& helm, Card* card, const std::string& article) {
    const QString hint = Helm::tr("Right-click to look it up");
    card->setToolTip(
        plainTip(card->face().tip.isEmpty() ? hint : card->face().tip + "\n\n" + hint));
    card->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(card, &QWidget::customContextMenuRequested, &helm,
                     [&helm, article] { helm.showHelp(qs(article)); });
    return card;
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

Figure headline(const Breakdown& breakdown) {
    Figure figure = figureOf(breakdown);
    figure.open = figure.strong = true;
    return figure;
}

std::vector<Figure> researchFigures(const Helm& helm, TechId tech) {
    const SeatView& view = helm.view();
    const Diffusion diffusion = view.diffusion(tech);
    Figure bonus{.label = Helm::tr("Diffusion bonus on %1").arg(helm.name(tech)),
                 .value = signedText(diffusion.bonus) + '%',
                 .open = true,
                 .strong = true};
    for (const DiffusionSource& source : diffusion.teams) {
        if (!source.met) {
            std::ranges::move(termFigures(source.terms), std::back_inserter(bonus.rows));
            continue;
        }
        bonus.rows.push_back({.label = helm.name(source.team),
                              .value = qs(source.score_text()),
                              .rows = termFigures(source.terms),
                              .open = true,
                              .color = colorOf(view.board(), source.team)});
    }
    std::ranges::move(termFigures(diffusion.steps), std::back_inserter(bonus.rows));
    return {headline(view.research_figure(tech)), bonus};
}

QString iconName(const Effects& effects, const QString& otherwise) {
    if (effects.empty()) return otherwise;
    const Stat stat = effects.front().stat;
    if (stat <= Stat::tile_faith) {
        return qs(key_of(enum_values<Yield>[index_of(stat) % enum_values<Yield>.size()]));
    }
    switch (stat) {
        case Stat::growth:
        case Stat::food_kept: return "food";
        case Stat::build_speed: return "production";
        case Stat::city_attack:
        case Stat::city_strength: return "fortify";
        case Stat::strength: return "strength";
        case Stat::experience:
        case Stat::new_unit_experience: return "promote";
        case Stat::upgrade_cost: return "upgrade";
        case Stat::free_units: return "people";
        case Stat::happiness:
        case Stat::citizen_unhappiness: return "happiness";
        default: return otherwise;
    }
}

QString iconName(const Ruleset& rules, Item item) {
    if (item.unit) {
        const QString own = "unit-" + qs(rules[item.unit].key);
        return icon(own).isNull() ? "unit" : own;
    }
    const Building& building = rules[item.building];
    if (building.wins) return "victory";
    if (building.wonder) return "wonder";
    return iconName(building.effects, "building");
}

QString titled(std::string_view key) {
    return qs(humanize(key));
}

QString turnsText(std::optional<int> turns) {
    return turns ? qs(counted(*turns, "turn")) : Helm::tr("never");
}

QString signedText(std::int64_t number) {
    return (number < 0 ? "−" : "+") + QString::number(std::abs(number));
}

QString lines(const Facts& facts) {
    return qs(fmt::format("{}", fmt::join(facts, "\n")));
}

std::vector<Chip> chipsOf(const Yields& yields) {
    std::vector<Chip> chips;
    for (const Yield yield : enum_values<Yield>) {
        if (yields[yield] != 0)
            chips.push_back({qs(key_of(yield)), QString::number(yields[yield])});
    }
    return chips;
}

double share(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

}  // namespace hexmarch::play
