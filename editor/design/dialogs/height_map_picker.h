#pragma once

#include <QWidget>

#include "core/worldgen/settings.h"

class QLabel;
class QPushButton;
class QSlider;

namespace hexmarch {

/// Lets the user choose a PNG height map to replace the generated plates, and previews it flooded
/// to a sea level.
class HeightMapPicker : public QWidget {
    Q_OBJECT

public:
    HeightMapPicker();

    /// If the file is refused, shows its name and the reason, and keeps the last good picture.
    void load(const QString& path);
    /// Null while no picture is loaded.
    const std::shared_ptr<const Raster>& brightness() const { return brightness_; }
    float seaLevel() const;

signals:
    /// Emitted when the picture is replaced or removed.
    void replaced();
    void seaLevelChanged();

private:
    void setBrightness(std::shared_ptr<const Raster> brightness);
    void showPreview();

    std::shared_ptr<const Raster> brightness_;
    QPushButton* remove_;
    QLabel* refusal_;
    QLabel* preview_;
    QLabel* level_text_;
    QSlider* level_;
};

}  // namespace hexmarch
