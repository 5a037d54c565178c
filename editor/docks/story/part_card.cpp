#include "editor/docks/story/part_card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "editor/docks/form.h"
#include "editor/docks/story/controls/pick_button.h"
#include "editor/kit/look.h"

namespace hexmarch {

PartCard::PartCard(const QString& kind, Form* form, const std::function<void(CardCommand)>& command)
    : form_(form),
      title_(makeLabel({}, Tone::heading)),
      words_(makeLabel()),
      lack_(makeLabel({}, Tone::danger)),
      raise_(makeIconButton("raise", "up", tr("Move up"))),
      lower_(makeIconButton("lower", "down", tr("Move down"))),
      body_(new QWidget) {
    constexpr QSize small_icon{13, 13};
    setObjectName(kind);
    setProperty("card", true);
    words_->setObjectName("words");
    lack_->setObjectName("lack");
    QToolButton* fold = makeIconButton("fold", "down", tr("Fold or unfold"));
    fold->setIconSize(small_icon);

    auto* top = new QHBoxLayout;
    top->setSpacing(0);
    top->addWidget(fold);
    top->addWidget(title_, 1);
    const auto offer = [&](QToolButton* button, CardCommand which) {
        button->setIconSize(small_icon);
        top->addWidget(button);
        connect(button, &QToolButton::clicked, this, [=] { command(which); });
    };
    offer(raise_, CardCommand::raise);
    offer(lower_, CardCommand::lower);
    offer(makeIconButton("copy", "copy", tr("Duplicate")), CardCommand::copy);
    offer(makeIconButton("delete", "delete", tr("Delete")), CardCommand::remove);

    auto* inside = new QVBoxLayout(body_);
    inside->setContentsMargins({});
    inside->setSpacing(0);
    inside->addWidget(form);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(5, 1, 2, 3);
    rows->setSpacing(1);
    rows->addLayout(top);
    for (QWidget* part : std::initializer_list<QWidget*>{lack_, words_, body_})
        rows->addWidget(part);
    words_->hide();

    connect(fold, &QToolButton::clicked, this, [=, this] {
        const bool folding = words_->isHidden();
        body_->setVisible(!folding);
        words_->setVisible(folding);
        fold->setIcon(icon(folding ? "right" : "down"));
    });
}

void PartCard::display(const Heading& heading) {
    title_->setText(heading.title);
    words_->setText(heading.words);
    if (!heading.lack.isEmpty()) {
        lack_->setText(tr("Needs %1").arg(heading.lack));
        // The line keeps its room when it goes, so that the fields stay under the pointer.
        QSizePolicy policy = lack_->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        lack_->setSizePolicy(policy);
    }
    lack_->setVisible(!heading.lack.isEmpty());
    raise_->setVisible(!heading.first || !heading.last);
    lower_->setVisible(!heading.first || !heading.last);
    raise_->setEnabled(!heading.first);
    lower_->setEnabled(!heading.last);
}

void PartCard::addToBody(QWidget* widget) {
    body_->layout()->addWidget(widget);
}

}  // namespace hexmarch
