#pragma once

#include <optional>

#include <QObject>

#include "core/edit/symmetry.h"
#include "editor/design/tools/clipboard.h"
#include "editor/design/tools/tool.h"
#include "editor/workspace/preview.h"

namespace hexmarch {

class Workspace;

/// Holds the current tool, its options and the gesture in progress. The workspace changes only when
/// the gesture ends, and then in one step.
class Toolbox : public QObject {
    Q_OBJECT

public:
    static constexpr int max_radius = 7;

    explicit Toolbox(Workspace& workspace);

    const std::vector<Tool>& tools() const { return tools_; }
    const Tool& tool() const { return tools_[current_]; }
    const std::vector<Swatch>& swatches() const { return swatches_; }
    std::size_t swatchIndex() const { return choices_[current_].swatch; }
    ToolOptions options() const;

    TileClipboard& clipboard() { return clipboard_; }

    void choose(const QString& key);
    void setSwatch(std::size_t index);
    void setRadius(int radius);
    void setShape(BrushShape shape);
    /// Whether painted terrain gets shallows wherever deep water would touch land.
    void setShallows(bool added);
    /// If no owner is set, placing the next thing also creates a new player.
    void setOwner(PlayerId owner);
    void setText(const QString& text);
    /// Writes the text on the tile that was clicked before the text was typed.
    void finishWriting();
    /// Whether a clicked tile waits for its text.
    bool isWriting() const { return static_cast<bool>(writing_); }
    void setSymmetry(Symmetry symmetry);
    /// Sets the centre of symmetry; no tile means the middle of the map. A resize leaves it on its
    /// tile, except that the middle follows the map's size until symmetry is turned on.
    void setCentre(Tile centre);
    /// Turns or flips what is pasted.
    void reorient(Orientation by);

    void hover(const Pointer& pointer);
    void press(const Pointer& pointer);
    void drag(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// Sets the current tool to reproduce what is on the tile. If it cannot, switches to a tool
    /// that can, as the eyedropper does.
    void sample(const Pointer& pointer);
    /// Cancels the gesture or label in progress, or else leaves the Paste or Crop tool. Returns
    /// false if there was nothing to cancel.
    bool cancel();

    /// Deletes the topmost piece of the selected tile, or every piece of several.
    void removeSelected();

signals:
    /// Emitted when the current tool, and so its swatches, has changed.
    void toolChanged();
    void optionsChanged();
    /// `cancel` was called.
    void cancelled();
    /// The toolbox itself has changed the text.
    void textReplaced(const QString& text);
    /// Emitted after a click with a tool that uses the text, so that the text field can take the
    /// focus.
    void textWanted();
    void previewed(const hexmarch::Preview& preview);

private:
    /// The settings that each tool keeps while another is active.
    struct Choice {
        std::size_t swatch = 0;
        int radius = 0;
    };

    void followState();
    void loadSwatches();
    /// What the tool would do, including the mirrored copies that symmetry adds.
    ToolIntent intentOf(Stroke stroke) const;
    /// The parts of the preview that are shown no matter where the pointer is.
    Preview idlePreview() const;
    void preview();
    void takeUp(const QString& key, const Recipe& recipe);
    /// Makes `tile` the target of the typed text. With no tile, the text goes wherever is clicked
    /// next.
    void writeAt(Tile tile);
    Tile centre() const;
    bool barbarianSwatch() const;

    Workspace& workspace_;
    /// Constructed first, so that it is notified of a change before the preview is.
    TileClipboard clipboard_;
    std::vector<Tool> tools_;
    std::vector<Choice> choices_;
    std::size_t current_ = 0;
    std::vector<Swatch> swatches_;
    RulesetPtr swatch_rules_;
    bool for_new_player_ = false;
    /// True at first: until there is a player, the unit tool starts on a barbarian unit.
    bool for_barbarians_ = true;
    BrushShape shape_{};
    bool shallows_ = false;
    QString text_;
    Symmetry symmetry_{};
    std::optional<Coord> centre_;  ///< Relative to the document's origin.
    Grid grid_;                    ///< The grid that `writing_` and `pointer_` refer to.
    Tile writing_;
    Pointer pointer_;
    std::vector<Pointer> stroke_;
};

}  // namespace hexmarch
