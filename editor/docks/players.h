#pragma once

#include "editor/docks/panel.h"

class QLabel;
class QTreeWidget;

namespace hexmarch {

class Form;

/// The list of players, and forms for the selected one, its team and its deals.
class PlayersPanel : public Panel {
public:
    explicit PlayersPanel(Workspace& workspace);

private:
    void refresh() override;
    void showList();
    void showPlayer(PlayerId id);
    void showDeals(PlayerId id);
    void addPlayer();
    void removePlayer();
    void addDeal();

    QTreeWidget* list_;
    QToolButton* remove_;
    QLabel* hint_;
    Form* player_;
    Form* team_;
    QVBoxLayout* deal_column_;
    std::vector<Form*> deals_;
    QToolButton* add_deal_;
};

}  // namespace hexmarch
