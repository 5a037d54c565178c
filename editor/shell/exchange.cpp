#include "editor/shell/exchange.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTreeWidget>

#include "core/base/text.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/long_lists.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"
#include "editor/packs/ruleset_field.h"

namespace hexmarch {
namespace {

QString notesTable(const QString& heading, const std::vector<ImportNote>& notes) {
    QString html = QString("<h3>%1</h3>").arg(heading);
    if (notes.empty()) return html + QObject::tr("<p>Nothing.</p>");
    html += "<table cellpadding=3>";
    for (const auto& [what, count, why] : notes) {
        html += QString("<tr><td align=right>%1</td><td><nobr>%2</nobr></td><td>%3</td></tr>")
                    .arg(QString::number(count), titled(what).toHtmlEscaped(),
                         sentence(why).toHtmlEscaped());
    }
    return html + "</table>";
}

QTextBrowser* reportPage(const ImportReport& report) {
    auto* page = new QTextBrowser;
    page->setHtml(notesTable(QObject::tr("Dropped"), report.dropped) +
                  notesTable(QObject::tr("Changed"), report.changed));
    return page;
}

/// Lists the names that the rules lack, and lets the user pick a replacement for the selected one.
class NamesPage : public QWidget {
public:
    NamesPage(std::vector<LooseName> names, const Ruleset& rules, Value& choices,
              const std::function<void()>& chosen)
        : names_(std::move(names)), rules_(rules) {
        list_->setObjectName("names");
        list_->setRootIsDecorated(false);
        list_->setHeaderLabels({tr("In the file"), tr("Kind"), tr("Uses"), tr("Becomes")});
        for (const LooseName& loose : names_) {
            const std::vector<NameOption> options = name_options(rules, loose.kind);
            const auto now = std::ranges::find(options, loose.becomes, &NameOption::id);
            new QTreeWidgetItem(list_,
                                {qs(loose.name), titled(loose.kind), QString::number(loose.count),
                                 now == options.end() ? QString() : qs(now->name)});
        }
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        becomes_->setObjectName("becomes");
        auto* rows = new QFormLayout(this);
        rows->setContentsMargins({});
        rows->addRow(makeSearch());
        rows->addRow(list_);
        rows->addRow(tr("The selected name &becomes"), becomes_);

        connect(list_, &QTreeWidget::currentItemChanged, this, [this] { offerOptions(); });
        connect(becomes_, &QComboBox::activated, this, [this, &choices, chosen] {
            LooseName& loose = current();
            loose.becomes = becomes_->currentData().toString().toStdString();
            choices[loose.kind][loose.name] =
                loose.becomes.empty() ? Value() : Value(loose.becomes);
            list_->currentItem()->setText(3, becomes_->currentText());
            list_->currentItem()->setForeground(3, colors::accent);
            chosen();
        });
        list_->setCurrentItem(list_->topLevelItem(0));
    }

private:
    LooseName& current() { return names_[static_cast<std::size_t>(list_->currentIndex().row())]; }

    QLineEdit* makeSearch() {
        auto* search = new QLineEdit;
        search->setObjectName("name_search");
        search->setPlaceholderText(tr("Find by name or kind"));
        search->setClearButtonEnabled(true);
        connect(search, &QLineEdit::textChanged, this, [this](const QString& words) {
            for (int row = 0; row < list_->topLevelItemCount(); ++row) {
                QTreeWidgetItem* line = list_->topLevelItem(row);
                line->setHidden(!matchesSearch(line->text(0) + ' ' + line->text(1), words));
            }
        });
        return search;
    }

    void offerOptions() {
        becomes_->clear();
        if (!list_->currentItem()) return;
        for (const auto& [id, name] : name_options(rules_, current().kind)) {
            becomes_->addItem(qs(name), qs(id));
            if (id == current().becomes) becomes_->setCurrentIndex(becomes_->count() - 1);
        }
    }

    std::vector<LooseName> names_;
    const Ruleset& rules_;
    QTreeWidget* list_ = new QTreeWidget;
    QComboBox* becomes_ = new QComboBox;
};

QDialogButtonBox* layOutReport(QDialog& dialog, const QString& lead, QWidget* body) {
    QDialogButtonBox* buttons = buttonsFor(dialog, QDialogButtonBox::Ok);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeLabel(lead));
    layout->addWidget(body);
    layout->addWidget(buttons);
    fitToScreen(dialog, {720, 480});
    return buttons;
}

}  // namespace

std::optional<ImportChoices> showImportReport(QWidget* parent, const QString& file_name,
                                              const ImportReport& report,
                                              const std::vector<LooseName>& names,
                                              ImportChoices choices) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Import report"));
    auto* pages = new QTabWidget;
    pages->setDocumentMode(true);
    pages->addTab(reportPage(report), QObject::tr("Report"));
    auto* ruleset = new RulesetField(choices.rules);
    auto* land = new QCheckBox(
        QObject::tr("Only the &land: no players, pieces, borders, roads or improvements"));
    land->setObjectName("land_only");
    land->setChecked(choices.land_only);
    auto* body = new QWidget;
    auto* rows = new QFormLayout(body);
    rows->setContentsMargins({});
    rows->addRow(QObject::tr("Ruleset"), ruleset);
    rows->addRow(QObject::tr("Import"), land);
    rows->addRow(pages);
    QDialogButtonBox* buttons = layOutReport(
        dialog,
        QObject::tr("%1 is now a new scenario; the file itself is never changed. This is what did "
                    "not carry over as it was.")
            .arg(file_name),
        body);
    constexpr int again = QDialog::Accepted + 1;
    QPushButton* confirm =
        buttons->addButton(QObject::tr("&Import Again"), QDialogButtonBox::ActionRole);
    confirm->setEnabled(false);
    confirm->setToolTip(QObject::tr("Replaces the scenario, as one step that can be undone"));
    QObject::connect(confirm, &QPushButton::clicked, &dialog, [&] { dialog.done(again); });
    // Once something else is chosen, OK would discard it, so relabel that button as Cancel.
    const auto offerAgain = [=] {
        buttons->button(QDialogButtonBox::Ok)->setText(QObject::tr("Cancel"));
        confirm->setEnabled(true);
        confirm->setDefault(true);
    };
    if (!names.empty()) {
        pages->addTab(new NamesPage(names, *choices.rules, choices.names, offerAgain),
                      QObject::tr("Unknown names (%1)").arg(names.size()));
    }
    QObject::connect(ruleset, &RulesetField::changed, &dialog, [=] {
        // The report and the names are those of the other rules.
        pages->setEnabled(false);
        offerAgain();
    });
    QObject::connect(land, &QCheckBox::toggled, &dialog, offerAgain);
    if (dialog.exec() != again) return {};
    if (!pages->isEnabled()) choices = {ruleset->rules()};
    choices.land_only = land->isChecked();
    return choices;
}

void showExportReport(QWidget* parent, const QString& file_name, const ImportReport& report) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Export report"));
    layOutReport(dialog,
                 QObject::tr("The map is saved as %1. This is what did not carry over as it was.")
                     .arg(file_name),
                 reportPage(report));
    dialog.exec();
}

}  // namespace hexmarch
