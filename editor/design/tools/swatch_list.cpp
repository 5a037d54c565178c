#include "editor/design/tools/swatch_list.h"

#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include "editor/design/tools/toolbox.h"
#include "editor/docks/panel.h"
#include "editor/kit/text.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

namespace {

/// A plural finds its singular: "hills" and "marshes".
bool isCalled(const QString& name, const QString& words) {
    const auto has = [&](const QString& part) { return name.contains(part, Qt::CaseInsensitive); };
    const auto has_singular = [&](QLatin1String ending) {
        return words.size() > ending.size() + 2 && words.endsWith(ending, Qt::CaseInsensitive) &&
               name.endsWith(words.chopped(ending.size()), Qt::CaseInsensitive);
    };
    return has(words) || has_singular(QLatin1String("s")) || has_singular(QLatin1String("es"));
}

}  // namespace

class SwatchList::Cells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int scroll_bar = option.widget->style()->pixelMetric(QStyle::PM_ScrollBarExtent);
        const int width = option.widget->width() - scroll_bar - 4;
        const int columns = std::max(1, width / (15 * option.fontMetrics.averageCharWidth()));
        const int most_columns = index.model()->rowCount() > 6 ? 2 : 1;
        const int column = width / std::min(columns, most_columns);
        // A name that is too long for its column takes the whole row.
        const bool fits = QStyledItemDelegate::sizeHint(option, index).width() <= column;
        return {fits ? column : width, option.fontMetrics.height() + 12};
    }
};

SwatchList::SwatchList(Workspace& workspace, Toolbox& toolbox)
    : workspace_(workspace), toolbox_(toolbox) {
    setObjectName("swatches");
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setIconSize({20, 20});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(2 * fontMetrics().height());
    setItemDelegate(new Cells(this));

    connect(this, &QListWidget::currentRowChanged, this, &SwatchList::take);
    connect(&toolbox, &Toolbox::toolChanged, this, &SwatchList::followTool);
    connect(&toolbox, &Toolbox::optionsChanged, this, &SwatchList::showCurrent);
    connect(&workspace.document(), &Document::replaced, this, &SwatchList::searchOutdated);
    fill();
}

void SwatchList::search(const QString& words) {
    words_ = words.trimmed();
    fill();
}

void SwatchList::take(int row) {
    if (row < 0 || row >= count()) return;
    const Entry entry = entries_[static_cast<std::size_t>(row)];
    const QScopedValueRollback guard(taking_, true);
    if (entry.tool != toolbox_.tool().key) toolbox_.choose(entry.tool);
    if (entry.swatch < toolbox_.swatches().size()) toolbox_.setSwatch(entry.swatch);
}

void SwatchList::followTool() {
    if (words_.isEmpty() || listed_rules_ != workspace_.state().rules) return fill();
    // Keep the search results while the user is picking from them.
    if (!taking_) emit searchOutdated();
}

void SwatchList::fill() {
    listed_rules_ = workspace_.state().rules;
    const QSignalBlocker quiet(this);
    clear();
    entries_.clear();
    for (const Tool& tool : toolbox_.tools()) {
        if (!tool.swatches || (words_.isEmpty() && &tool != &toolbox_.tool())) continue;
        const std::vector<Swatch> swatches = tool.swatches(workspace_.state());
        for (std::size_t i = 0; i < swatches.size(); ++i) {
            const Swatch& swatch = swatches[i];
            const bool in_full = swatch.erases && !words_.isEmpty();
            const QString name = in_full ? swatch.name + ' ' + *swatch.erases : swatch.name;
            if (!isCalled(name, words_)) continue;
            entries_.push_back({tool.key, i});
            (new QListWidgetItem(swatch.icon, name, this))
                ->setToolTip(plainTip(tool.name + ": " + name));
        }
    }
    showCurrent();
}

void SwatchList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0) paintEmptyView(viewport(), emptyWords());
}

QString SwatchList::emptyWords() const {
    return words_.isEmpty() ? tr("These rules have none.")
                            : tr("Nothing to place is called “%1”.").arg(words_);
}

void SwatchList::showCurrent() {
    const auto held = std::ranges::find_if(entries_, [this](const Entry& entry) {
        return entry.tool == toolbox_.tool().key && entry.swatch == toolbox_.swatchIndex();
    });
    const QSignalBlocker quiet(this);
    setCurrentRow(held == entries_.end() ? -1 : static_cast<int>(held - entries_.begin()));
}

}  // namespace hexmarch
