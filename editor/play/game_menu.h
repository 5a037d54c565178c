#pragma once

#include <QMenu>

namespace hexmarch {
class Document;
}

namespace hexmarch::play {

class CurrentMatch;
struct KnownGame;

/// What the dialog of a new game offers first.
enum class NewGameOn : bool { new_world, scenario };

/// Play's Game menu: the commands and dialogs that start, load, save and end a match.
class GameMenu : public QMenu {
    Q_OBJECT

public:
    /// `parent` is also the parent of the dialogs.
    GameMenu(QWidget& parent, const Document& document, CurrentMatch& match);

    void newGame(NewGameOn world = NewGameOn::new_world);
    void hostGame(NewGameOn world = NewGameOn::new_world);
    void joinGame();
    void resume(const KnownGame& known);
    void load(const QString& path);

signals:
    /// Emitted after a save, with the words that confirm it.
    void saved(const QString& confirmation);

private:
    void addCommands();
    void enableCommands();
    void quickLoad();
    void save(const QString& path);
    void saveAs();
    void retire();
    void resign();

    const Document& document_;
    CurrentMatch& match_;
    QList<QAction*> with_match_;
    QAction* retire_ = nullptr;
    QAction* resign_ = nullptr;
    QAction* quick_load_ = nullptr;
    QAction* leave_ = nullptr;
};

}  // namespace hexmarch::play
