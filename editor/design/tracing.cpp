#include "editor/design/tracing.h"

#include <QFileDialog>
#include <QImageReader>
#include <QSlider>

#include "core/edit/shapes.h"
#include "editor/design/design_map.h"
#include "editor/kit/actions.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

Tracing::Tracing(Workspace& workspace, DesignMap& map)
    : workspace_(workspace),
      map_(map),
      opacity_(new QSlider(Qt::Horizontal)),
      choose_(makeAction(this, "trace", tr("&Trace a Picture…"), {}, [this] { choose(); })),
      fit_(makeAction(this, "trace_fit", tr("&Fit Picture to Selection"), {}, [this] { fit(); })),
      remove_(makeAction(this, "trace_remove", tr("Remove &Picture"), {}, [this] {
          picture_ = {};
          display();
      })) {
    opacity_->setObjectName("trace_opacity");
    opacity_->setToolTip(tr("How strongly the picture shows"));
    opacity_->setRange(0, 100);
    opacity_->setValue(50);
    opacity_->setFixedWidth(70);
    opacity_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(buttonFor(choose_, Qt::ToolButtonIconOnly));
    layout->addWidget(opacity_);

    connect(opacity_, &QSlider::valueChanged, this, &Tracing::display);
    connect(&workspace, &Workspace::modeChanged, this, &Tracing::display);
    connect(&workspace.document(), &Document::replaced, remove_, &QAction::trigger);
    connect(&workspace.document(), &Document::changed, this, &Tracing::followOrigin);
    display();
}

void Tracing::choose() {
    constexpr QSize largest(4096, 4096);
    const QString path = QFileDialog::getOpenFileName(
        window(), tr("Trace a picture"), {}, tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.svg)"));
    if (path.isEmpty()) return;
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    if (const QSize size = reader.size(); size.boundedTo(largest) != size) {
        reader.setScaledSize(size.boundedTo(largest));
    }
    const QImage picture = reader.read();
    if (picture.isNull()) {
        return workspace_.notices().tell(
            Notice::refusal, QDir::toNativeSeparators(path) + ": " + reader.errorString());
    }
    picture_ = picture;
    place_ = {};
    display();
    workspace_.notices().tell(Notice::done,
                              tr("The picture lies over the whole map. To put it elsewhere, select "
                                 "those tiles and use Map ▸ Fit Picture to Selection."));
}

void Tracing::fit() {
    const Grid& grid = workspace_.state().grid();
    place_ = {};
    if (workspace_.selection().tiles().size() > 1) {
        const Box box = box_around(grid, workspace_.selection().tiles());
        const auto [left, top] = grid.centre(box.first);
        const auto [right, bottom] = grid.centre(box.last);
        place_ = QRectF(QPointF(left - 1, top - 1), QPointF(right + 1, bottom + 1));
    }
    display();
}

void Tracing::followOrigin() {
    const Document& document = workspace_.document();
    const Grid before = std::exchange(grid_, document.state().grid());
    const Coord from = std::exchange(origin_, document.origin());
    if (place_.isEmpty() || from == origin_) return;
    const auto [old_x, old_y] = before.centre(from);
    const auto [x, y] = grid_.centre(origin_);
    place_.translate(x - old_x, y - old_y);
    display();
}

void Tracing::display() {
    const bool design = workspace_.mode() == Mode::design;
    const bool shown = design && !picture_.isNull();
    map_.setTracing({picture_, opacity_->value() / 100.0, place_});
    opacity_->setVisible(shown);
    choose_->setEnabled(design);
    fit_->setEnabled(shown);
    remove_->setEnabled(!picture_.isNull());
}

}  // namespace hexmarch
