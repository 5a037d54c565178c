#include "editor/scene/badges.h"

#include <QFile>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

#include "core/model/naming.h"
#include "core/sim/production.h"

namespace hexmarch::scene {
namespace {

constexpr QColor night(0x14, 0x18, 0x20);
constexpr QColor paper(0xf6, 0xf3, 0xea);
constexpr QColor blood(0xff, 0x3b, 0x2e);
constexpr QColor gold(0xff, 0xd5, 0x4a);
constexpr QColor food_green(0x8c, 0xd9, 0x4f);
constexpr QColor work_orange(0xf5, 0xa0, 0x3c);

/// Below this size an icon is a smudge, and only the shape is drawn.
constexpr int smallest_icon = 14;

QString icon_path(const QString& name) {
    return ":/map/icons/map/" + name + ".svg";
}

/// In one colour, or in its own if `color` is not valid.
void draw_icon(QPainter& painter, const QString& name, QRectF box, QColor color = {}) {
    QFile file(icon_path(name));
    if (!file.open(QFile::ReadOnly)) return;
    QByteArray svg = file.readAll();
    if (color.isValid()) svg.replace("\"#fff\"", '"' + color.name().toLatin1() + '"');
    QSvgRenderer(svg).render(&painter, box);
}

QString unit_icon(const UnitType& type) {
    QString own = "unit-" + QString::fromStdString(type.key);
    if (QFile::exists(icon_path(own))) return own;
    if (type.sails) return type.civilian() ? "unit-work_boat" : "unit-trireme";
    switch (type.unit_class) {
        case UnitClass::civilian:
            return type.can(Ability::improve) ? "unit-worker" : "unit-settler";
        case UnitClass::recon: return "unit-scout";
        case UnitClass::ranged: return "unit-archer";
        case UnitClass::mounted: return "unit-horseman";
        case UnitClass::siege: return "unit-catapult";
        default: return "unit-swordsman";
    }
}

QColor ink_on(QColor color) {
    return 0.3 * color.redF() + 0.59 * color.greenF() + 0.11 * color.blueF() > 0.58 ? night : paper;
}

QFont bold(int size) {
    QFont font;
    font.setPixelSize(size);
    font.setBold(true);
    return font;
}

/// One line, of a length that cannot cover the map.
QString fitted(const QString& text, const QFont& font, int width) {
    return QFontMetrics(font).elidedText(text.simplified(), Qt::ElideRight, width);
}

qreal width_of(const QString& text, const QFont& font) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text));
}

