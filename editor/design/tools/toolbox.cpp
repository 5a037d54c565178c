#include "editor/design/tools/toolbox.h"

#include "core/edit/bulk.h"
#include "core/edit/territory.h"
#include "editor/kit/text.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

namespace {

std::vector<Tool> allTools() {
    std::vector<Tool> tools = selectingTools();
    std::ranges::move(brushTools(), std::back_inserter(tools));
    tools.push_back(riverTool());
    std::ranges::move(placingTools(), std::back_inserter(tools));
    tools.insert(tools.end(), {cityStateTool(), discoveryTool(), exploreTool(), eraserTool(),
                               eyedropperTool(), pasteTool(), cropTool()});
    return tools;
}

/// Repeats the intent at each mirrored position where all of its edits are valid.
void addTwins(const GameState& state, const std::vector<Reflection>& mirrors, ToolIntent& intent) {
    Result<Edited> so_far = apply_edits(state, intent.edits);
    const ToolIntent own = intent;
    for (const Reflection& mirror : mirrors) {
        if (!so_far) return;
        Edits twins;
        for (const Edit& edit : own.edits) {
            if (auto twin = mirror.of(so_far->state, edit)) twins.push_back(*std::move(twin));
        }
        Result<Edited> next = apply_edits(so_far->state, twins);
        if (twins.empty() || !next) continue;
        so_far = std::move(next);
        std::ranges::move(twins, std::back_inserter(intent.edits));
        std::ranges::move(mirror.of(state.grid(), own.cursor), std::back_inserter(intent.cursor));
        std::ranges::move(mirror.of(state.grid(), own.extent), std::back_inserter(intent.extent));
    }
    intent.cursor = tidied(std::move(intent.cursor));
    intent.extent = tidied(std::move(intent.extent));
}

void showOutcome(const Edited& outcome, Preview& preview) {
    preview.words = removalForecast(outcome.removed);
    for (const Casualty& casualty : outcome.removed) {
        if (casualty.at) preview.doomed.push_back(casualty.at);
    }
    preview.doomed = tidied(std::move(preview.doomed));
}

std::vector<Tile> exploredBy(const GameState& state, PlayerId player) {
    std::vector<Tile> tiles;
    if (!state.players.has(player)) return tiles;
    const Layer<bool>& explored = state.teams[state.team_of(player)].explored;
    std::ranges::copy_if(state.grid().tiles(), std::back_inserter(tiles),
                         [&](Tile tile) { return explored[tile]; });
    return tiles;
}

/// The swatch of a tool that has not been used yet.
constexpr std::size_t no_swatch = SIZE_MAX;

/// The first soldier that a civilization can have; or the first swatch, if there is no player.
std::size_t firstUnitSwatch(const GameState& state, const std::vector<Swatch>& swatches) {
    const auto soldier = std::ranges::find_if(swatches, [&](const Swatch& swatch) {
        const Ruleset& rules = *state.rules;
        return swatch.unit && !rules[swatch.unit].barbarian && !rules[swatch.unit].civilian();
    });
    if (state.players.size() < 2 || soldier == swatches.end()) return 0;
    return static_cast<std::size_t>(soldier - swatches.begin());
}

}  // namespace

Toolbox::Toolbox(Workspace& workspace)
    : workspace_(workspace), clipboard_(workspace), tools_(allTools()) {
    for (const Tool& each : tools_)
        choices_.push_back({.swatch = each.owners == Owners::anyone ? no_swatch : 0});
    connect(&workspace, &Workspace::stateChanged, this, &Toolbox::followState);
    connect(&workspace.selection(), &Selection::tilesChanged, this, &Toolbox::optionsChanged);
    connect(&workspace.selection(), &Selection::playerChanged, this, &Toolbox::optionsChanged);
    connect(&workspace.proposal(), &ProposedEdit::changed, this, &Toolbox::preview);
    connect(this, &Toolbox::optionsChanged, this, &Toolbox::preview);
    connect(&workspace.document(), &Document::replaced, this, [this] { setCentre({}); });
}

ToolOptions Toolbox::options() const {
    const bool barbarous = for_barbarians_ && tool().owners == Owners::anyone;
    const PlayerId player = for_new_player_ ? PlayerId() : workspace_.selection().player();
    return {.swatch = swatches_.empty() ? Swatch() : swatches_[swatchIndex()],
            .radius = choices_[current_].radius,
            .shape = shape_,
            .owner = barbarous ? barbarians : player,
            .text = text_,
            .selection = workspace_.selection().tiles(),
            .pasting = tool().pastes ? &clipboard_.pasting() : nullptr};
}

void Toolbox::choose(const QString& key) {
    if (writing_) writeAt({});
    stroke_.clear();
    current_ =
        static_cast<std::size_t>(std::ranges::find(tools_, key, &Tool::key) - tools_.begin());
    loadSwatches();
}

