#include "core/model/naming.h"
#include "core/sim/economy/production.h"
#include "editor/map/badge_parts.h"
#include "editor/map/badges.h"

namespace hexmarch::scene {
namespace {

/// A sign of its religion, of trouble or of foreign rule, at the end of a banner.
struct BannerMark {
    QString icon;
    QColor color;
};

/// All that a city's banner says. A civilization's is dark and round, a city-state's pale and
/// square.
struct Banner {
    QString name;
    QColor color;
    QColor ink;
    QString emblem;  ///< Of its civilization, or of what a city-state gives. It may have none.
    bool minor = false;
    QString kind;  ///< Written under a city-state's name.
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
    QString strength;
    std::vector<BannerMark> marks;

    QString key() const {
        QStringList words{size, emblem, item, growth_turns, production_turns, strength};
        for (const BannerMark& mark : marks) words << mark.icon << mark.color.name();
        return QString::asprintf("city %x %x %d %d %d %d %d %d %d ", color.rgb(), ink.rgb(), minor,
                                 capital, full, health, gauged, grown, built) +
               (words << kind << name).join('\n');
    }

    qreal line() const { return full ? 22 : 16; }
    qreal height() const { return line() + (kind.isEmpty() ? 0 : 5); }
    QFont font() const { return bold(full ? 12 : 10); }
    static QFont small_font() { return bold(8); }
    QString title() const { return fitted(name, font(), full ? 130 : 90); }
    QString subtitle() const { return fitted(kind, small_font(), 120); }
    qreal title_width() const {
        return std::max(width_of(title(), font()), width_of(subtitle(), small_font())) + 5;
    }
    qreal crest() const { return emblem.isEmpty() ? 0 : line() - (size.size() > 1 ? 0 : 4); }
    qreal star() const { return capital ? line() * 0.6 : 0; }
    qreal tail() const { return item.isEmpty() ? 0 : line() - 4; }
    qreal shield() const { return strength.isEmpty() ? 0 : 13; }
    static qreal room_for(const QString& turns) {
        return turns.isEmpty() ? 0 : width_of(turns, bold(10)) + 4;
    }
    QSizeF extent() const {
        return {crest() + line() + room_for(growth_turns) + star() + title_width() + tail() +
                    room_for(production_turns) + shield() + room_for(strength) +
                    line() * qreal(marks.size()) + 11,
                height() + (health < 100 ? 9 : 4)};
    }

    static void paint_icon(QPainter& painter, const QString& which, QRectF cell, qreal side,
                           QColor ink) {
        paintIcon(painter, which, {cell.left(), cell.center().y() - side / 2, side, side}, ink);
    }

    void paint_head(QPainter& painter, QRectF head, qreal corner) const {
        painter.fillPath(rounded(head, corner), color);
        if (crest() > 0) paint_icon(painter, emblem, head.translated(4, 0), line() - 6, ink);
        write(painter, head.adjusted(crest(), 0, 0, 0), size,
              bold(size.size() > 2 ? 8
                   : full          ? 12
                                   : 9),
              ink);
    }

    void paint_title(QPainter& painter, QRectF middle) const {
        const qreal lift = !kind.isEmpty() ? -5 : gauged ? -2 : 0;
        write(painter, middle.translated(0, lift), title(), font(), minor ? night : paper);
        write(painter, middle.translated(0, 7), subtitle(), small_font(), QColor(0x4c, 0x48, 0x40));
        if (!gauged) return;
        const QRectF left(middle.left() + 2, middle.bottom() - 5, middle.width() / 2 - 3, 3);
        bar(painter, left, grown, food_green);
        bar(painter, left.translated(left.width() + 2, 0), built, work_orange);
    }

