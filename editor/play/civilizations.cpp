#include "editor/play/civilizations.h"

#include <QPainter>

#include "editor/kit/entry_icons.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"

namespace hexmarch::play {
namespace {

template <class Table>
void listUniques(QStringList& said, const Ruleset& rules, const Table& table,
                 CivilizationId owner) {
    for (const auto id : table.ids()) {
        if (table[id].unique_to != owner) continue;
        QString name = qs(table[id].name);
        if (const auto usual = table[id].replaces)
            name += QWidget::tr(", for the %1").arg(qs(table[usual].name));
        said << name + ": " + lines(facts_of(rules, id)).replace('\n', "; ");
    }
}

}  // namespace

QIcon emblemIcon(const Civilization& civilization) {
    const QColor color(qs(civilization.color));
    if (!civilization.emblem) return colorIcon(color);
    constexpr int side = 48;
    constexpr int rim = 7;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(pixmap.rect());
    paintIcon(painter, hexmarch::iconName(civilization.emblem),
              pixmap.rect().adjusted(rim, rim, -rim, -rim), QColor(qs(civilization.second_color)));
    painter.end();
    QIcon made(pixmap);
    made.addPixmap(pixmap, QIcon::Selected);  // Otherwise Qt would tint it when selected.
    return made;
}

QString civilizationText(const Ruleset& rules, CivilizationId id) {
    QStringList said;
    if (const TraitId trait = rules[id].trait) said << lines(facts_of(rules, rules[trait].effects));
    listUniques(said, rules, rules.units, id);
    listUniques(said, rules, rules.buildings, id);
    listUniques(said, rules, rules.improvements, id);
    return said.join('\n');
}

}  // namespace hexmarch::play
