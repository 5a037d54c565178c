#include "editor/play/quick/tree_layout.h"

#include <random>

#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

std::vector<play::TreeEntry> randomTree(unsigned seed) {
    std::mt19937 dice(seed);
    std::vector<play::TreeEntry> entries(2 + dice() % 40);
    for (std::size_t entry = 1; entry < entries.size(); ++entry) {
        entries[entry].band = entries[entry - 1].band + (dice() % 10 == 0 ? 1 : 0);
        for (auto needs = dice() % 4; needs > 0; --needs)
            entries[entry].needs.push_back(dice() % entry);
    }
    return entries;
}

class TreeLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void cards_keep_apart_in_their_bands_and_no_line_runs_behind_one() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            const std::vector<play::TreeEntry> entries = randomTree(seed);
            const play::TreeLayout layout(entries);
            for (std::size_t to = 0; to < entries.size(); ++to) {
                const QPoint end = layout.cellOf(to);
                QVERIFY(QRect(0, 0, layout.columns(), layout.rows()).contains(end));
                for (std::size_t other = 0; other < entries.size(); ++other) {
                    const QPoint cell = layout.cellOf(other);
                    QVERIFY(other == to || cell != end);
                    QVERIFY(entries[other].band >= entries[to].band || cell.x() < end.x());
                    for (const std::size_t from : entries[to].needs) {
                        const int start = layout.cellOf(from).x();
                        QVERIFY(start < end.x());
                        QVERIFY(cell.x() <= start || cell.x() >= end.x() ||
                                std::abs(layout.laneBetween(from, to) - cell.y()) >= 0.5);
                    }
                }
            }
        }
    }
};

}  // namespace

HEXMARCH_SUITE(TreeLayoutTest);

}  // namespace hexmarch::test

#include "tree_layout_test.moc"
