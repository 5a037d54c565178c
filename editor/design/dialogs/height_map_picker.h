#pragma once

#include <QWidget>

#include "core/worldgen/settings.h"

class QLabel;
class QPushButton;
class QSlider;

namespace hexmarch {

/// Chooses a PNG to stand in for the plates, and shows it flooded to a sea level.
class HeightMapPicker : public QWidget {
    Q_OBJECT

public:
    HeightMapPicker();

    /// A file that is refused is named with the cause, and the last good one stays.
    void load(const QString& path);
    /// Null while there is none.
    const std::shared_ptr<const Raster>& brightness() const { return brightness_; }
    float seaLevel() const;

signals:
    /// Another picture, or none.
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
