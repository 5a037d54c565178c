#pragma once

#include <QWidget>

#include "core/worldgen/builder.h"
#include "core/worldgen/settings.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace hexmarch {

class HeightMapPicker;
class RulesetField;

/// The rules, and the settings of the terrain generator and of the world's inhabitants.
class WorldForm : public QWidget {
    Q_OBJECT

public:
    explicit WorldForm(const RulesetPtr& rules);

    const RulesetPtr& rules() const;
    worldgen::Settings settings() const;
    worldgen::BuildOptions options() const;
    void advanceSeed(int by);

signals:
    void changed();

private:
    void followRules();
    void followPlayers();
    void followShape();
    void followHeightMap();

    RulesetField* rules_;
    QSpinBox* seed_;
    QComboBox* shape_;
    QSpinBox* width_;
    QSpinBox* height_;
    QComboBox* layout_;
    QCheckBox* wrap_;
    QSpinBox* land_;
    QSpinBox* age_;
    QSpinBox* rainfall_;
    QSpinBox* warmth_;
    QSpinBox* players_;
    QSpinBox* teams_;
    QSpinBox* city_states_;
    QComboBox* era_;
    QComboBox* speed_;
    HeightMapPicker* height_map_;
};

}  // namespace hexmarch
