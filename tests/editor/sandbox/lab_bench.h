#pragma once

#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>

#include "core/base/platform/files.h"
#include "core/rules/load.h"
#include "editor/kit/text.h"
#include "editor/sandbox/experiments/experiments_window.h"
#include "tests/editor/support/desk.h"
#include "tests/support/suite.h"

namespace hexmarch::test {

/// Clicks the tab with that title, which must be in view.
inline void clickTab(QWidget* tabs, const QString& title) {
    auto* bar = tabs->findChild<QTabBar*>();
    for (int tab = 0; tab < bar->count(); ++tab) {
        if (bar->tabText(tab) != title || !bar->isTabVisible(tab)) continue;
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        return flushEvents();
    }
    qFatal("no tab says %s", qPrintable(title));
}

/// The list of games or of anomalies, once it has been read.
inline QTableView* listingIn(const QWidget& lab, const QString& name) {
    if (!eventually([&] { return textAt(lab, name + "_count").contains(" of "); }))
        qFatal("the list was never read");
    return control<QTableView>(lab, name);
}

inline std::string textOfFile(const QString& path) {
    return must(read_file(toPath(path)));
}

/// The Experiments window, worked by its controls' names.
struct LabBench {
    LabBench() {
        window.show();
        activate(window);
        flushEvents();
    }
    QWidget* operator[](const QString& name) const { return control(window, name); }
    QString status() const { return textAt(window, "status"); }

    void smallWorlds(int seeds, int turns) const {
        for (const auto& [name, value] : {std::pair("width", 24),
                                          {"height", 16},
                                          {"players", 2},
                                          {"seeds", seeds},
                                          {"turns", turns}}) {
            type((*this)[name], QString::number(value));
        }
    }
    void setRule(const QString& rule, const QString& value) const {
        type((*this)["rule"], rule);
        type((*this)["rule_value"], value);
    }
    void waitFor(const QString& words) const {
        if (!eventually([&] { return status().contains(words); })) {
            qFatal("it says: %s", qPrintable(status()));
        }
        flushEvents();
    }
    void runToEnd() const {
        if (!(*this)["run"]->isEnabled()) qFatal("it says: %s", qPrintable(textAt(window, "plan")));
        click((*this)["run"]);
        waitFor("Finished");
    }
    void turnTo(const QString& title) const { clickTab((*this)["results"], title); }
    void edit(const QString& title) const { clickTab((*this)["parts"], title); }
    QTableView* games() const { return listingIn(window, "games"); }
    void choose(const QString& button, const QString& path) const {
        Desk::willChoose(path);
        click((*this)[button]);
    }
    void exportTo(const QString& folder) const {
        choose("export", folder);
        waitFor("Exported");
    }
    void chooseEarlierRun(const QString& name) const {
        auto* earlier = control<QPushButton>(window, "earlier_runs");
        QMenu* runs = earlier->menu();
        onMenu(*runs, [runs, name] {
            const auto listed = runs->actions();
            const auto run = std::ranges::find_if(
                listed, [&](const QAction* each) { return each->text().startsWith(name); });
            if (run == listed.end()) qFatal("the run is not listed");
            QTest::mouseClick(runs, Qt::LeftButton, {}, runs->actionGeometry(*run).center());
        });
        click(earlier);
    }

    ExperimentsWindow window{standard_rules()};
};

}  // namespace hexmarch::test
