#pragma once

#include <optional>

#include <QObject>

#include "core/ai/influence.h"
#include "core/model/player_follower.h"
#include "core/view/atlas.h"

namespace hexmarch {

/// The settings for what Sandbox mode draws over the map.
struct Lens {
    PlayerId player;  ///< Whose view is shown; none means the player who decides next.
    std::optional<InfluenceLayer> layer;
    bool fog = false;
    bool follow = true;  ///< The camera keeps the next order in view.
    bool camps = false;  ///< Shows where camps may appear, instead of a layer.
    bool flows = false;  ///< Shows who speeds up whose research.
};

/// One player's operation.
struct OperationKey {
    PlayerId player;
    OperationId id;
    bool operator==(const OperationKey&) const = default;
};

/// Which of the AI's plans Sandbox draws over the map.
struct PlanLens {
    bool operations = true;
    bool memory = false;  ///< The sightings and chokepoints of the lens's player.
    OperationKey selected;
    /// The option of the next decision whose line is drawn; none for the one that wins.
    std::optional<std::size_t> option;
};

/// Whose view of the game the map shows in Design and Sandbox, and what it is coloured by.
class ViewOptions : public QObject {
    Q_OBJECT

public:
    /// The player whose view of the map Design shows; none shows everything.
    PlayerId viewer() const { return viewer_; }
    void setViewer(PlayerId player);

    const Lens& lens() const { return lens_; }
    void setLens(const Lens& lens);

    const PlanLens& plans() const { return plans_; }
    void setPlans(const PlanLens& plans);
    /// For when another decision comes next. It emits no signal, as `fitTo` does not.
    void forgetOption() { plans_.option.reset(); }

    /// The atlas layer that colours the map while no influence layer is shown.
    std::optional<AtlasLayer> atlas() const { return atlas_; }
    void setAtlas(std::optional<AtlasLayer> layer);

    /// Clears the viewer, the lens's player and the selected operation.
    void forgetPlayers();
    /// Forgets a player that `state` does not have. It emits no signal, because the caller goes on
    /// to announce the new state.
    void fitTo(const GameState& state);

signals:
    void changed();
    /// Apart from `changed`, since nothing that is slow to work out depends on the plans.
    void plansChanged();

private:
    PlayerId viewer_;
    PlayerFollower follower_;
    Lens lens_;
    PlanLens plans_;
    std::optional<AtlasLayer> atlas_;
};

}  // namespace hexmarch
