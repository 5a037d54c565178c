#include "editor/map/badges.h"

#include "core/model/naming.h"
#include "editor/map/badge_parts.h"

namespace hexmarch::scene {
namespace {

/// Below this size an icon is a smudge, and only the shape is drawn.
constexpr int smallest_icon = 14;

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

/// The icon in a flag's corner, if any.
QString stance_icon(const Unit& unit) {
    if (unit.stance == Stance::alert) return "alert";
    if (unit.stance == Stance::healing) return "healing";
    return unit.stance == Stance::fortified || unit.turns_fortified > 0 ? "fortified" : "";
}

}  // namespace

void Badges::set_pixel_ratio(qreal ratio) {
    if (std::exchange(ratio_, ratio) != ratio) images_.clear();
}

QImage Badges::kept(const QString& key, const std::function<QSizeF()>& size,
                    const std::function<void(QPainter&, QRectF)>& paint) {
    if (const QImage* image = images_.object(key)) return *image;
    const QSizeF box = size();
    QImage image = blank_image(box, ratio_);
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
    const bool barbarian = state.kind_of(unit.owner).outlaw;
    const bool detailed = size >= smallest_icon;
    const QColor color = unit.owner == barbarians ? night : QColor(color_of(state, unit.owner));
    const QColor ink = second_color(state, unit.owner, color);
    const QString icon = iconName(type);
    // Small flags crowd together, so they show only health that is not full.
    const bool gauged = detailed && (unit.hp < unit_health || size >= 24);
    const int health = gauged ? 100 * unit.hp / unit_health : -4;
    const QString stance = size >= 24 ? stance_icon(unit) : QString();
    const QString key = QString::asprintf("flag %d %d %x %x %d %d ", type.civilian(), barbarian,
                                          color.rgb(), ink.rgb(), size, health / 4) +
                        stance + ' ' + icon;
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
            paintIcon(painter, icon, inset(box, size * (diamond ? 0.19 : 0.13)).translated(0, lift),
                      ink);
            if (gauged)
                health_bar(painter, {2, all.bottom() - 5, all.width() - 4, 5}, health / 4 * 4);
            if (stance.isEmpty()) return;
            const QRectF corner(0, size * 0.55, size * 0.42, size * 0.42);
            painter.fillPath(rounded(corner, 2), night);
            paintIcon(painter, stance, inset(corner, 1),
                      unit.stance == Stance::healing ? food_green : paper);
        });
}

QImage Badges::city_dot(const GameState& state, const City& city, int size, bool in_sight) {
    const QColor color(color_of(state, city.owner));
    const int number = in_sight && size >= smallest_icon ? city.size : 0;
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
    const QString icon = iconName(resource.icon);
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
            if (paintIcon(painter, icon, inset(box, size * 0.09))) return;
            write(painter, box, QString::fromStdString(resource.name).left(2), bold(size / 2 - 1),
                  paper);
        });
}

QImage Badges::resource_pip(ResourceKind kind, int size) {
    constexpr std::array colors{QColor(0xf4, 0xf7, 0xe8), gold, QColor(0x6c, 0xd8, 0xff)};
    return pip(colors[index_of(kind)], size);
}

QImage Badges::pip(QColor color, int size) {
    return kept(
        QString::asprintf("pip %x %d", color.rgb(), size), [&] { return QSizeF(size, size); },
        [&](QPainter& painter, QRectF all) {
            painter.fillPath(disc(all), night);
            painter.fillPath(disc(inset(all, size / 5.0)), color);
        });
}

QImage Badges::token(const QString& icon, QColor color, int size) {
    return kept(
        QString::asprintf("token %x %d ", color.rgb(), size) + icon,
        [&] { return QSizeF(size + 2, size + 2); },
        [&](QPainter& painter, QRectF all) {
            emboss(painter, disc(inset(all, 1.5)), color, ink_on(color), 0.8);
            paintIcon(painter, icon, inset(all, 1.5 + size * 0.12), ink_on(color));
        });
}

QImage Badges::improvement(const Improvement& improvement, int size) {
    return token(iconName(improvement.icon, "building"),
                 improvement.ruins ? paper : QColor(0x6b, 0x52, 0x36), size);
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
                paintIcon(painter, looks[i].first, {x, 2, 11, 11}, looks[i].second);
                write(painter, {x + 11, 0, 9, 15}, QString::number(amount), bold(10),
                      looks[i].second);
                x += cell;
            }
        });
}

QImage Badges::outlined(const QString& text, QColor color, int font_size, bool italic) {
    const auto font = [&] {
        QFont face = bold(font_size);
        face.setItalic(italic);
        if (italic) face.setFamily("serif");
        return face;
    };
    const auto line = [&] { return fitted(text, font(), (italic ? 24 : 14) * font_size); };
    return kept(
        QString::asprintf("caption %x %d %d ", color.rgb(), font_size, italic) + text,
        [&] { return QSizeF(width_of(line(), font()) + 8, font_size + 8); },
        [&](QPainter& painter, QRectF all) {
            QPainterPath letters;
            letters.addText(4, all.height() / 2 + font_size * 0.36, font(), line());
            painter.strokePath(letters, round_pen(night, 3));
            painter.fillPath(letters, color);
        });
}

QImage Badges::caption(const QString& text, QColor color, int font_size) {
    return outlined(text, color, font_size, false);
}

QImage Badges::place_name(const QString& text, int font_size) {
    return outlined(text, QColor(0xff, 0xf1, 0xc9), font_size, true);
}

QImage Badges::note(const TileNote& note, int size) {
    static constexpr std::array<std::pair<const char*, QColor>, 6> looks{
        {{"", paper},
         {"citizen", food_green},
         {"citizen", QColor(0x59, 0x62, 0x70)},
         {"locked", food_green},
         {"yield-gold", gold},
         {"site", QColor(0x8f, 0xdc, 0xff)}}};
    const auto& look = looks[std::size_t(note.icon)];
    const bool iconic = note.icon != NoteIcon::none;
    if (note.text.isEmpty()) return iconic ? token(look.first, look.second, size) : QImage();
    const QFont font = bold(std::max(10, size / 2));
    const auto line = [&] { return fitted(note.text, font, 140); };
    const qreal head = iconic ? size - 4 : 0;
    return kept(
        QString::asprintf("note %d %d ", int(note.icon), size) + note.text,
        [&] { return QSizeF(head + width_of(line(), font) + 16, size + 2); },
        [&](QPainter& painter, QRectF all) {
            emboss(painter, rounded(inset(all, 2), size / 2.0 - 1), night, look.second, 1.2);
            if (iconic) paintIcon(painter, look.first, {6, 5, head - 4, head - 4}, look.second);
            write(painter, all.adjusted(head, 0, 0, 0), line(), font, paper);
        });
}

QImage Badges::glow(QColor color, int size) {
    return kept(
        QString::asprintf("glow %x %d", color.rgb(), size), [&] { return QSizeF(size, size); },
        [&](QPainter& painter, QRectF all) {
            QRadialGradient light(all.center(), size / 2.0);
            light.setColorAt(0.7, color);
            light.setColorAt(1, QColor(color.red(), color.green(), color.blue(), 0));
            painter.fillRect(all, light);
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
