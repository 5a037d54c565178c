#include "tests/editor/rules/rule_maker.h"

#include <QLabel>
#include <QLineEdit>

#include "editor/design/rules/prerequisite_graph.h"

namespace hexmarch::test {

RuleMaker::RuleMaker(const GameState& scenario) {
    workspace().document().reset(scenario);
    command("edit_rules");
    activate(editor());
}

QWidget& RuleMaker::editor() const {
    return *(*this)["rules_editor"];
}

QString RuleMaker::refusal() const {
    const auto* label = editor().findChild<QLabel*>("refusal");
    return label->isVisible() ? label->text() : QString();
}

void RuleMaker::open(const QString& table, const QString& entry) const {
    clickRow(part("tables"), table);
    if (!entry.isEmpty()) clickRow(part("entries"), entry);
}

void RuleMaker::add(const QString& table, const QString& name) const {
    open(table);
    inDialog(part("new_entry"),
             [&](QWidget& dialog) { beginTyping(dialog.findChild<QLineEdit*>(), name); });
}

void RuleMaker::duplicate(const QString& name) const {
    inDialog(part("duplicate_entry"),
             [&](QWidget& dialog) { beginTyping(dialog.findChild<QLineEdit*>(), name); });
}

void RuleMaker::inDialog(QWidget* button, const std::function<void(QWidget&)>& fill) {
    onDialog([&](QWidget& dialog) {
        fill(dialog);
        test::press(dialog, "OK");
        if (dialog.isVisible()) qFatal("the dialog refuses what it holds");
    });
    click(button);
}

void RuleMaker::drag(const std::string& table, const std::string& from,
                     const std::string& to) const {
    auto* graph = control<rules_editor::PrerequisiteGraph>(editor(), "graph");
    const QPoint end = graph->boxOf({table, to}).center();
    QTest::mousePress(graph, Qt::LeftButton, {}, graph->boxOf({table, from}).center());
    QTest::mouseMove(graph, end);
    flushEvents();
    QTest::mouseRelease(graph, Qt::LeftButton, {}, end);
    flushEvents();
}

void RuleMaker::keep(QWidget& shown, const QString& name) {
    const QString folder = qEnvironmentVariable("HEXMARCH_PICTURES");
    if (folder.isEmpty()) return;
    flushEvents();
    shown.grab().save(folder + "/rules_" + name + ".png");
}

}  // namespace hexmarch::test
