#include "editor/play/news/story_model.h"

#include <QRegularExpression>
#include <QTextDocumentFragment>

#include "core/text/markup.h"
#include "editor/kit/text.h"
#include "editor/play/client/faces.h"

namespace hexmarch::play {
namespace {

void addShowButton(PlayController& controller, Faces& buttons, Tile place) {
    if (!place) return;
    buttons.push_back(withPlace(
        controller, {.name = "show_message", .icon = "watch", .title = tr("Show")}, place));
}

}  // namespace

void StoryModel::follow() {
    const Event* due = momentDue(controller());
    if (!due) return moment_.reset();
    if (!moment_ || moment_->first != *due) moment_.emplace(*due, momentOf(controller(), *due));
}

Tale StoryModel::message() const {
    const Event* shown = controller().storyShown().message;
    if (!shown) return {};
    return taleOf({.name = "message", .title = qs(shown->title)}, shown->quote,
                  picture_of(view().board(), shown->picture));
}

Listing StoryModel::messageButtons() const {
    const Event* shown = controller().storyShown().message;
    if (!shown) return {};
    Faces buttons;
    addShowButton(controller(), buttons, shown->at);
    buttons.push_back({.name = "dismiss",
                       .title = tr("OK"),
                       .mood = Mood::main,
                       .action = [this, message = *shown] { controller().dismiss(message); }});
    return listed(buttons);
}

QString StoryModel::pointedAt() const {
    static const QRegularExpression bold("<b>(.*?)</b>");
    const Event* shown = controller().storyShown().message;
    if (!shown) return {};
    QString phrases = "|";
    for (const QRegularExpressionMatch& match : bold.globalMatch(qs(markup_html(shown->quote))))
        phrases += QTextDocumentFragment::fromHtml(match.captured(1)).toPlainText().toLower() + '|';
    return phrases;
}

const ChoiceLine* StoryModel::choice() const {
    return moment_ || controller().watching() ? nullptr : controller().storyShown().choice;
}

Tale StoryModel::card() const {
    if (moment_) return moment_->second.tale;
    if (!choice()) return {};
    const std::size_t open = view().state().choices.size();
    return taleOf({.name = "choice",
                   .icon = "event",
                   .title = qs(choice()->title),
                   .corner = !controller().mayOrder() ? tr("In your turn")
                             : open > 1               ? tr("1 of %1").arg(open)
                                                      : QString()},
                  choice()->text, picture_of(view().board(), choice()->picture));
}

Listing StoryModel::options() const {
    if (!choice()) return {};
    Faces faces;
    for (const OptionLine& option : choice()->options) {
        const int number = static_cast<int>(faces.size());
        QStringList notes{sentence(markup_plain(option.outcome)), sentence(option.needs)};
        notes.removeAll({});
        Face& face = faces.emplace_back(Face{.name = QString("option_%1").arg(number + 1),
                                             .title = qs(markup_plain(option.text)),
                                             .detail = notes.join('\n'),
                                             .mood = Mood::locked});
        if (!option.needs.empty() || !controller().mayOrder()) continue;
        face.mood = Mood::plain;
        face.action = [this, number] { controller().answer(number); };
    }
    return listed(faces);
}

Listing StoryModel::cardButtons() const {
    Faces buttons;
    if (moment_) {
        const Callback dismiss = [this, event = moment_->first] { controller().dismiss(event); };
        if (Face sequel = moment_->second.sequel; sequel.present()) {
            sequel.action = [dismiss, then = sequel.action] {
                dismiss();
                then();
            };
            buttons.push_back(sequel);
        }
        buttons.push_back(
            {.name = "carry_on", .title = tr("Carry on"), .mood = Mood::main, .action = dismiss});
    } else if (choice()) {
        const Callback put_aside = [this] { controller().putChoiceAside(); };
        addShowButton(controller(), buttons, choice()->at);
        // The card would hide the place.
        for (Face& show : buttons) {
            show.action = [put_aside, then = show.action] {
                put_aside();
                then();
            };
        }
        buttons.push_back(
            {.name = "later",
             .icon = "sleep",
             .title = tr("Later"),
             .tip = tr("Put it aside. If you end the turn without an answer, the AI gives one for "
                       "you."),
             .action = put_aside});
    }
    return listed(buttons);
}

}  // namespace hexmarch::play
