#pragma once

#include "editor/docks/panel.h"

class QLabel;
class QLineEdit;

namespace hexmarch {

class DecreeForms;
class Form;
class FormList;
class InfluenceForms;
class PlayerList;

/// The list of players, and forms for the selected one, its influence, team, decrees and deals.
class PlayersPanel : public Panel {
public:
    explicit PlayersPanel(Workspace& workspace);

private:
    void connectList();
    void refresh() override;
    void showList();
    void showPlayer(PlayerId id);
    void showDeals(PlayerId id);
    void addPlayer();
    void addDeal();

    QLineEdit* search_;
    PlayerList* list_;
    QToolButton* techs_;
    QToolButton* earlier_;
    QToolButton* later_;
    QToolButton* remove_;
    QLabel* hint_;
    Form* player_;
    Form* team_;
    InfluenceForms* influence_;
    DecreeForms* decrees_;
    FormList* deals_;
};

}  // namespace hexmarch