void write(QPainter& painter, QRectF box, const QString& text, const QFont& font, QColor color) {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

QRectF inset(QRectF box, qreal by) {
    return box.adjusted(by, by, -by, -by);
}

QPainterPath disc(QRectF box) {
    QPainterPath path;
    path.addEllipse(box);
    return path;
}

QPainterPath rounded(QRectF box, qreal radius) {
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

QPainterPath flag_shape(QRectF box, bool barbarian, bool civilian) {
    if (civilian) return disc(box);
    QPainterPath path;
    if (barbarian) {
        path.addPolygon(QPolygonF({{0.5, -0.04}, {1.04, 0.5}, {0.5, 1.04}, {-0.04, 0.5}}));
    } else {
        path.moveTo(0.04, 0.02);
        path.lineTo(0.96, 0.02);
        path.cubicTo(1, 0.6, 0.9, 0.85, 0.5, 1.03);
        path.cubicTo(0.1, 0.85, 0, 0.6, 0.04, 0.02);
    }
    path.closeSubpath();
    return QTransform(box.width(), 0, 0, box.height(), box.x(), box.y()).map(path);
}

/// A shape with a light edge inside a dark one, which shows on any ground.
void emboss(QPainter& painter, const QPainterPath& shape, QColor fill, QColor edge, qreal width) {
    painter.strokePath(shape, QPen(QColor(8, 10, 14, 210), width + 1.8, Qt::SolidLine, Qt::RoundCap,
                                   Qt::RoundJoin));
    painter.fillPath(shape, fill);
    painter.strokePath(shape, QPen(edge, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void bar(QPainter& painter, QRectF box, int percent, QColor color) {
    painter.fillRect(box, QColor(0x3a, 0x40, 0x4c));
    box.setWidth(box.width() * std::clamp(percent, 0, 100) / 100);
    painter.fillRect(box, color);
}

void health_bar(QPainter& painter, QRectF box, int percent) {
    painter.fillRect(box, night);
    bar(painter, inset(box, 1), std::max(percent, 6),
        percent > 66   ? food_green
        : percent > 33 ? gold
                       : blood);
}

}  // namespace

void Badges::set_pixel_ratio(qreal ratio) {
    if (std::exchange(ratio_, ratio) != ratio) images_.clear();
}

QImage Badges::kept(const QString& key, const std::function<QSizeF()>& size,
                    const std::function<void(QPainter&, QRectF)>& paint) {
    if (const QImage* image = images_.object(key)) return *image;
    const QSizeF box = size();
    QImage image((box * ratio_).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio_);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter, QRectF({}, box));
    }
    images_.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

QImage Badges::flag(const GameState& state, const Unit& unit, int size) {
    const UnitType& type = (*state.rules)[unit.type];
    const bool barbarian = unit.owner == barbarians;
    const bool detailed = size >= smallest_icon;
    const QColor color = barbarian ? night : QColor(color_of(state, unit.owner));
    // Small flags crowd together, so they show only health that is not full.
    const bool gauged = detailed && (unit.hp < unit_health || size >= 24);
    const int health = gauged ? 100 * unit.hp / unit_health : -4;
    const bool dug_in = detailed && unit.stance == Stance::fortified;
    const QString key =
        QString::asprintf("flag %s %d %d %x %d %d %d %d", type.key.c_str(), int(type.unit_class),
                          barbarian, color.rgb(), size, health / 4, dug_in, type.sails);
    return kept(
        key, [&] { return QSizeF(size + 2, size + (detailed ? 6 : 2)); },
        [&](QPainter& painter, QRectF all) {
            const QRectF box = inset({1, 1, qreal(size), qreal(size)}, detailed ? 1.5 : 0.6);
            emboss(painter, flag_shape(box, barbarian, type.civilian()),
                   barbarian && !detailed ? blood : color,
                   barbarian  ? blood
                   : detailed ? paper
                              : color,
                   detailed ? (barbarian ? 2 : 1.2) : 0.1);
            if (!detailed) return;
            const bool diamond = barbarian && !type.civilian();
            const qreal lift = type.civilian() || diamond ? 0 : -0.04 * size;
            draw_icon(painter, unit_icon(type),
                      inset(box, size * (diamond ? 0.19 : 0.13)).translated(0, lift),
                      ink_on(color));
            if (gauged)
                health_bar(painter, {2, all.bottom() - 5, all.width() - 4, 5}, health / 4 * 4);
            if (!dug_in) return;
            const QRectF corner(0, size * 0.55, size * 0.42, size * 0.42);
            painter.fillPath(rounded(corner, 2), night);
            draw_icon(painter, "fortified", inset(corner, 1), paper);
        });
}

QImage Badges::banner(const GameState& state, const City& city, bool full) {
    const QColor color(color_of(state, city.owner));
    const QString name = QString::fromStdString(name_of(state, city));
    const bool capital = city.capital_of == city.owner;
    const int health = 100 * city.hp / city_health;
    const QString item =
        full && !city.queue.empty()
            ? (city.queue[0].unit ? unit_icon((*state.rules)[city.queue[0].unit]) : "building")
            : QString();
    const int grown = full ? 100 * std::int64_t{city.food} /
                                 std::max(1, int(state.rules->costs.growth[city.size - 1]))
                           : 0;
    const int built = item.isEmpty() ? 0
                                     : 100 * std::int64_t{value_at(city.progress, city.queue[0])} /
                                           std::max(1, item_cost(*state.rules, city.queue[0]));
    const QString key = QString::asprintf("city %x %d %d %d %d %d %d ", color.rgb(), city.size,
                                          capital, full, health, grown, built) +
                        item + ' ' + name;

    const qreal height = full ? 22 : 16;
    const auto font = [&] { return bold(full ? 12 : 10); };
    const auto text = [&] { return fitted(name, font(), full ? 130 : 90); };
    const qreal star = capital ? height * 0.6 : 0;
    const qreal tail = item.isEmpty() ? 0 : height - 2;
    return kept(
        key,
        [&] {
            return QSizeF(height + star + width_of(text(), font()) + tail + 16,
                          height + (health < 100 ? 9 : 4));
        },
        [&](QPainter& painter, QRectF all) {
            const QRectF box(2, 2, all.width() - 4, height);
            emboss(painter, rounded(box, height / 2), QColor(0x14, 0x18, 0x20, 235), color, 1.5);
            const QRectF head(box.topLeft(), QSizeF(height, height));
            painter.fillPath(disc(head), color);
            write(painter, head, QString::number(city.size),
                  bold(city.size > 99 ? 8
                       : full         ? 12
                                      : 9),
                  ink_on(color));
            if (capital)
                draw_icon(painter, "capital",
                          {head.right() + 2, box.center().y() - star / 2, star, star}, gold);
            const QRectF middle = box.adjusted(height + star + 4, 0, -tail - 8, 0);
            write(painter, middle.translated(0, full ? -2 : 0), text(), font(), paper);
            if (full) {
                const QRectF left(middle.left(), box.bottom() - 5, middle.width() / 2 - 1, 2);
                bar(painter, left, grown, food_green);
                bar(painter, left.translated(left.width() + 2, 0), built, work_orange);
            }
            if (tail > 0)
                draw_icon(painter, item,
                          {box.right() - tail - 1, box.top() + 3, tail - 4, tail - 4}, work_orange);
            if (health < 100)
                health_bar(painter, {10, all.bottom() - 6, all.width() - 20, 6}, health);
        });
}

QImage Badges::city_dot(const GameState& state, const City& city, int size) {
    const QColor color(color_of(state, city.owner));
    const int number = size >= smallest_icon ? city.size : 0;
    return kept(
        QString::asprintf("dot %x %d %d", color.rgb(), size, number),
        [&] { return QSizeF(size + 2, size + 2); },
        [&](QPainter& painter, QRectF all) {
            emboss(painter, rounded(inset(all, 1.8), size / 6.0), color, paper, 1.2);
            if (number > 0)
                write(painter, all, QString::number(number), bold(size / 2 + 1), ink_on(color));
        });
}

QImage Badges::resource(const Resource& resource, int size) {
    const QString icon = "resource-" + QString::fromStdString(resource.key);
    return kept(
        QString::asprintf("%d %d %s ", size, int(resource.kind), resource.name.c_str()) + icon,
        [&] { return QSizeF(size + 2, size + 2); },
        [&](QPainter& painter, QRectF all) {
            constexpr std::array edges{QColor(0x9d, 0xb0, 0x98), gold, QColor(0x6c, 0xb8, 0xff)};
            const QRectF box = inset(all, 1.8);
            const bool strategic = resource.kind == ResourceKind::strategic;
            emboss(painter, strategic ? rounded(box, size / 5.0) : disc(box),
                   QColor(0x25, 0x2b, 0x36), edges[index_of(resource.kind)],
                   resource.kind == ResourceKind::bonus ? 0.6 : 1.1);
            if (QFile::exists(icon_path(icon)))
                return draw_icon(painter, icon, inset(box, size * 0.09));
            write(painter, box, QString::fromStdString(resource.name).left(2), bold(size / 2 - 1),
                  paper);
        });
}

QImage Badges::token(const QString& icon, QColor color, int size) {
    return kept(
        QString::asprintf("token %x %d ", color.rgb(), size) + icon,
        [&] { return QSizeF(size + 2, size + 2); },
        [&](QPainter& painter, QRectF all) {
            emboss(painter, disc(inset(all, 1.5)), color, ink_on(color), 0.8);
            draw_icon(painter, icon, inset(all, 1.5 + size * 0.12), ink_on(color));
        });
}

QImage Badges::improvement(const Improvement& improvement, int size) {
    const QString own = "improvement-" + QString::fromStdString(improvement.key);
    return token(QFile::exists(icon_path(own)) ? own : "building", QColor(0x6b, 0x52, 0x36), size);
}

QImage Badges::yields(const Yields& yields) {
    static constexpr std::array<std::pair<const char*, QColor>, 6> looks{
        {{"yield-food", food_green},
         {"yield-production", work_orange},
         {"yield-gold", gold},
         {"yield-science", QColor(0x6c, 0xc4, 0xff)},
         {"yield-culture", QColor(0xdf, 0x8c, 0xf5)},
         {"yield-faith", paper}}};
    constexpr int cell = 22;
    QString key = "yields";
    int count = 0;
    for (const auto member : Yields::members) {
        key += ' ' + QString::number(yields.*member);
        count += yields.*member != 0 ? 1 : 0;
    }
    if (count == 0) return {};
    return kept(
        key, [&] { return QSizeF(count * cell + 4, 15); },
        [&](QPainter& painter, QRectF all) {
            painter.fillPath(rounded(all, 7), QColor(0x14, 0x18, 0x20, 200));
            qreal x = 3;
            for (std::size_t i = 0; i < looks.size(); ++i) {
                const int amount = yields.*Yields::members[i];
                if (amount == 0) continue;
                draw_icon(painter, looks[i].first, {x, 2, 11, 11}, looks[i].second);
                write(painter, {x + 11, 0, 9, 15}, QString::number(amount), bold(10),
                      looks[i].second);
                x += cell;
            }
        });
}

QImage Badges::caption(const QString& text, QColor color, int font_size) {
    const auto line = [&] { return fitted(text, bold(font_size), 110); };
    return kept(
        QString::asprintf("caption %x %d ", color.rgb(), font_size) + text,
        [&] { return QSizeF(width_of(line(), bold(font_size)) + 6, font_size + 6); },
        [&](QPainter& painter, QRectF all) {
            QPainterPath letters;
            letters.addText(3, all.height() / 2 + font_size * 0.36, bold(font_size), line());
            painter.strokePath(letters, QPen(night, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.fillPath(letters, color);
        });
}

QImage Badges::plate(const QString& text, QColor edge) {
    const auto line = [&] { return fitted(text, bold(12), 320); };
    return kept(
        QString::asprintf("plate %x ", edge.rgb()) + text,
        [&] { return QSizeF(width_of(line(), bold(12)) + 18, 24); },
        [&](QPainter& painter, QRectF all) {
            emboss(painter, rounded(inset(all, 2), 4), night, edge, 1.2);
            write(painter, all, line(), bold(12), paper);
        });
}

}  // namespace hexmarch::scene
