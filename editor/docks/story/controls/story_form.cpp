#include "editor/docks/story/controls/story_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QToolButton>

#include "editor/docks/story/controls/pick_button.h"
#include "editor/docks/story/controls/picture_import.h"
#include "editor/docks/story/controls/place_picker.h"
#include "editor/docks/story/controls/text_box.h"
#include "editor/kit/choice_editor.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr QSize form_thumbnail{144, 81};

template <class Control>
FieldEditor editorOf(Control* control) {
    return {control, [control](const Field& field) { control->display(field); }};
}

/// The editor's own control keeps the field's name.
FieldEditor withButton(FieldEditor editor, const Field& field, QToolButton* button) {
    auto* row = new QWidget;
    row->setObjectName(qs(field.key) + "_row");
    editor.widget->setObjectName(qs(field.key));
    editor.widget->setAccessibleName(field.label);
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->setColumnStretch(0, 1);
    grid->addWidget(editor.widget, 0, 0);
    grid->addWidget(button, 0, 1);
    return {row, std::move(editor.display)};
}

/// The number of the unit, city or camp that was clicked.
std::optional<int> pickedPiece(const GameState& state, const std::string& key,
                               const MapPick& pick) {
    const Tile tile = pick.tiles.front();
    const auto numberOf = [](const auto* piece) {
        return piece ? std::optional<int>(piece->id.value) : std::nullopt;
    };
    if (key == "city") return numberOf(cityOn(state, tile));
    if (key == "camp") return numberOf(campOn(state, tile));
    if (pick.unit) return numberOf(state.units.find(pick.unit));
    const std::vector<Unit> units = unitsOn(state, tile);
    return numberOf(units.empty() ? nullptr : &units.front());
}

FieldEditor pieceEditor(Workspace& workspace, const Field& field, const Entered& entered) {
    const auto answer = [&workspace, entered, key = field.key](const MapPick& pick) -> Result<> {
        const std::optional<int> number = pickedPiece(workspace.state(), key, pick);
        if (!number) return refuse("there is no {} there. Click another tile, or press Esc", key);
        entered(std::to_string(*number));
        return {};
    };
    return withButton(
        makeChoiceEditor(entered), field,
        makePickButton(workspace, {QObject::tr("Click the %1.").arg(qs(field.key)), answer}));
}

FieldEditor unitsEditor(Workspace& workspace, const Field& field, const Entered& entered) {
    const auto shown = std::make_shared<Field>();
    const auto answer = [&workspace, entered, shown](const MapPick& pick) -> Result<> {
        Value::List picked;
        for (const Tile tile : pick.tiles) {
            for (const Unit& unit : unitsOn(workspace.state(), tile)) {
                const std::string key = std::to_string(unit.id.value);
                if (std::ranges::count(shown->choices, key, &Choice::key) > 0)
                    picked.emplace_back(key);
            }
        }
        if (picked.empty()) return refuse("this player has no unit there");
        entered(paintedOver(*shown->value.as<Value::List>(), picked));
        return {};
    };
    const QString prompt = QObject::tr("Click units or drag over them, to add or remove them.");
    const FieldEditor row = withButton(makeEditor(field, entered), field,
                                       makePickButton(workspace, {prompt, answer, true}));
    return {row.widget, [=](const Field& now) { row.display(*shown = now); }};
}

FieldEditor pictureEditor(Workspace& workspace, const Field& field, const Entered& entered) {
    QToolButton* button = makeIconButton("import", "import", QObject::tr("Import a picture…"));
    button->setProperty("framed", true);
    QObject::connect(button, &QToolButton::clicked, button, [&workspace, entered, button] {
        const QPointer<QWidget> alive = button;
        importPicture(button->window(), workspace, {}, [alive, entered](PictureId picture) {
            if (alive) entered(std::to_string(picture.value));
        });
    });
    const FieldEditor row = withButton(makeChoiceEditor(entered), field, button);
    auto* thumbnail = new QLabel;
    thumbnail->setObjectName("thumbnail");
    thumbnail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    static_cast<QGridLayout*>(row.widget->layout())->addWidget(thumbnail, 1, 0, 1, 2);
    return {row.widget, [=, &workspace, drawn = Icon()](const Field& now) mutable {
                row.display(now);
                const PictureId id =
                    now.value.is_null() ? PictureId() : PictureId(textOf(now.value).toInt());
                const StoryPicture* picture = workspace.state().story.pictures.find(id);
                thumbnail->setVisible(picture != nullptr);
                if (!picture || std::exchange(drawn, picture->art) == picture->art) return;
                thumbnail->setPixmap(
                    thumbnailOf(drawn, form_thumbnail, thumbnail->devicePixelRatioF()));
            }};
}

/// A line for a number that may be left out.
FieldEditor boundEditor(Field field, const Entered& entered) {
    field.max = INT64_MAX;  // Such a range gets a line in place of a spin box.
    const FieldEditor line = makeEditor(field, [entered](const Value& number) {
        entered(number.as<std::string>() && textOf(number).trimmed().isEmpty() ? Value() : number);
    });
    return {line.widget, [line](const Field& now) {
                line.display(now);
                static_cast<QLineEdit*>(line.widget)->setPlaceholderText(now.nothing);
            }};
}

/// A line with suggestions, of which there may be none yet.
FieldEditor nameEditor(Field field, const Entered& entered) {
    field.choices.emplace_back();
    const FieldEditor editor = makeEditor(field, entered);
    auto* box = static_cast<QComboBox*>(editor.widget);
    // Completing in the line would turn a new name into an old one that begins with it.
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    box->completer()->setCaseSensitivity(Qt::CaseSensitive);
    return {box, [=, listed = std::vector<Choice>()](const Field& now) mutable {
                if (listed != now.choices || box->currentText() != textOf(now.value)) {
                    listed = now.choices;
                    editor.display(now);
                }
                box->lineEdit()->setPlaceholderText(now.nothing);
            }};
}

FieldEditor makeStoryEditor(Workspace& workspace, const Field& field, const Entered& entered) {
    const std::string& key = field.key;
    if (key == "unit" || key == "city" || key == "camp")
        return pieceEditor(workspace, field, entered);
    if (key == "units") return unitsEditor(workspace, field, entered);
    if (key == "picture") return pictureEditor(workspace, field, entered);
    if (key == "at_least" || key == "at_most") return boundEditor(field, entered);
    if (field.kind == FieldKind::text && field.choices_vary) return nameEditor(field, entered);
    if (field.plain) return makeEditor(field, entered);
    switch (field.kind) {
        case FieldKind::tile:
        case FieldKind::tiles: return editorOf(new PlacePicker(workspace, field, entered));
        case FieldKind::paragraph: return editorOf(new TextBox(workspace, entered));
        default: return makeEditor(field, entered);
    }
}

}  // namespace

Form* makeStoryForm(Workspace& workspace, const QString& name, std::vector<std::string> everyday) {
    return new Form(name, std::move(everyday),
                    [&workspace](const Field& field, const Entered& entered) {
                        return makeStoryEditor(workspace, field, entered);
                    });
}

}  // namespace hexmarch
