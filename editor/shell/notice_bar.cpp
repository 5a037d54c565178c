#include "editor/shell/notice_bar.h"

#include <QBoxLayout>
#include <QLabel>

#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/workspace/map_picker.h"

namespace hexmarch {

NoticeBar::NoticeBar(Workspace& workspace) : icon_(new QLabel), text_(makeLabel()) {
    text_->setObjectName("notice");
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFixedHeight(2 * fontMetrics().height() + 6);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 2);
    layout->addWidget(icon_);
    layout->addWidget(text_, 1);

    const MapPicker& picker = MapPicker::of(workspace);
    const auto clear = [this, &picker] {
        picker.asker() ? say({"eyedropper", colors::accent, picker.prompt()}) : setHint(hint_);
    };
    connect(&picker, &MapPicker::questionChanged, this, clear);
    connect(&workspace, &Workspace::stateChanged, this, clear);
    connect(&workspace.viewOptions(), &ViewOptions::changed, this, clear);
    connect(&workspace.notices(), &Notices::told, this, [this](Notice kind, const QString& text) {
        switch (kind) {
            case Notice::done: return say({"done", colors::text, text});
            case Notice::news: return say({"history", colors::text, text});
            case Notice::removal: return say({"warning", colors::accent, text});
            case Notice::refusal: return say({"error", colors::danger, text});
        }
    });
}

void NoticeBar::setHint(const QString& hint) {
    hint_ = hint;
    say({"hint", colors::dim, hint_});
}

void NoticeBar::foresee(const QString& words, bool refused) {
    if (words.isEmpty()) return display(said_);
    display(refused ? Line{"error", colors::danger, words}
                    : Line{"warning", colors::accent, words});
}

void NoticeBar::say(const Line& line) {
    said_ = line;
    display(said_);
}

void NoticeBar::display(const Line& line) {
    const auto& [icon_name, color, text] = line;
    if (text == text_->text()) return;
    icon_->setPixmap(icon(icon_name).pixmap({18, 18}, devicePixelRatioF()));
    text_->setStyleSheet("QLabel { color: " + color.name() + "; }");
    text_->setText(text);
    text_->setToolTip(plainTip(text));
}

}  // namespace hexmarch