void Toolbox::setSwatch(std::size_t index) {
    const bool was_barbarian = barbarianSwatch();
    choices_[current_].swatch = index;
    // Picking a barbarian unit makes the barbarians the owner; picking another switches back to the
    // player.
    if (barbarianSwatch() != was_barbarian) for_barbarians_ = !was_barbarian;
    emit optionsChanged();
}

void Toolbox::setRadius(int radius) {
    if (!tool().sized) return;
    choices_[current_].radius = std::clamp(radius, 0, max_radius);
    emit optionsChanged();
}

void Toolbox::setShape(BrushShape shape) {
    shape_ = shape;
    emit optionsChanged();
}

void Toolbox::setShallows(bool added) {
    shallows_ = added;
    emit optionsChanged();
}

void Toolbox::setOwner(PlayerId owner) {
    if (tool().owners == Owners::anyone) for_barbarians_ = owner == barbarians;
    for_new_player_ = !owner;
    if (owner && owner != barbarians) workspace_.selection().selectPlayer(owner);
    emit optionsChanged();
}

void Toolbox::setText(const QString& text) {
    text_ = text;
    emit optionsChanged();
}

void Toolbox::finishWriting() {
    if (!writing_) return;
    const Pointer place{writing_};
    const ToolIntent intent = intentOf({&place, 1});
    writeAt({});
    if (!intent.edits.empty()) workspace_.apply(intent.label, intent.edits);
}

void Toolbox::writeAt(Tile tile) {
    writing_ = tile;
    const MapLabel* old = tile ? labelOn(workspace_.state(), tile) : nullptr;
    setText(old ? qs(old->text) : QString());
    emit textReplaced(text_);
}

void Toolbox::setSymmetry(Symmetry symmetry) {
    symmetry_ = symmetry;
    if (!centre_) return setCentre({});
    emit optionsChanged();
}

void Toolbox::setCentre(Tile centre) {
    const Document& document = workspace_.document();
    const Grid& grid = document.state().grid();
    centre_.reset();
    // The default centre follows the map's size until symmetry is turned on, since nothing can have
    // been mirrored before then.
    if (centre || symmetry_ != Symmetry::none) {
        const Coord at = grid.coord(centre ? centre : middle_of(grid));
        centre_ = Coord{at.x - document.origin().x, at.y - document.origin().y};
    }
    emit optionsChanged();
}

void Toolbox::reorient(Orientation by) {
    clipboard_.reorient(by);
    emit optionsChanged();
}

void Toolbox::hover(const Pointer& pointer) {
    if (std::exchange(pointer_, pointer) != pointer) preview();
}

void Toolbox::press(const Pointer& pointer) {
    pointer_ = pointer;
    stroke_.clear();
    // The text field does not commit a label that was opened but left unchanged, so finish it here.
    finishWriting();
    if (!pointer.tile) return;
    // A running game would change the state during a drag, so only allow a click to select.
    if (workspace_.sandbox().running()) return workspace_.selection().select(pointer.tile);
    stroke_.push_back(pointer);
    preview();
}

void Toolbox::drag(const Pointer& pointer) {
    if (!stroke_.empty() && stroke_.back() != pointer) stroke_.push_back(pointer);
    hover(pointer);
}

void Toolbox::release(const Pointer& pointer) {
    if (stroke_.empty()) return;
    drag(pointer);
    const std::vector<Pointer> stroke = std::exchange(stroke_, {});
    const ToolIntent intent = intentOf(stroke);
    const PlayerId next_seat(workspace_.state().players.size());
    if (!intent.refusal.isEmpty()) {
        workspace_.notices().tell(Notice::refusal, intent.refusal);
    } else if (intent.edits.empty() || workspace_.apply(intent.label, intent.edits)) {
        if (workspace_.state().players.has(next_seat) && !workspace_.state().is_minor(next_seat))
            setOwner(next_seat);
        if (intent.selection) workspace_.selection().selectTiles(*intent.selection);
        if (intent.sample) sample({.tile = intent.sample, .shift = pointer.shift});
        if (tool().worded && !options().swatch.erases) {
            writeAt(intent.edits.empty() ? endOf(stroke) : Tile());
            emit textWanted();
        }
    }
    // Until the pointer moves, do not show a refusal caused by the piece that was just placed.
    Preview shown = idlePreview();
    shown.cursor = intent.cursor;
    emit previewed(shown);
}

void Toolbox::sample(const Pointer& pointer) {
    if (!pointer.tile || workspace_.mode() != Mode::design || tool().crops) return;
    const GameState& state = workspace_.state();
    if (const auto own = recipeFor(state, tool(), pointer.tile)) return takeUp(tool().key, *own);
    for (const QString key :
         {"unit", "wonder", "improvement", "resource", "feature", "road", "relief", "terrain"}) {
        const auto found =
            recipeFor(state, *std::ranges::find(tools_, key, &Tool::key), pointer.tile);
        if (found && (key == "terrain" || !(found->blank || pointer.shift))) {
            return takeUp(key, *found);
        }
    }
}

