#pragma once

#include <map>

#include "editor/kit/background_job.h"
#include "editor/play/front/save_preview.h"
#include "editor/play/quick/tale.h"

namespace hexmarch::play {

class GameMenu;
class Prompts;
struct KnownGame;

/// The saved games and the known network games, the newest first. Their previews arrive one by one.
class SaveShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The front door makes it.")
    Q_PROPERTY(hexmarch::play::Tale newest READ newest NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing games READ games NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing buttons READ buttons NOTIFY changed)

public:
    SaveShelf(RulesetPtr rules, GameMenu& menu, Prompts& prompts);

    /// Absent if there is no game to go on with.
    Tale newest();
    Listing games();
    Listing buttons();
    /// Until this is called, only the newest save is read.
    void previewAll();

signals:
    void changed();

private:
    void readPreviews(const QFileInfoList& files);
    Tale taleOfSave(const QFileInfo& file);
    Tale taleOfGame(const KnownGame& game);

    RulesetPtr rules_;
    GameMenu& menu_;
    Prompts& prompts_;
    bool with_earlier_ = false;
    QFileInfoList files_;
    std::map<QString, SavePreview> previews_;  ///< By path.
    BackgroundJob reader_;
};

}  // namespace hexmarch::play
