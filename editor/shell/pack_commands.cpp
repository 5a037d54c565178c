#include "editor/shell/pack_commands.h"

#include <QDir>

#include "editor/design/packs/import_mod.h"
#include "editor/design/packs/mod_report.h"
#include "editor/design/packs/save_pack.h"
#include "editor/design/packs/scenario_packs.h"
#include "editor/kit/actions.h"
#include "editor/kit/dialog_parts.h"
#include "editor/shell/files.h"

namespace hexmarch {

PackCommands::PackCommands(QWidget& window, Workspace& workspace, Files& files)
    : QObject(&window),
      choose_action(makeAction(this, "choose_packs", tr("Ruleset and Pac&ks…"), {},
                               [this] { packs_->askToSwitch(packs_->choice()); })),
      save_action(
          makeAction(this, "save_pack", tr("Save R&ules as a Pack…"), {}, [this] { savePack(); })),
      import_mod_action(
          makeAction(this, "import_mod", tr("Import Unci&v Mod…"), {}, [this] { importMod({}); })),
      window_(window),
      workspace_(workspace),
      files_(files),
      packs_(new ScenarioPacks(window, workspace)) {
    import_mod_action->setIcon(icon("import"));
    connect(&files, &Files::modOpened, this, &PackCommands::importMod);
    connect(&workspace, &Workspace::modeChanged, this,
            [this] { choose_action->setEnabled(workspace_.mode() == Mode::design); });
}

void PackCommands::savePack() {
    workspace_.sandbox().pause();
    SavePackDialog dialog(&window_, workspace_.state().rules, packs_->choice().packs);
    if (dialog.exec() != QDialog::Accepted) return;
    workspace_.notices().tell(
        Notice::done, tr("Saved the pack as %1").arg(QDir::toNativeSeparators(dialog.folder())));
}

void PackCommands::importMod(const QString& source) {
    workspace_.sandbox().pause();
    ImportModDialog dialog(&window_, source);
    if (dialog.exec() != QDialog::Accepted) return;
    const PackUse use = showModReport(&window_, dialog.imported(), dialog.folder());
    if (use == PackUse::none) return;
    const RulesChoice choice{.packs = {dialog.folder()}};
    if (use == PackUse::this_scenario) return packs_->askToSwitch(choice);
    const LoadedRules loaded = withWaitCursor([&] { return loadRules(choice); });
    if (!loaded.rules)
        return files_.complain(tr("The pack could not be read."), loaded.errors.front());
    if (use == PackUse::new_world) return files_.newWorld(loaded.rules);
    files_.importMap(loaded.rules);
}

}  // namespace hexmarch