void Toolbox::takeUp(const QString& key, const Recipe& recipe) {
    choose(key);
    setSwatch(recipe.swatch);
    if (recipe.owner) setOwner(recipe.owner);
}

bool Toolbox::cancel() {
    emit cancelled();
    if (writing_) {
        writeAt({});
    } else if (stroke_.empty()) {
        if (!tool().pastes && !tool().crops) return false;
        choose(tools_.front().key);
    }
    stroke_.clear();
    preview();
    return true;
}

void Toolbox::removeSelected() {
    const ToolIntent intent = removalAt(workspace_.state(), workspace_.selection().tiles());
    if (!intent.edits.empty()) workspace_.apply(intent.label, intent.edits);
}

void Toolbox::followState() {
    // Drop the gesture, since the state that it began on has been replaced.
    stroke_.clear();
    const Grid& grid = workspace_.state().grid();
    if (std::exchange(grid_, grid) != grid) {
        pointer_ = {};
        writing_ = {};
    }
    if (swatch_rules_ != workspace_.state().rules) return loadSwatches();
    emit optionsChanged();
}

void Toolbox::loadSwatches() {
    swatch_rules_ = workspace_.state().rules;
    swatches_ = tool().swatches ? tool().swatches(workspace_.state()) : std::vector<Swatch>();
    if (swatchIndex() == no_swatch) {
        choices_[current_].swatch = firstUnitSwatch(workspace_.state(), swatches_);
        if (swatchIndex() > 0) for_barbarians_ = false;
    }
    if (swatchIndex() >= swatches_.size()) choices_[current_].swatch = 0;
    emit toolChanged();
    emit optionsChanged();
}

Tile Toolbox::centre() const {
    if (symmetry_ == Symmetry::none || workspace_.mode() != Mode::design) return {};
    const Grid& grid = workspace_.state().grid();
    const Coord origin = workspace_.document().origin();
    const Tile chosen = centre_ ? grid.at(centre_->x + origin.x, centre_->y + origin.y) : Tile();
    return chosen ? chosen : middle_of(grid);
}

ToolIntent Toolbox::intentOf(Stroke stroke) const {
    ToolIntent intent = tool().intent(workspace_.state(), options(), stroke);
    if (centre() && !intent.unique)
        addTwins(workspace_.state(), reflections(symmetry_, centre()), intent);
    if (shallows_ && options().swatch.paint.terrain) {
        intent.edits = with_shallows(workspace_.state(), std::move(intent.edits));
    }
    return intent;
}

Preview Toolbox::idlePreview() const {
    Preview shown{.under_pointer = pointer_.tile,
                  .selection = workspace_.selection().tiles(),
                  .centre = centre()};
    if (tool().explores) shown.explored = exploredBy(workspace_.state(), options().owner);
    return shown;
}

void Toolbox::preview() {
    const bool held = !stroke_.empty();
    Preview shown = idlePreview();
    if (const std::optional<Edited>& proposal = workspace_.proposal().outcome()) {
        showOutcome(*proposal, shown);
        shown.state = std::make_shared<const GameState>(proposal->state);
    } else if (held || writing_ || pointer_.tile) {
        const Pointer at = writing_ ? Pointer{writing_} : pointer_;
        ToolIntent intent = intentOf(held ? Stroke(stroke_) : Stroke(&at, 1));
        shown.cursor = std::move(intent.cursor);
        shown.extent = std::move(intent.extent);
        if (held && intent.selection) shown.selection = *std::move(intent.selection);
        Result<Edited> result = apply_edits(workspace_.state(), intent.edits);
        shown.words = result ? intent.refusal : sentence(result.error());
        shown.refused = !shown.words.isEmpty();
        if (!shown.refused) showOutcome(*result, shown);
        if (tool().pastes) {
            // A paste always replaces land, and hatching all of it as removed would hide the paste.
            const GameState& now = workspace_.state();
            std::erase_if(shown.doomed,
                          [&](Tile tile) { return removalAt(now, {tile}).edits.empty(); });
        }
        if (!shown.refused && (held || writing_ || tool().pastes)) {
            if (tool().explores) shown.explored = exploredBy(result->state, options().owner);
            if (!workspace_.run()) foresee_capitals(result->state);
            shown.state = std::make_shared<const GameState>(std::move(result->state));
        }
    }
    emit previewed(shown);
}

bool Toolbox::barbarianSwatch() const {
    const UnitTypeId unit = options().swatch.unit;
    return tool().owners == Owners::anyone && unit && (*workspace_.state().rules)[unit].barbarian;
}

}  // namespace hexmarch
