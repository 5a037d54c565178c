#include "editor/design/rules/icon_picker.h"

#include <QDialog>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSvgRenderer>
#include <QToolButton>

#include "core/base/platform/files.h"
#include "editor/docks/panel.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"

namespace hexmarch::rules_editor {
namespace {

constexpr int icon_preview_side = 32;

Result<Icon> iconInFile(const QString& path) {
    Result<Icon> read = read_file(toPath(path)).and_then(Icon::from_bytes);
    if (!read) return read;
    const QByteArray bytes = QByteArray::fromStdString((*read)->bytes);
    const bool drawable = (*read)->format == IconFormat::png
                              ? !QImage::fromData(bytes, "png").isNull()
                              : QSvgRenderer(bytes).isValid();
    return drawable ? read : refuse("the picture is damaged, and cannot be drawn");
}

/// Empty if the user cancels.
QString askForStockIcon(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Stock icons"));
    auto* list = new QListWidget;
    list->setObjectName("stock_icons");
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({36, 36});
    list->setGridSize({104, 74});
    list->setWordWrap(true);
    for (const std::string_view name : stock_icon_names()) {
        const QString caption = titled(name.substr(name.find('-') + 1));
        auto* item = new QListWidgetItem(icon(qs(name)), caption);
        item->setData(Qt::UserRole, qs(name));
        list->addItem(item);
    }
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(list);
    column->addWidget(buttonsFor(dialog, QDialogButtonBox::Cancel));
    QObject::connect(list, &QListWidget::itemClicked, &dialog, &QDialog::accept);
    QObject::connect(list, &QListWidget::itemActivated, &dialog, &QDialog::accept);
    fitToScreen(dialog, {880, 670});
    return dialog.exec() == QDialog::Accepted ? list->currentItem()->data(Qt::UserRole).toString()
                                              : QString();
}

}  // namespace

RuleControl makeIconPicker(const Entered& entered) {
    auto* picker = new QWidget;
    QLabel* preview = makeLabel({}, Tone::dim);
    preview->setObjectName("preview");
    preview->setMinimumSize(icon_preview_side, icon_preview_side);
    auto* stock = new QPushButton(QObject::tr("Stock…"));
    stock->setObjectName("stock");
    auto* file = new QPushButton(QObject::tr("From a file…"));
    file->setObjectName("file");
    file->setToolTip(plainTip(
        QObject::tr("An SVG or a PNG of up to %1 KiB and %2 pixels a side. It is copied into the "
                    "scenario. One that is all white takes the colour of the flag that it is on.")
            .arg(max_icon_bytes >> 10)
            .arg(max_icon_side)));
    QToolButton* clear = makeButton("clear", icon("close"), {});
    clear->setToolTip(QObject::tr("Have no icon of its own"));
    QLabel* refusal = makeLabel({}, Tone::danger);
    refusal->setObjectName("icon_refusal");
    auto* grid = new QGridLayout(picker);
    grid->setContentsMargins({});
    for (int column = 0; QWidget * part : std::array<QWidget*, 4>{preview, stock, file, clear})
        grid->addWidget(part, 0, column++);
    grid->setColumnStretch(4, 1);
    grid->addWidget(refusal, 1, 0, 1, 5);

    QObject::connect(clear, &QToolButton::clicked, picker, [=] { entered(""); });
    QObject::connect(stock, &QPushButton::clicked, picker, [=] {
        if (const QString name = askForStockIcon(picker); !name.isEmpty())
            entered(name.toStdString());
    });
    QObject::connect(file, &QPushButton::clicked, picker, [=] {
        const QString path = QFileDialog::getOpenFileName(picker, QObject::tr("Choose an icon"), {},
                                                          QObject::tr("Pictures (*.svg *.png)"));
        if (path.isEmpty()) return;
        const Result<Icon> read = iconInFile(path);
        refusal->setVisible(!read);
        if (read) return entered(read->text());
        refusal->setText(QObject::tr("%1 cannot be used: %2")
                             .arg(QFileInfo(path).fileName(), qs(read.error().cause)));
    });
    return {picker, [=](const FormSetting&, const Field& field) {
                const Icon art = Icon::from_text(*field.value.as<std::string>()).value_or(Icon());
                preview->setText(QObject::tr("None"));
                if (art) preview->setPixmap(icon(iconName(art)).pixmap(icon_preview_side));
                clear->setVisible(static_cast<bool>(art));
                refusal->hide();
            }};
}

}  // namespace hexmarch::rules_editor
