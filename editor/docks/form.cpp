#include "editor/docks/form.h"

#include <QGridLayout>
#include <QLabel>
#include <QPointer>
#include <QToolButton>

#include "editor/docks/panel.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/kit/typing.h"

namespace hexmarch {
namespace {

/// A `QFormLayout` gives no height to a row that is shown again.
QGridLayout* makeRows() {
    auto* rows = new QGridLayout;
    rows->setContentsMargins({});
    rows->setVerticalSpacing(4);
    rows->setColumnStretch(1, 1);
    return rows;
}

}  // namespace

Form::Form(const QString& name, std::vector<std::string> everyday, MakeEditor make)
    : everyday_(std::move(everyday)),
      make_(std::move(make)),
      title_(makeLabel({}, Tone::heading)),
      delete_(makeButton("delete", icon("delete"), tr("Delete"))),
      refusal_(makeLabel({}, Tone::danger)),
      main_rows_(makeRows()),
      more_(makeButton("more", icon("right"), {})),
      rest_(new QWidget) {
    setObjectName(name);
    refusal_->setObjectName("refusal");
    more_->setCheckable(true);
    more_->setIconSize({12, 12});
    rest_->setLayout(makeRows());

    auto* top = new QHBoxLayout;
    top->addWidget(title_, 1);
    top->addWidget(delete_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 4);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(refusal_);
    layout->addLayout(main_rows_);
    layout->addWidget(more_);
    layout->addWidget(rest_);
    for (QWidget* part : std::initializer_list<QWidget*>{delete_, refusal_, rest_}) part->hide();

    connect(more_, &QToolButton::toggled, this, &Form::showRest);
    connect(delete_, &QToolButton::clicked, this, [this] { remove_(); });
    connect(&InputWatch::instance(), &InputWatch::aboutToAct, this, [this] { outdated_ = false; });
}

void Form::display(const QString& title, Fields fields, Change change) {
    title_->setText(title);
    title_->setVisible(!title.isEmpty());
    refusal_->hide();
    fields_ = std::move(fields);
    change_ = std::move(change);
    outdated_ = false;
    if (editors_.empty()) {
        for (const std::string& key : everyday_) {
            addRow(main_rows_, *std::ranges::find(fields_, key, &Field::key));
        }
        more_->setText(tr("%1 more").arg(fields_.size() - everyday_.size()));
        more_->setVisible(fields_.size() > everyday_.size());
    }
    displayValues();
}

void Form::setFieldVisible(const std::string& key, bool visible) {
    labels_.at(key)->setVisible(visible);
    editors_.at(key).widget->setVisible(visible);
}

void Form::offerDelete(std::function<void()> remove) {
    remove_ = std::move(remove);
    delete_->show();
}

void Form::addRow(QGridLayout* rows, const Field& field) {
    FieldEditor& editor = editors_[field.key];
    editor = make_(field, [this, key = field.key](const Value& value) { enter(key, value); });
    if (editor.widget->objectName().isEmpty()) editor.widget->setObjectName(qs(field.key));
    editor.widget->setAccessibleName(field.label);
    editor.widget->setToolTip(plainTip(field.help));

    QLabel* label = labels_[field.key] = makeLabel(field.label, Tone::dim);
    label->setToolTip(plainTip(field.help));
    const int row = rows->rowCount();
    if (field.kind == FieldKind::paragraph) {
        rows->addWidget(label, row, 0, 1, 2);
        return rows->addWidget(editor.widget, row + 1, 0, 1, 2);
    }
    label->setFixedWidth(fontMetrics().horizontalAdvance("Spare production") + 2);
    // Align the label with the first of a column of check boxes.
    if (editor.widget->sizeHint().height() > 2 * fontMetrics().height())
        label->setAlignment(Qt::AlignTop);
    rows->addWidget(label, row, 0);
    rows->addWidget(editor.widget, row, 1);
}

void Form::showRest(bool shown) {
    // Most of these fields are never opened, so their editors are created on first display.
    for (const Field& field : fields_) {
        if (!editors_.contains(field.key))
            addRow(static_cast<QGridLayout*>(rest_->layout()), field);
    }
    displayValues();
    rest_->setVisible(shown);
    more_->setIcon(icon(shown ? "down" : "right"));
}

void Form::enter(const std::string& key, const Value& value) {
    if (outdated_) return enterOnceUpToDate(key, value);
    // Take copies, since the form may be redisplayed while the change shows a dialog.
    const Field field = *std::ranges::find(fields_, key, &Field::key);
    if (value == field.value && !field.mixed) return;
    const Result<> outcome = Change(change_)(field, value);
    outdated_ = outcome.has_value();
    refusal_->setVisible(!outcome);
    if (!outcome) refusal_->setText(field.label + ": " + sentence(outcome.error()));
    // If the value was refused or normalised to the old one, the control must show the real value.
    // Update only this control, since the user may already be typing in the next.
    QMetaObject::invokeMethod(
        this, [this, key] { editors_[key].display(*std::ranges::find(fields_, key, &Field::key)); },
        Qt::QueuedConnection);
}

void Form::enterOnceUpToDate(const std::string& key, const Value& value) {
    // Not at once, since a refresh may delete the control that is sending this value.
    const auto retry = [this, key, value] {
        const QPointer<Form> alive = this;
        emit InputWatch::instance().aboutToAct();
        if (alive) enter(key, value);
    };
    QMetaObject::invokeMethod(this, retry, Qt::QueuedConnection);
}

void Form::displayValues() {
    for (const Field& field : fields_) {
        if (const auto editor = editors_.find(field.key); editor != editors_.end()) {
            editor->second.display(field);
        }
    }
}

}  // namespace hexmarch
