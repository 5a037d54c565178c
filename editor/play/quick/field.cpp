#include "editor/play/quick/field.h"

namespace hexmarch::play {

void Field::setNumber(QObject* control_item, int value) const {
    if (!set_number || face.locked()) return;
    QMetaObject::invokeMethod(
        control_item,
        [set = set_number, within = std::clamp(value, least(), most())] { set(within); },
        Qt::QueuedConnection);
}

void Field::setText(QObject* control_item, const QString& value) const {
    if (!set_text || face.locked()) return;
    QMetaObject::invokeMethod(
        control_item, [set = set_text, value] { set(value); }, Qt::QueuedConnection);
}

Field cardField(Face face) {
    return {.face = std::move(face), .control = "CardField"};
}

Field switchField(Face face, bool on, const std::function<void(bool)>& set) {
    if (!face.locked()) face.action = [set, on] { set(!on); };
    return {.face = std::move(face), .control = "SwitchField", .number = on ? 1 : 0};
}

Field numberField(Face face, int value, NumberRange range, std::function<void(int)> set,
                  const QString& suffix) {
    range.most = std::max(range.least, range.most);
    return {.face = std::move(face),
            .control = "NumberField",
            .text = suffix,
            .number = value,
            .range = range,
            .set_number = std::move(set)};
}

Field textField(Face face, const QString& value, int longest,
                std::function<void(const QString&)> set) {
    return {.face = std::move(face),
            .control = "TextField",
            .text = value,
            .range = {.most = longest},
            .set_text = std::move(set)};
}

Field keyField(Face face, const QKeySequence& key, const std::function<void(QKeySequence)>& set) {
    return {.face = std::move(face),
            .control = "KeyField",
            .text = key.isEmpty() ? tr("None") : key.toString(QKeySequence::NativeText),
            .range = {.most = INT_MAX},
            .set_number = [set](int combined) {
                set(combined == Qt::Key_Backspace
                        ? QKeySequence()
                        : QKeySequence(QKeyCombination::fromCombined(combined)));
            }};
}

}  // namespace hexmarch::play
