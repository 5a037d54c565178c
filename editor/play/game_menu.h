#pragma once

#include <QMenu>

#include "editor/play/current_match.h"
#include "editor/play/front/chosen_scenario.h"
#include "editor/play/network/hosting_form.h"

namespace hexmarch::play {

enum class Hosted : bool { no, yes };

/// Play's Game menu: the commands that start, load, save and end a match.
class GameMenu : public QMenu {
    Q_OBJECT

public:
    /// `parent` is also the parent of the file dialogs.
    GameMenu(QWidget& parent, CurrentMatch& match, Prompts& prompts);

    /// By its object name.
    QAction& command(const QString& name) const { return *findChild<QAction*>(name); }

    // Each of these replaces the page that asked for it.
    /// As `CurrentMatch::playScenario`.
    void play(const ChosenScenario& scenario, PlayerId player, Briefed briefed);
    /// From the event loop. With `hosting`, it opens a lobby for the match.
    void beginSoon(const Match& match, bool from_document,
                   const std::optional<HostingForm>& hosting);
    void resume(const KnownGame& known);
    void load(const QString& path);
    void askForFile();

signals:
    /// Without a scenario, a new world is offered first.
    void setupAsked(hexmarch::play::Hosted hosted, const hexmarch::play::ChosenScenario* scenario);
    void settingsAsked();
    /// Emitted after a save, with the words that confirm it.
    void saved(const QString& confirmation);

private:
    void addCommands();
    void enableCommands();
    void host(const Match& match, const HostingForm& form);
    void quickLoad();
    void save(const QString& path);
    void saveAs();
    void retire();
    void resign();

    CurrentMatch& match_;
    Prompts& prompts_;
    QList<QAction*> with_match_;
    QAction* retire_ = nullptr;
    QAction* resign_ = nullptr;
    QAction* quick_load_ = nullptr;
    QAction* leave_ = nullptr;
};

}  // namespace hexmarch::play
