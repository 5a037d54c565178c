#pragma once

#include <optional>

#include <QObject>

#include "core/edit/symmetry.h"
#include "editor/tools/clipboard.h"
#include "editor/tools/tool.h"

namespace hexmarch {

class Workspace;

/// What the tool would do where the pointer is.
struct Preview {
    std::optional<GameState> state;  ///< While the button is held, and for a paste or a proposal.
    Tile under_pointer;
    std::vector<Tile> cursor;
    std::vector<Tile> extent;
    std::vector<Tile> selection;
    std::vector<Tile> doomed;    ///< Where something would be removed.
    std::vector<Tile> explored;  ///< By the owner, for a tool that explores.
    Tile centre;                 ///< Of the symmetry, if there is one.
    bool refused = false;
    QString words;  ///< The refusal, or what would be removed.
};

/// The tool in hand, its options and the gesture under way. Nothing reaches the workspace until
/// the gesture ends, and then as one step.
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
    /// With none, the next thing placed brings a new player with it.
    void setOwner(PlayerId owner);
    void setText(const QString& text);
    void setSymmetry(Symmetry symmetry);
    /// With none, the middle of the map.
    void setCentre(Tile centre);
    /// Turns or flips what is pasted.
    void reorient(Orientation by);

    void hover(const Pointer& pointer);
    void press(const Pointer& pointer);
    void drag(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// Sets the tool in hand to make what the tile has. A tool that cannot is changed for one that
    /// can, as with the eyedropper.
    void sample(const Pointer& pointer);
    /// Drops the gesture under way, or else puts the Paste tool away. False if there was neither.
    bool cancel();

    /// Deletes the topmost piece of the selected tile, or every piece of several.
    void removeSelected();

signals:
    /// The tool, and with it the swatches, is another.
    void toolChanged();
    void optionsChanged();
    void previewed(const hexmarch::Preview& preview);

private:
    /// What each tool remembers while another is in hand.
    struct Choice {
        std::size_t swatch = 0;
        int radius = 0;
    };

    void followState();
    void loadSwatches();
    /// What the tool would do, with the twins that symmetry adds.
    Intent intentOf(Stroke stroke) const;
    /// All that is shown wherever the pointer is.
    Preview idlePreview() const;
    void preview();
    void takeUp(const QString& key, const Recipe& recipe);
    Tile centre() const;
    bool barbarianSwatch() const;

    Workspace& workspace_;
    /// Made first, so that it hears of a change before the preview does.
    TileClipboard clipboard_;
    std::vector<Tool> tools_;
    std::vector<Choice> choices_;
    std::size_t current_ = 0;
    std::vector<Swatch> swatches_;
    RulesetPtr swatch_rules_;
    bool for_new_player_ = false;
    bool for_barbarians_ = true;  ///< The unit tool starts on one of theirs.
    BrushShape shape_{};
    QString text_;
    Symmetry symmetry_{};
    Tile centre_;
    Grid grid_;  ///< That `centre_` and `pointer_` are in.
    Pointer pointer_;
    std::vector<Pointer> stroke_;
};

}  // namespace hexmarch
