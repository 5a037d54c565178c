#pragma once

#include <optional>

#include <QObject>

#include "core/edit/symmetry.h"
#include "editor/design/tools/clipboard.h"
#include "editor/design/tools/tool.h"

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
    /// Puts the text on the tile that was clicked before there was any.
    void finishWriting();
    void setSymmetry(Symmetry symmetry);
    /// With none, the middle of the map. Either stays on its tile when the map is resized.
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
    /// Drops the gesture or the label under way, or else puts the Paste tool away. False if there
    /// was none of these.
    bool cancel();

    /// Deletes the topmost piece of the selected tile, or every piece of several.
    void removeSelected();

signals:
    /// The tool, and with it the swatches, is another.
    void toolChanged();
    void optionsChanged();
    /// `cancel` was called.
    void cancelled();
    /// The toolbox itself has changed the text.
    void textReplaced(const QString& text);
    /// After a click with a tool that reads the text, that is where typing should go.
    void textWanted();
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
    /// Has the text written on `tile` from here on, or with none wherever is clicked next.
    void writeAt(Tile tile);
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
    std::optional<Coord> centre_;  ///< From the document's origin.
    Grid grid_;                    ///< That `writing_` and `pointer_` are in.
    Tile writing_;
    Pointer pointer_;
    std::vector<Pointer> stroke_;
};

}  // namespace hexmarch
