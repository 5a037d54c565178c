#include "editor/docks/story/front_page.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>

#include "core/model/story_walk.h"
#include "core/text/calendar_words.h"
#include "editor/docks/story/controls/story_form.h"
#include "editor/docks/story/story_fields.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// The scenarios that lie beside the one at `path`.
std::vector<Choice> neighbouringFiles(const QString& path) {
    std::vector<Choice> files;
    if (path.isEmpty()) return files;
    const QFileInfo own(path);
    for (const QString& name : own.dir().entryList({"*.hexmarch"}, QDir::Files)) {
        if (name != own.fileName()) files.push_back({name.toStdString(), name});
    }
    return files;
}

/// Those of the story, and any others that the sequel names.
void offerVariables(const Story& story, Field& field) {
    std::vector<std::string> names = variable_names(story);
    for (const std::string& name : story.front.sequel.variables) {
        if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
    field.kind = FieldKind::subset;
    field.choices_vary = true;
    for (const std::string& name : names) field.choices.push_back({name, qs(name)});
}

}  // namespace

FrontPage::FrontPage(Workspace& workspace)
    : Panel(workspace),
      title_(makeStoryForm(workspace, "title_page", {"name", "author", "picture", "description"})),
      playable_(new Form("sides", {"playable"})),
      side_column_(new QVBoxLayout),
      calendar_(new Form("calendar", {"unit", "step", "year", "month", "day"})),
      dates_(makeLabel({}, Tone::dim)),
      sequel_(makeStoryForm(workspace, "sequel",
                            {"file", "variables", "gold_percent", "named_units"})) {
    dates_->setObjectName("dates");
    QVBoxLayout* forms = addScrollingColumn();
    forms->addWidget(title_);
    forms->addWidget(playable_);
    forms->addLayout(side_column_);
    for (QWidget* part : std::initializer_list<QWidget*>{calendar_, dates_, sequel_})
        forms->addWidget(part);
    connect(&workspace.document(), &Document::statusChanged, this, &FrontPage::invalidate);
}

void FrontPage::refresh() {
    displayTitlePage();
    displaySides();
    displayCalendar();
    displaySequel();
}

void FrontPage::displayTitlePage() {
    Fields header = fieldsOf(state(), state().header);
    Fields front = offered(state(), fieldsOf(state(), state().story.front));
    fieldNamed(header, "name").label = tr("Title");
    const auto change = [this](const Field& field, const Value& to) -> Result<> {
        const QString label = tr("Title page: %1").arg(field.label);
        if (field.key == "name" || field.key == "description") {
            return withField(state(), state().header, field, to).and_then([&](const Header& now) {
                return workspace().apply(label, {edit::SetHeader{now}});
            });
        }
        return withField(state(), state().story.front, field, storedValue(field, to))
            .and_then([&](const ScenarioFront& now) {
                return workspace().apply(label, {edit::SetFront{now}});
            });
    };
    title_->display(tr("Title page"),
                    {fieldNamed(header, "name"), fieldNamed(front, "author"),
                     fieldNamed(front, "picture"), fieldNamed(header, "description")},
                    change);
}

void FrontPage::displaySides() {
    const std::vector<PlayableSide>& sides = state().story.front.sides;
    Field playable{.key = "playable",
                   .label = tr("Playable"),
                   .help = tr("Each side that is ticked gets a briefing of its own."),
                   .kind = FieldKind::subset,
                   .nothing = tr("Every civilization"),
                   .choices_vary = true};
    for (const PlayerId player : state().major_players())
        playable.choices.push_back({state().players[player].key, nameOf(state(), player)});
    Value::List keys;
    for (const PlayableSide& side : sides) keys.emplace_back(state().players[side.player].key);
    playable.value = std::move(keys);
    playable_->display(tr("Sides"), {playable},
                       [this](const Field&, const Value& to) { return choosePlayable(to); });

    for (; sides_.size() > sides.size(); sides_.pop_back()) delete sides_.back();
    for (std::size_t i = 0; i < sides.size(); ++i) {
        if (i == sides_.size()) {
            side_column_->addWidget(sides_.emplace_back(
                makeStoryForm(workspace(), {}, {"difficulty", "picture", "briefing"})));
        }
        Fields fields = offered(state(), fieldsOf(state(), sides[i]));
        std::erase_if(fields, [](const Field& field) { return field.key == "player"; });
        sides_[i]->setObjectName("side_" + qs(state().players[sides[i].player].key));
        editOffered(*sides_[i], workspace(), nameOf(state(), sides[i].player), sides[i],
                    std::move(fields), [this](const PlayableSide& changed) {
                        ScenarioFront front = state().story.front;
                        for (PlayableSide& side : front.sides) {
                            if (side.player == changed.player) side = changed;
                        }
                        return edit::SetFront{front};
                    });
    }
}

Result<> FrontPage::choosePlayable(const Value& keys) {
    const std::vector<PlayableSide>& before = state().story.front.sides;
    ScenarioFront front = state().story.front;
    front.sides.clear();
    for (const Value& key : *keys.as<Value::List>()) {
        const PlayerId player = state().players.find(*key.as<std::string>());
        const auto old = std::ranges::find(before, player, &PlayableSide::player);
        front.sides.push_back(old == before.end() ? PlayableSide{player} : *old);
    }
    return workspace().apply(tr("Playable sides"), {edit::SetFront{front}});
}

void FrontPage::displayCalendar() {
    const Calendar& calendar = state().header.calendar;
    Fields fields = fieldsOf(state(), calendar);
    fieldNamed(fields, "year").label = tr("First year");
    calendar_->edit(workspace(), tr("Calendar"), calendar, std::move(fields),
                    [this](const Calendar& changed) {
                        Header header = state().header;
                        header.calendar = changed;
                        return edit::SetHeader{header};
                    });
    const bool dated = calendar.unit != CalendarUnit::turns;
    calendar_->setFieldVisible("step", dated);
    calendar_->setFieldVisible("year", dated);
    calendar_->setFieldVisible("month", calendar.unit >= CalendarUnit::months);
    calendar_->setFieldVisible("day", calendar.unit == CalendarUnit::days);
    constexpr int later_turn = 20;
    dates_->setVisible(dated);
    dates_->setText(tr("Turn 0 is %1, and turn %2 is %3.")
                        .arg(qs(date_of(calendar, 0)), QString::number(later_turn),
                             qs(date_of(calendar, later_turn))));
}

void FrontPage::displaySequel() {
    const Sequel& sequel = state().story.front.sequel;
    Fields fields = fieldsOf(state(), sequel);
    Field& file = fieldNamed(fields, "file");
    file.choices = neighbouringFiles(workspace().document().path());
    file.choices_vary = true;
    file.nothing = tr("None");
    offerVariables(state().story, fieldNamed(fields, "variables"));
    sequel_->edit(workspace(), tr("Sequel"), sequel, std::move(fields),
                  [this](const Sequel& changed) {
                      ScenarioFront front = state().story.front;
                      front.sequel = changed;
                      return edit::SetFront{front};
                  });
    for (const char* key : {"variables", "gold_percent", "named_units"})
        sequel_->setFieldVisible(key, !sequel.file.empty());
}

}  // namespace hexmarch
