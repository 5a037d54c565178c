#pragma once

#include <optional>

#include <QObject>

#include "editor/tools/tool.h"

namespace hexmarch {

class Workspace;

/// What the tool would do where the pointer is.
struct Preview {
    std::optional<GameState> state;  ///< Only while the button is held.
    Tile under_pointer;
    std::vector<Tile> cursor;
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

    void choose(const QString& key);
    void setSwatch(std::size_t index);
    void setRadius(int radius);
    /// With none, the next thing placed brings a new player with it.
    void setOwner(PlayerId owner);

    void hover(const Pointer& pointer);
    void press(const Pointer& pointer);
    void drag(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// Drops the gesture under way. False if there was none.
    bool cancel();

    /// Deletes the topmost piece of the selected tile.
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
    void preview();
    bool barbarianSwatch() const;

    Workspace& workspace_;
    std::vector<Tool> tools_;
    std::vector<Choice> choices_;
    std::size_t current_ = 0;
    std::vector<Swatch> swatches_;
    RulesetPtr swatch_rules_;
    bool for_new_player_ = false;
    bool for_barbarians_ = true;  ///< The unit tool starts on one of theirs.
    Pointer pointer_;
    std::vector<Pointer> stroke_;
};

}  // namespace hexmarch
