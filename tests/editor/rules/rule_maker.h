#pragma once

#include "tests/editor/play/sitter.h"

namespace hexmarch::test {

/// A designer at the rules editor, which it works with mouse and key events.
class RuleMaker : public Sitter {
public:
    /// Opens the scenario, and the editor over it.
    explicit RuleMaker(const GameState& scenario);

    const Ruleset& rules() const { return *workspace().document().state().rules; }
    QWidget& editor() const;
    /// A control of the editor, or with `field` one of the form.
    QWidget* part(const QString& path) const { return control(editor(), path); }
    QWidget* field(const QString& path) const { return part("entry/" + path); }
    QString title() const { return textAt(editor(), "title"); }
    /// Why the form's changes are not applied; empty if they are.
    QString refusal() const;

    void open(const QString& table, const QString& entry = {}) const;
    void add(const QString& table, const QString& name) const;
    void duplicate(const QString& name) const;
    /// Clicks the button, and fills in and accepts the dialog that it opens.
    static void inDialog(QWidget* button, const std::function<void(QWidget&)>& fill);
    /// In the graph, by the entries' ids.
    void drag(const std::string& table, const std::string& from, const std::string& to) const;

    /// Keeps a picture of a window, if HEXMARCH_PICTURES names a folder.
    static void keep(QWidget& shown, const QString& name);
};

}  // namespace hexmarch::test