    void paint(QPainter& painter, QRectF all) const {
        const QRectF box(2, 2, all.width() - 4, height());
        const qreal corner = minor ? 1.5 : height() / 2;
        emboss(painter, rounded(box, corner),
               minor ? QColor(0xea, 0xe2, 0xcc) : QColor(0x14, 0x18, 0x20, 235), color, 1.5);
        qreal x = box.left();
        const auto next = [&](qreal width) {
            return QRectF(std::exchange(x, x + width), box.top(), width, height());
        };
        paint_head(painter, next(crest() + line()), corner);
        x += 2;
        write(painter, next(room_for(growth_turns)), growth_turns, bold(10), food_green);
        if (capital) paint_icon(painter, "capital", next(star()), star(), gold);
        paint_title(painter, next(title_width()));
        if (tail() > 0)
            paint_icon(painter, item, next(tail()).translated(2, 0), tail() - 3,
                       minor ? QColor(0x8a, 0x4a, 0x10) : work_orange);
        write(painter, next(room_for(production_turns)), production_turns, bold(10), work_orange);
        const QColor steel = minor ? night : paper;
        if (shield() > 0)
            paint_icon(painter, "defence", next(shield()).translated(3, 0), 10, steel);
        write(painter, next(room_for(strength)), strength, bold(10), steel);
        for (const BannerMark& mark : marks) {
            QRectF cell(0, 0, line() - 3, line() - 3);
            cell.moveCenter(next(line()).center() + QPointF(4, 0));
            painter.fillPath(disc(cell), mark.color);
            paintIcon(painter, mark.icon, inset(cell, line() / 9), ink_on(mark.color));
        }
        if (health < 100) health_bar(painter, {10, all.bottom() - 6, all.width() - 20, 6}, health);
    }
};

/// That of its founder, if that is known.
QColor religion_color(const GameState& state, const std::string& religion) {
    const auto creed = std::ranges::find(state.header.creeds, religion, &Creed::religion);
    return creed != state.header.creeds.end() && creed->founder
               ? QColor(color_of(state, creed->founder))
               : paper;
}

std::vector<BannerMark> marks_of(const GameState& state, const City& city) {
    constexpr QColor alarm(0xd8, 0x2a, 0x20);
    std::vector<BannerMark> marks;
    if (!city.religion.empty())
        marks.push_back({city.holy ? "holy" : "religion", religion_color(state, city.religion)});
    if (city.puppet) marks.push_back({"puppet", QColor(0xb8, 0xc0, 0xcc)});
    if (state.header.turn < city.resists_until) marks.push_back({"resistance", alarm});
    if (city.mood == Mood::restless) marks.push_back({"restless", gold});
    if (city.mood == Mood::unrest) marks.push_back({"unrest", alarm});
    return marks;
}

/// What a city-state gives its friends: soldiers, or else the first yield among its gifts.
QString gift_icon(const PlayerKind& kind) {
    if (kind.unit_rate > 0) return "soldiers";
    for (const Effect& effect : kind.for_friends) {
        if (effect.stat <= Stat::faith)
            return "yield-" + QString::fromStdString(std::string(key_of(effect.stat)));
    }
    return "building";
}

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
    const PlayerKind& kind = state.kind_of(city.owner);
    banner.minor = kind.minor;
    banner.emblem = kind.minor     ? gift_icon(kind)
                    : civilization ? iconName((*state.rules)[civilization].emblem)
                                   : QString();
    if (kind.minor && view.full) banner.kind = QString::fromStdString(kind.name);
    if (view.in_sight) {
        banner.capital = city.capital_of == city.owner && !kind.minor;
        banner.marks = marks_of(state, city);
        banner.health = percent_of(view.health.value_or(city.hp), city_health);
        if (view.strength > 0) banner.strength = QString::number(view.strength);
        if (view.full) add_progress(banner, *state.rules, city, kind.minor ? nullptr : view.turns);
        banner.gauged = banner.gauged && !kind.minor;
    }
    return kept(
        banner.key(), [&] { return banner.extent(); },
        [&](QPainter& painter, QRectF all) { banner.paint(painter, all); });
}

}  // namespace hexmarch::scene
