#include "editor/sandbox/term_list.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {

TermList::TermList(ShowRule show_rule) : show_rule_(std::move(show_rule)) {
    setObjectName("terms");
    (new QVBoxLayout(this))->setContentsMargins({});
}

void TermList::display(const std::vector<ScoreTerm>& terms) {
    if (terms == terms_) return;
    terms_ = terms;
    if (table_) {
        // One of its buttons may be in the middle of a click.
        table_->hide();
        table_->deleteLater();
    }
    table_ = new QWidget;
    auto* grid = new QGridLayout(table_);
    grid->setContentsMargins(0, 0, 0, 4);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(0, 1);
    const auto addFigure = [&](const QString& text, Tone tone, int row, int column) {
        QLabel* label = makeLabel(text, tone);
        label->setWordWrap(false);
        grid->addWidget(label, row, column, Qt::AlignRight | Qt::AlignTop);
    };
    std::int64_t total = 0;
    int row = 0;
    for (const ScoreTerm& term : terms) {
        total += term.amount;
        grid->addWidget(makeLabel(sentence(term.label)), row, 0);
        addFigure(qs(fmt::format("{:+}", term.amount)), Tone::normal, row, 1);
        addFigure(qs(fmt::format("= {}", total)), Tone::dim, row++, 2);
        for (const NamedWeight& weight : term.weights)
            grid->addWidget(weightButton(weight), row++, 0, 1, 3);
    }
    layout()->addWidget(table_);
}

QWidget* TermList::weightButton(const NamedWeight& weight) const {
    const QString path = qs(weight.path);
    auto* button = new QPushButton(plainCaption(path + " = " + QString::number(weight.value)));
    button->setObjectName("weight");
    button->setToolTip(plainTip(tr("Change %1 on the Rules tab").arg(path)));
    button->setCursor(Qt::PointingHandCursor);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setStyleSheet(QString("QPushButton { color: %1; background: none; border: none; "
                                  "text-align: left; padding: 0 0 0 12px; }"
                                  "QPushButton:hover, QPushButton:focus { color: %2; }")
                              .arg(colors::cool.lighter(120).name(), colors::accent.name()));
    connect(button, &QPushButton::clicked, this, [this, path] { show_rule_(path); });
    return button;
}

}  // namespace hexmarch
