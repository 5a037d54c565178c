#pragma once

#include "editor/workspace/run.h"
#include "tests/editor/workflows/designer.h"

namespace hexmarch::test {

/// A desk with the further gestures of Sandbox.
class Tester : public Designer {
public:
    const Sandbox& sandbox() const { return workspace().run()->sandbox(); }
    const Decision& upcoming() const { return sandbox().upcoming().value().decision; }
    std::string hash() const;
    QString said(const QString& label) const { return textAt(*window, label); }

    /// Clicks a button, and waits for whatever it sets playing.
    void step(const QString& button) const;
    /// Clicks the left end of a slider.
    void rewind(const QString& slider) const;
    /// Finds a rule on the Rules tab, and types its new value.
    void tune(const QString& search, const QString& value) const;
    /// Clicks a button that asks for a file, and names this one.
    void saveWith(const QString& button, const QString& path) const;
    /// The cells of the first row whose first cell contains `part`.
    QStringList row(const QString& table, const QString& part) const;
};

/// Runs hexmarch-cli, and gives its exit code.
int commandLine(const QStringList& arguments, QString* output = nullptr);

}  // namespace hexmarch::test
