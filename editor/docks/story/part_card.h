#pragma once

#include <functional>

#include <QFrame>

#include "editor/docks/story/part_list.h"

class QLabel;
class QToolButton;

namespace hexmarch {

class Form;

enum class CardCommand : std::uint8_t { raise, lower, copy, remove };

/// The frame around one condition, action or option. It folds up to a line of words.
class PartCard : public QFrame {
public:
    struct Heading {
        QString title;
        QString words;  ///< Shown while it is folded.
        QString lack;   ///< What the part needs before it works, if anything.
        bool first = false;
        bool last = false;
    };

    /// The card's object name is the part's kind.
    PartCard(const QString& kind, Form* form, const std::function<void(CardCommand)>& command);

    void display(const Heading& heading);
    Form& form() const { return *form_; }

    /// Adds a list under the form.
    template <class Part>
    void addList(PartList<Part>* list) {
        std::get<PartList<Part>*>(lists_) = list;
        addToBody(list);
    }
    /// Null if it has none of that sort.
    template <class Part>
    PartList<Part>* list() const {
        return std::get<PartList<Part>*>(lists_);
    }

private:
    void addToBody(QWidget* widget);

    Form* form_;
    QLabel* title_;
    QLabel* words_;
    QLabel* lack_;
    QToolButton* raise_;
    QToolButton* lower_;
    QWidget* body_;
    std::tuple<PartList<StoryCondition>*, PartList<StoryAction>*, PartList<ChoiceOption>*> lists_;
};

}  // namespace hexmarch
