#include "editor/docks/form_list.h"

#include <QBoxLayout>
#include <QToolButton>

#include "editor/docks/panel.h"
#include "editor/kit/look.h"

namespace hexmarch {

FormList::FormList(QString name, std::vector<std::string> everyday, const QString& add_caption,
                   const QString& add_tip, const std::function<void()>& add)
    : name_(std::move(name)), everyday_(std::move(everyday)), column_(new QVBoxLayout(this)) {
    QToolButton* button = makeButton("add_" + name_, icon("add"), add_caption);
    button->setToolTip(add_tip);
    column_->setContentsMargins({});
    column_->addWidget(button);
    connect(button, &QToolButton::clicked, this, add);
}

void FormList::setCount(std::size_t count) {
    while (forms_.size() < count) {
        forms_.push_back(new Form(name_, everyday_));
        column_->insertWidget(column_->count() - 1, forms_.back());
    }
    for (std::size_t i = 0; i < forms_.size(); ++i) forms_[i]->setVisible(i < count);
}

}  // namespace hexmarch
