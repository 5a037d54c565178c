#pragma once

#include "editor/packs/pack_watcher.h"
#include "editor/packs/rules_choice.h"

namespace hexmarch {

class Workspace;
struct RulesSwitch;

/// Keeps the open scenario in step with its packs, and switches it to others.
class ScenarioPacks : public QObject {
public:
    ScenarioPacks(QWidget& window, Workspace& workspace);

    /// The scenario's built-in ruleset, and those of its packs that are on this machine.
    RulesChoice choice() const;
    /// Opens the dialog that switches the scenario's rules, with this choice made.
    void askToSwitch(RulesChoice proposed);

private:
    const Ruleset& rules() const;
    void findPacks();
    void follow(RulesChoice choice, const LoadedRules& loaded);
    void reloadWhenFree();
    void reload();
    bool agreesToReload(const RulesSwitch& plan);
    bool apply(const QString& label, const RulesSwitch& plan);

    QWidget& window_;
    Workspace& workspace_;
    RulesChoice choice_;
    /// The scenario's rules when the packs were last found or taken.
    std::shared_ptr<const BaseRules> linked_;
    /// What the packs gave when they were last read; null if they had an error.
    RulesetPtr last_read_;
    /// Whether the scenario got its rules from these very packs, and not from others of the same
    /// name.
    bool in_step_ = false;
    bool applying_ = false;
    bool due_ = false;
    PackWatcher watcher_;
    QTimer retry_;
};

}  // namespace hexmarch
