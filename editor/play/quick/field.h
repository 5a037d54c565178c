#pragma once

#include <QKeySequence>

#include "editor/play/quick/face.h"

namespace hexmarch::play {

struct NumberRange {
    int least = 0;
    int most = 0;
    int step = 1;
};

/// A row of a form. Its face has the name, the label, the tip, and a choice's value in its corner.
/// A locked one cannot be changed.
struct Field {
    Q_GADGET
    QML_VALUE_TYPE(field)
    Q_PROPERTY(hexmarch::play::Face face MEMBER face CONSTANT)
    Q_PROPERTY(QString control MEMBER control CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(int number MEMBER number CONSTANT)
    Q_PROPERTY(int least READ least CONSTANT)
    Q_PROPERTY(int most READ most CONSTANT)
    Q_PROPERTY(int step READ step CONSTANT)

public:
    Face face;
    QString control;  ///< The component of qml/play/forms that shows it.
    QString text;     ///< What is typed, or what follows a number.
    int number = 0;
    NumberRange range;  ///< Of the number, or of the text's length.
    std::function<void(int)> set_number;
    std::function<void(const QString&)> set_text;

    int least() const { return range.least; }
    int most() const { return range.most; }
    int step() const { return range.step; }

    // As `Face::activate`. A number is brought into its range.
    Q_INVOKABLE void setNumber(QObject* control_item, int value) const;
    Q_INVOKABLE void setText(QObject* control_item, const QString& value) const;
};

using Fields = std::vector<Field>;

/// A heading, a note or a card, among the rows of a form.
Field cardField(Face face);
Field switchField(Face face, bool on, const std::function<void(bool)>& set);
Field numberField(Face face, int value, NumberRange range, std::function<void(int)> set,
                  const QString& suffix = {});
/// The face's detail is shown while it is empty.
Field textField(Face face, const QString& value, int longest,
                std::function<void(const QString&)> set);
/// Takes the next key that is pressed after a click; Backspace gives none.
Field keyField(Face face, const QKeySequence& key, const std::function<void(QKeySequence)>& set);

}  // namespace hexmarch::play
