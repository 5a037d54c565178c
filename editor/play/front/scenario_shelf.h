#pragma once

#include "editor/play/front/chosen_scenario.h"
#include "editor/play/quick/tale.h"

namespace hexmarch {
class Document;
}

namespace hexmarch::play {

class GameMenu;

/// The scenario that is open in Design and the samples, with the title page of one of them.
class ScenarioShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The front door makes it.")
    Q_PROPERTY(hexmarch::play::Listing scenarios READ scenarios NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Tale titlePage READ titlePage NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing sides READ sides NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Tale sidePage READ sidePage NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing buttons READ buttons NOTIFY changed)

public:
    ScenarioShelf(const Document& document, GameMenu& menu);

    Listing scenarios();
    Tale titlePage() const { return taleOf(page_); }
    Listing sides();
    Tale sidePage() const;
    Listing buttons() const;

signals:
    void changed();

private:
    /// An empty path stands for the open scenario.
    void choose(const QString& path);

    const Document& document_;
    GameMenu& menu_;
    QString path_;
    ChosenScenario chosen_;
    TitlePage page_;  ///< With each civilization as a side, if the scenario lists none.
    std::size_t side_ = 0;
};

/// Whether it has anybody to play.
bool hasPlayers(const Document& document);
GameState readSample(const QString& path);

}  // namespace hexmarch::play
