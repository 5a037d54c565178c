#include "editor/play/screens/overview_model.h"

#include "editor/kit/text.h"

namespace hexmarch::play {

/// Numbers go from the greatest down, and texts from A on.
void OverviewModel::follow() {
    table_ = overviewTable(controller(), tab_);
    if (!sorted_by_) return;
    const auto cell = [column = static_cast<std::size_t>(*sorted_by_)](const OverviewRow& row) {
        return column == 0 ? OverviewCell{row.face.title} : row.cells.at(column - 1);
    };
    const auto comes_before = [this](const OverviewCell& one, const OverviewCell& other) {
        const auto& [first, second] = reversed_ ? std::pair(other, one) : std::pair(one, other);
        return first.number ? first.number > second.number
                            : first.text.localeAwareCompare(second.text) < 0;
    };
    std::ranges::stable_sort(table_.rows, comes_before, cell);
}

Listing OverviewModel::tabs() {
    constexpr std::array icons{"city", "unit", "resource", "treaty", "wonder", "victory"};
    Faces faces;
    for (const OverviewTab tab : enum_values<OverviewTab>) {
        faces.push_back({.name = "tab_" + qs(key_of(tab)),
                         .icon = icons.at(index_of(tab)),
                         .title = titled(key_of(tab)),
                         .mood = chosenIf(tab == tab_),
                         .action = [this, tab] {
                             tab_ = tab;
                             sorted_by_.reset();
                             refresh();
                         }});
    }
    return listed(faces);
}

Listing OverviewModel::headings() {
    Faces faces;
    for (qsizetype column = 0; column < table_.headings.size(); ++column) {
        const bool sorted = column == sorted_by_;
        faces.push_back({.name = "sort_" + table_.headings[column].toLower().replace(' ', '_'),
                         .icon = !sorted     ? ""
                                 : reversed_ ? "up"
                                             : "down",
                         .title = table_.headings[column],
                         .mood = chosenIf(sorted),
                         .tip = tr("Click to sort by this"),
                         .action = [this, column] {
                             reversed_ = std::exchange(sorted_by_, column) == column && !reversed_;
                             refresh();
                         }});
    }
    return listed(faces);
}

Listing OverviewModel::rows() const {
    Faces faces;
    for (const OverviewRow& row : table_.rows) {
        Face& face = faces.emplace_back(row.face);
        for (const OverviewCell& cell : row.cells) face.chips.push_back({.text = cell.text});
    }
    return listed(faces);
}

QList<qreal> OverviewModel::shares() const {
    constexpr qsizetype margin = 3;
    constexpr qsizetype longest = 40;
    QList<qreal> widths;
    for (qsizetype column = 1; column < table_.headings.size(); ++column) {
        qsizetype letters = table_.headings[column].size();
        for (const OverviewRow& row : table_.rows)
            letters = std::max(letters, row.cells.at(column - 1).text.size());
        widths << static_cast<qreal>(std::min(letters, longest) + margin);
    }
    const qreal total = std::reduce(widths.begin(), widths.end());
    for (qreal& width : widths) width /= total;
    return widths;
}

QString OverviewModel::note() const {
    return table_.rows.empty() ? tr("None yet. %1").arg(table_.note).trimmed() : table_.note;
}

}  // namespace hexmarch::play
