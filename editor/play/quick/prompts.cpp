#include "editor/play/quick/prompts.h"

namespace hexmarch::play {

void Prompts::ask(Dialog dialog) {
    dialog_ = std::move(dialog);
    explain({});
}

void Prompts::explain(std::vector<Figure> figures) {
    options_.clear();
    figures_ = std::move(figures);
    refresh();
}

void Prompts::choose(Faces options) {
    figures_.clear();
    options_ = std::move(options);
    refresh();
}

Field Prompts::choiceField(Face face, const Faces& options) {
    if (const auto chosen = std::ranges::find_if(options, &Face::chosen); chosen != options.end())
        face.corner = chosen->title;
    if (!face.locked()) face.action = [this, options] { choose(options); };
    return {.face = std::move(face), .control = "ChoiceField"};
}

void Prompts::back() {
    if (options_.empty() && figures_.empty()) dialog_.reset();
    explain({});
}

void Prompts::close() {
    if (!isOpen()) return;
    dialog_.reset();
    explain({});
}

Listing Prompts::fields() const {
    return dialog_ && dialog_->fields ? listed(dialog_->fields()) : Listing();
}

Face Prompts::agreeButton() {
    if (!dialog_) return {};
    const bool ready = !dialog_->ready || dialog_->ready();
    Face face{.name = "agree", .title = dialog_->verb, .mood = ready ? Mood::main : Mood::locked};
    // What was typed last may still be on its way, so the dialog is asked again.
    face.action = [this] {
        if (!dialog_ || (dialog_->ready && !dialog_->ready())) return;
        const Callback agreed = dialog_->agreed;
        close();
        if (agreed) agreed();
    };
    return face;
}

Face Prompts::cancelButton() {
    if (!dialog_ || !dialog_->agreed) return {};
    return {.name = "cancel", .title = tr("Cancel"), .action = [this] { close(); }};
}

void Prompts::addLines(std::vector<PopupLine>& lines, std::vector<Figure>& figures, int depth) {
    for (Figure& figure : figures) {
        Face face{.name = "figure",
                  .title = figure.label,
                  .corner = figure.value,
                  .mood = figure.dim ? Mood::quiet : Mood::plain};
        if (figure.color.isValid()) face.color = figure.color;
        if (!figure.rows.empty()) {
            face.icon = figure.open ? "down" : "right";
            face.action = [this, &figure] {
                figure.open = !figure.open;
                refresh();
            };
        }
        lines.push_back({face, depth, figure.strong});
        if (figure.open) addLines(lines, figure.rows, depth + 1);
    }
}

Listing Prompts::popup() {
    std::vector<PopupLine> lines;
    addLines(lines, figures_, 0);
    for (Face option : options_) {
        if (option.corner.isEmpty()) option.corner = std::exchange(option.key, {});
        if (option.action) {
            option.action = [this, action = option.action] {
                choose({});
                action();
            };
        }
        lines.push_back({option});
    }
    return listed(lines);
}

Figure headline(const Breakdown& breakdown) {
    Figure figure = figureOf(breakdown);
    figure.open = figure.strong = true;
    return figure;
}

}  // namespace hexmarch::play
