#pragma once

#include "editor/kit/figure_tree.h"
#include "editor/play/quick/field.h"

namespace hexmarch::play {

/// One line of a pop-up: an option, or a term of a number.
struct PopupLine {
    Q_GADGET
    QML_VALUE_TYPE(popupLine)
    Q_PROPERTY(hexmarch::play::Face face MEMBER face CONSTANT)
    Q_PROPERTY(int depth MEMBER depth CONSTANT)
    Q_PROPERTY(bool strong MEMBER strong CONSTANT)

public:
    Face face;
    int depth = 0;
    bool strong = false;
};

/// A question, with a form if it needs one.
struct Dialog {
    QString title;
    QString text;
    std::function<Fields()> fields;  ///< Called again after each `Prompts::refresh`.
    QString verb;                    ///< On the button that agrees.
    std::function<bool()> ready;     ///< Without it, the answer is always complete.
    Callback agreed;                 ///< Without it, there is nothing to cancel.
};

/// What pops up over Play: a dialog, and over that a list of options or the terms of a number.
/// `PromptLayer` shows it.
class Prompts : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Play's page makes it.")
    Q_PROPERTY(bool asking READ asking NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing fields READ fields NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face agreeButton READ agreeButton NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face cancelButton READ cancelButton NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing popup READ popup NOTIFY changed)
    Q_PROPERTY(bool choosing READ choosing NOTIFY changed)

public:
    void ask(Dialog dialog);
    // These two open beside the control that was pressed last.
    void explain(std::vector<Figure> figures);
    void choose(Faces options);
    /// A field that shows the option that is `Mood::chosen`, and offers them all.
    Field choiceField(Face face, const Faces& options);
    void refresh() { emit changed(); }

    bool isOpen() const { return asking() || choosing() || !figures_.empty(); }
    /// Closes the pop-up, or if there is none the dialog.
    Q_INVOKABLE void back();
    void close();

    bool asking() const { return dialog_.has_value(); }
    QString title() const { return dialog_ ? dialog_->title : QString(); }
    QString text() const { return dialog_ ? dialog_->text : QString(); }
    Listing fields() const;
    Face agreeButton();
    Face cancelButton();
    Listing popup();
    bool choosing() const { return !options_.empty(); }

signals:
    void changed();

private:
    void addLines(std::vector<PopupLine>& lines, std::vector<Figure>& figures, int depth);

    std::optional<Dialog> dialog_;
    std::vector<Figure> figures_;
    Faces options_;
};

/// The breakdown as a bold, expanded figure.
Figure headline(const Breakdown& breakdown);

}  // namespace hexmarch::play
