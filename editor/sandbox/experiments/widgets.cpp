#include "editor/sandbox/experiments/widgets.h"

#include "editor/kit/text.h"

namespace hexmarch {
namespace {

class ShortRealBox : public QDoubleSpinBox {
    QString textFromValue(double number) const override {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(number, 'f', QLocale::FloatingPointShortest);
    }
};

}  // namespace

QTreeWidget* outlineTree(const char* name) {
    auto* tree = new QTreeWidget;
    tree->setObjectName(name);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->setItemsExpandable(false);
    tree->setIndentation(14);
    tree->setTextElideMode(Qt::ElideMiddle);
    tree->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    tree->setMinimumHeight(60);
    return tree;
}

QComboBox* choiceBox(const char* name, const QStringList& entries, int letters) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    box->addItems(entries);
    return box;
}

QDoubleSpinBox* realBox(const char* name, double least, double most, double step) {
    auto* box = new ShortRealBox;
    box->setObjectName(name);
    box->setDecimals(4);
    box->setRange(least, most);
    box->setSingleStep(step);
    box->setKeyboardTracking(false);
    box->setMinimumWidth(70);
    return box;
}

QLabel* joiningWord(const QString& word) {
    auto* label = new QLabel(word);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return label;
}

void listMeasures(QComboBox& box, std::span<const experiments::Measure> measures,
                  const std::string& chosen) {
    for (const experiments::Measure& measure : measures)
        box.addItem(qs(measure.title), qs(measure.key));
    if (box.findData(qs(chosen)) < 0) box.addItem(qs(chosen), qs(chosen));
    box.setCurrentIndex(box.findData(qs(chosen)));
}

}  // namespace hexmarch
