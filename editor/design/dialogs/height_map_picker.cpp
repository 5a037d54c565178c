#include "editor/design/dialogs/height_map_picker.h"

#include <QFileDialog>
#include <QPushButton>
#include <QSlider>

#include "core/base/platform/memory.h"
#include "core/picture/png.h"
#include "core/picture/raster_picture.h"
#include "core/worldgen/height_map.h"
#include "editor/kit/look.h"
#include "editor/kit/world_widgets.h"

namespace hexmarch {
namespace {

constexpr int level_steps = 1000;
constexpr QSize preview_size{210, 120};

}  // namespace

HeightMapPicker::HeightMapPicker()
    : remove_(new QPushButton(tr("Remove"))),
      refusal_(makeLabel({}, Tone::danger)),
      preview_(new QLabel),
      level_text_(makeLabel({}, Tone::dim)),
      level_(new QSlider(Qt::Horizontal)) {
    setObjectName("height_map");
    refusal_->setObjectName("refusal");
    preview_->setObjectName("preview");
    preview_->setAlignment(Qt::AlignCenter);
    level_->setObjectName("sea_level");
    level_->setAccessibleName(tr("Sea level"));
    level_->setRange(0, level_steps);
    auto* choose = new QPushButton(tr("Height Map…"));
    choose->setToolTip(tr("Use a greyscale PNG in place of plates. Brighter is higher."));

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {choose, remove_}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    for (QWidget* part : QWidgetList{refusal_, preview_, level_text_, level_}) {
        layout->addWidget(part);
    }

    connect(choose, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Choose a height map"), {},
                                                          tr("PNG pictures (*.png)"));
        if (!path.isEmpty()) load(path);
    });
    connect(remove_, &QPushButton::clicked, this, [this] { setBrightness({}); });
    connect(level_, &QSlider::valueChanged, this, [this] {
        showPreview();
        emit seaLevelChanged();
    });
    setBrightness({});
}

void HeightMapPicker::load(const QString& path) {
    Result<Raster> loaded = read_within_memory(
        path.toStdString(), [&] { return picture::load_brightness(toPath(path)); });
    if (loaded) return setBrightness(std::make_shared<Raster>(*std::move(loaded)));
    refusal_->setText(sentence(loaded.error()));
    refusal_->show();
}

float HeightMapPicker::seaLevel() const {
    return static_cast<float>(level_->value()) / level_steps;
}

void HeightMapPicker::setBrightness(std::shared_ptr<const Raster> brightness) {
    brightness_ = std::move(brightness);
    refusal_->hide();
    for (QWidget* part : QWidgetList{remove_, preview_, level_text_, level_}) {
        part->setVisible(brightness_ != nullptr);
    }
    if (brightness_) {
        const QSignalBlocker quiet(level_);
        level_->setValue(qCeil(level_steps * worldgen::sea_level_of({.height_map = brightness_})));
        showPreview();
    }
    emit replaced();
}

void HeightMapPicker::showPreview() {
    const Raster& whole = *brightness_;
    const QSize size = QSize(whole.width, whole.height)
                           .scaled(preview_size * devicePixelRatioF(), Qt::KeepAspectRatio)
                           .expandedTo({1, 1});
    Raster small = Raster::filled(size.width(), size.height());
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; ++x) {
            small.at(x, y) =
                whole.at(x * whole.width / small.width, y * whole.height / small.height) -
                seaLevel();
        }
    }
    const auto land = std::ranges::count_if(small.values, [](float height) { return height > 0; });
    preview_->setPixmap(
        toPixmap(picture::draw_raster(small, picture::Palette::relief), devicePixelRatioF()));
    level_text_->setText(tr("Sea level %1% of white: %2% land")
                             .arg(100 * seaLevel(), 0, 'f', 1)
                             .arg(100 * land / small.size()));
}

}  // namespace hexmarch
