#include "core/model/naming.h"
#include "core/sim/economy/production.h"
#include "editor/map/badge_parts.h"
#include "editor/map/badges.h"

namespace hexmarch::scene {
namespace {

/// All that a city's banner says.
struct Banner {
    QString name;
    QColor color;
    QColor ink;
    QString emblem;  ///< Shown on a capital; a star if the civilization has none.
    QString size;
    bool capital = false;
    bool full = false;
    int health = 100;
    bool gauged = false;  ///< Whether it shows the two bars, whose percentages follow.
    int grown = 0;
    int built = 0;
    QString item;
    QString growth_turns;
    QString production_turns;

    QString key() const {
        return QString::asprintf("city %x %x %d %d %d %d %d %d ", color.rgb(), ink.rgb(), capital,
                                 full, health, gauged, grown, built) +
               QStringList{size, emblem, item, growth_turns, production_turns, name}.join(' ');
    }

    qreal height() const { return full ? 22 : 16; }
    QFont font() const { return bold(full ? 12 : 10); }
    QString title() const { return fitted(name, font(), full ? 130 : 90); }
    qreal star() const { return capital ? height() * (emblem == "capital" ? 0.6 : 0.75) : 0; }
    qreal tail() const { return item.isEmpty() ? 0 : height() - 4; }
    static qreal room_for(const QString& turns) {
        return turns.isEmpty() ? 0 : width_of(turns, bold(10)) + 4;
    }
    QSizeF extent() const {
        return {height() + room_for(growth_turns) + star() + width_of(title(), font()) + tail() +
                    room_for(production_turns) + 16,
                height() + (health < 100 ? 9 : 4)};
    }

    void paint(QPainter& painter, QRectF all) const {
        const QRectF box(2, 2, all.width() - 4, height());
        emboss(painter, rounded(box, height() / 2), QColor(0x14, 0x18, 0x20, 235), color, 1.5);
        qreal x = box.left();
        const auto next = [&](qreal width) {
            return QRectF(std::exchange(x, x + width), box.top(), width, height());
        };
        const auto icon = [&](const QString& which, QRectF cell, qreal side, QColor ink) {
            paintIcon(painter, which, {cell.left(), cell.center().y() - side / 2, side, side}, ink);
        };

        const QRectF head = next(height());
        painter.fillPath(disc(head), color);
        write(painter, head, size, bold(size.size() > 2 ? 8 : full ? 12 : 9), ink);
        x += 2;
        write(painter, next(room_for(growth_turns)), growth_turns, bold(10), food_green);
        if (capital) icon(emblem, next(star()), star(), gold);
        const QRectF middle = next(width_of(title(), font()) + 5);
        write(painter, middle.translated(0, gauged ? -2 : 0), title(), font(), paper);
        if (gauged) {
            const QRectF left(middle.left() + 2, box.bottom() - 5, middle.width() / 2 - 3, 3);
            bar(painter, left, grown, food_green);
            bar(painter, left.translated(left.width() + 2, 0), built, work_orange);
        }
        if (tail() > 0) icon(item, next(tail()).translated(2, 0), tail() - 3, work_orange);
        write(painter, next(room_for(production_turns)), production_turns, bold(10), work_orange);
        if (health < 100) health_bar(painter, {10, all.bottom() - 6, all.width() - 20, 6}, health);
    }
};

int percent_of(std::int64_t part, std::int64_t whole) {
    return int(std::clamp<std::int64_t>(100 * part / std::max<std::int64_t>(1, whole), 0, 100));
}

QString turns_text(int turns) {
    return turns <= 0 ? QString(u'–') : turns > 99 ? QString("99+") : QString::number(turns);
}

void add_progress(Banner& banner, const Ruleset& rules, const City& city, const CityTurns* turns) {
    // A foreign city under fog has no known food or queue, and empty bars would be misleading.
    banner.gauged = turns || city.food > 0 || !city.queue.empty();
    banner.grown = percent_of(city.food, rules.costs.growth[city.size - 1]);
    if (turns) banner.growth_turns = turns_text(turns->growth);
    if (!item_in_hand(city)) return;
    const Item item = *item_in_hand(city);
    banner.item =
        item.unit ? iconName(rules[item.unit]) : iconName(rules[item.building].icon, "building");
    banner.built = percent_of(value_at(city.progress, item), item_cost(rules, item));
    if (turns) banner.production_turns = turns_text(turns->production);
}

}  // namespace

QImage Badges::banner(const GameState& state, const City& city, const BannerView& view) {
    Banner banner{.name = QString::fromStdString(name_of(state, city)),
                  .color = QColor(color_of(state, city.owner)),
                  .size = view.in_sight ? QString::number(city.size) : QString("?"),
                  .full = view.full};
    const CivilizationId civilization = state.players[city.owner].civilization;
    banner.ink = second_color(state, city.owner, banner.color);
    banner.emblem =
        iconName(civilization ? (*state.rules)[civilization].emblem : Icon(), "capital");
    if (view.in_sight) {
        banner.capital = city.capital_of == city.owner;
        banner.health = percent_of(city.hp, city_health);
        if (view.full) add_progress(banner, *state.rules, city, view.turns);
    }
    return kept(
        banner.key(), [&] { return banner.extent(); },
        [&](QPainter& painter, QRectF all) { banner.paint(painter, all); });
}

}  // namespace hexmarch::scene
