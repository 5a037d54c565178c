#include <QLabel>
#include <QPushButton>

#include "core/text/markup.h"
#include "editor/play/client/story_parts.h"
#include "editor/play/hud/parts.h"

namespace hexmarch::play {
namespace {

constexpr int options_width = 280;
constexpr int long_options_width = 480;

/// The second click of a double click would answer the next choice, which has taken its place.
class OptionCard : public Card {
public:
    using Card::Card;

protected:
    void mouseDoubleClickEvent(QMouseEvent*) override {}
};

Card* defeatCard(bool resigned) {
    return new Card(
        {.name = "defeat",
         .icon = icon("attack"),
         .title = PlayController::tr(resigned ? "You have resigned" : "You have been defeated"),
         .detail = resigned
                       ? PlayController::tr("The AI plays your side to the end.")
                       : PlayController::tr("The news tells how. The others play on without you."),
         .mood = Mood::alert});
}

/// A framed row in the strip.
QBoxLayout& addSheet(QBoxLayout& column, const QString& name) {
    auto* sheet = new QFrame;
    sheet->setObjectName(name);
    sheet->setProperty("story", true);
    column.addWidget(sheet);
    auto* row = new QHBoxLayout(sheet);
    row->setContentsMargins(10, 6, 8, 6);
    return *row;
}

void addShowButton(PlayController& controller, QBoxLayout& buttons, Tile at) {
    if (!at) return;
    buttons.addWidget(pushButton("show_message", "watch", PlayController::tr("Show"),
                                 [&controller, at] { controller.lookAt(at); }),
                      0, Qt::AlignTop);
}

void addMessage(PlayController& controller, QBoxLayout& column, const Event& message) {
    QBoxLayout& row = addSheet(column, "message");
    addTale(row, picture_of(controller.view().board(), message.picture), message.title,
            message.quote);
    addShowButton(controller, row, message.at);
    row.addWidget(pushButton("dismiss", "done", PlayController::tr("OK"),
                             [&controller, message] { controller.dismiss(message); }),
                  0, Qt::AlignTop);
}

Card* optionCard(PlayController& controller, const OptionLine& option, int number, int width) {
    const bool open = option.needs.empty() && controller.mayOrder();
    QStringList notes{sentence(markup_plain(option.outcome)), sentence(option.needs)};
    notes.removeAll({});
    const Face face{.name = QString("option_%1").arg(number + 1),
                    .title = qs(markup_plain(option.text)),
                    .detail = notes.join('\n'),
                    .mood = open ? Mood::plain : Mood::locked};
    auto* card = open ? new OptionCard(face, [&controller, number] { controller.answer(number); })
                      : new OptionCard(face);
    card->setFixedWidth(width);
    return card;
}

void addChoice(PlayController& controller, QBoxLayout& column, const ChoiceLine& choice) {
    QBoxLayout& row = addSheet(column, "choice");
    addTale(row, picture_of(controller.view().board(), choice.picture), choice.title, choice.text);
    QBoxLayout& options = addCrosswise(row);
    constexpr std::size_t longest_short_option = 60;
    const bool wordy = std::ranges::any_of(choice.options, [](const OptionLine& option) {
        return option.text.size() + option.outcome.size() > longest_short_option;
    });
    int number = 0;
    for (const OptionLine& option : choice.options)
        options.addWidget(
            optionCard(controller, option, number++, wordy ? long_options_width : options_width));
    options.addStretch();

    QBoxLayout& foot = addCrosswise(options);
    const std::size_t open = controller.view().state().choices.size();
    QLabel* note = makeLabel(!controller.mayOrder() ? PlayController::tr("In your turn")
                             : open > 1             ? PlayController::tr("1 of %1").arg(open)
                                                    : QString(),
                             Tone::dim);
    note->setObjectName("choice_note");
    note->setWordWrap(false);
    foot.addWidget(note, 1);
    addShowButton(controller, foot, choice.at);
    QPushButton* later = pushButton("later", "sleep", PlayController::tr("Later"),
                                    [&controller] { controller.putChoiceAside(); });
    later->setToolTip(PlayController::tr(
        "Put it aside. If you end the turn without an answer, the AI gives one for you."));
    foot.addWidget(later);
}

}  // namespace

QWidget* makeMessageStrip(PlayController& controller) {
    return new Pane(controller, "messages", Pane::Form::strip, [&controller](QBoxLayout& column) {
        if (controller.seat().briefing().phase == Phase::defeated)
            column.addWidget(defeatCard(controller.view().is_alive()));
        const StoryInbox::Shown shown = controller.storyShown();
        if (shown.message) addMessage(controller, column, *shown.message);
        if (shown.choice) addChoice(controller, column, *shown.choice);
    });
}

}  // namespace hexmarch::play
