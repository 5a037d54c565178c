#include "editor/design/packs/mod_report.h"

#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"
#include "editor/packs/known_packs.h"
#include "editor/packs/text_page.h"

namespace hexmarch {
namespace {

QWidget* modSummaryPage(const std::vector<mods::ModReport>& reports) {
    QPlainTextEdit* page = makeTextPage("mod_summary");
    // The mod that was asked for comes before the base ruleset beneath it.
    for (std::size_t mod = reports.size(); mod-- > 0;) {
        QStringList lines;
        for (const std::string& line : mods::report_summary(reports[mod])) lines << qs(line);
        const QString name = lines.takeFirst();
        addSection(*page, name, colors::accent, lines);
    }
    return page;
}

QWidget* modDetailsPage(const std::string& report) {
    auto* page = new QWidget;
    auto* query = new QLineEdit;
    query->setObjectName("mod_search");
    query->setPlaceholderText(QObject::tr("Find; Enter goes to the next"));
    QPlainTextEdit* text = makeTextPage("mod_details");
    text->setPlainText(qs(report));
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(query);
    column->addWidget(text);
    const auto findFirst = [=] {
        text->moveCursor(QTextCursor::Start);
        text->find(query->text());
    };
    QObject::connect(query, &QLineEdit::textChanged, text, findFirst);
    QObject::connect(query, &QLineEdit::returnPressed, text, [=] {
        if (!text->find(query->text())) findFirst();
    });
    return page;
}

}  // namespace

PackUse showModReport(QWidget* parent, const mods::ImportedRules& imported, const QString& folder) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Import report"));
    auto* pages = new QTabWidget;
    pages->setDocumentMode(true);
    pages->addTab(modSummaryPage(imported.reports), QObject::tr("Summary"));
    pages->addTab(modDetailsPage(imported.pack.report), QObject::tr("Every entry"));

    // Not a button box, which would make one of them answer the Enter of a search.
    auto* buttons = new QHBoxLayout;
    PackUse chosen = PackUse::none;
    const auto offer = [&](PackUse use, const char* icon_name, const QString& text) {
        auto* button = new QPushButton(icon(icon_name), text);
        button->setAutoDefault(false);
        buttons->addWidget(button);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, use] {
            chosen = use;
            dialog.accept();
        });
    };
    offer(PackUse::new_world, "new_world", QObject::tr("New &World…"));
    offer(PackUse::import_map, "import", QObject::tr("Import a &Map or Save…"));
    offer(PackUse::this_scenario, "design", QObject::tr("&Use in This Scenario…"));
    buttons->addStretch();
    offer(PackUse::none, "", QObject::tr("Close"));

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(
        makeLabel(QObject::tr("The pack %1 is in %2, and is offered wherever rules are chosen. It "
                              "plays by Hexmarch's rules, not by Unciv's.")
                      .arg(packTitle(imported.pack.label), QDir::toNativeSeparators(folder))));
    column->addWidget(pages, 1);
    column->addLayout(buttons);
    fitToScreen(dialog, {820, 560});
    dialog.exec();
    return chosen;
}

}  // namespace hexmarch
