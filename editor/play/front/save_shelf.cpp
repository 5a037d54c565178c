#include "editor/play/front/save_shelf.h"

#include "editor/kit/text.h"
#include "editor/play/game_menu.h"
#include "editor/play/network/known_games.h"
#include "editor/play/quick/prompts.h"
#include "editor/play/saves.h"

namespace hexmarch::play {
namespace {

QString playedText(const QDateTime& time) {
    return QLocale().toString(time, "d MMM yyyy, HH:mm");
}

}  // namespace

SaveShelf::SaveShelf(RulesetPtr rules, GameMenu& menu, Prompts& prompts)
    : rules_(std::move(rules)), menu_(menu), prompts_(prompts), files_(recentSaves()) {
    readPreviews(files_.mid(0, 1));
}

void SaveShelf::previewAll() {
    files_ = with_earlier_ ? savesNewestFirst() : recentSaves();
    readPreviews(files_);
    emit changed();
}

void SaveShelf::readPreviews(const QFileInfoList& files) {
    QStringList unread;
    for (const QFileInfo& file : files) {
        if (!previews_.contains(file.filePath())) unread << file.filePath();
    }
    reader_.start([this, unread](const std::stop_token& stop, const BackgroundJob::Post& post) {
        for (const QString& path : unread) {
            if (stop.stop_requested()) return;
            post([this, path, preview = previewOf(QFileInfo(path), rules_)] {
                previews_[path] = preview;
                emit changed();
            });
        }
    });
}

Tale SaveShelf::taleOfSave(const QFileInfo& file) {
    Tale tale{{.icon = "save", .title = gameOfSave(file)}};
    QStringList facts{titleOfSave(file)};
    if (const auto read = previews_.find(file.filePath()); read != previews_.end()) {
        const SavePreview& preview = read->second;
        if (preview.emblem.present()) tale.face = preview.emblem;
        tale.picture = {preview.picture};
        if (gameOfSave(file).isEmpty()) facts << preview.turn;
        facts << preview.map << preview.trouble;
        facts.removeAll({});
    }
    tale.face.name = "saved_game";
    tale.face.corner = playedText(file.lastModified());
    tale.face.detail = facts.join('\n');
    tale.face.action = [&menu = menu_, path = file.filePath()] { menu.load(path); };
    const Dialog question{
        .title = titleOfSave(file),
        .text =
            tr("Delete this save for good? The autosaves that led up to an autosave go with it."),
        .verb = tr("Delete"),
        .agreed = [this, file] {
            removeSave(file);
            previewAll();
        }};
    tale.face.buttons = {{.name = "delete_save",
                          .icon = "close",
                          .title = tr("Delete…"),
                          .action = [this, question] { prompts_.ask(question); }}};
    return tale;
}

Tale SaveShelf::taleOfGame(const KnownGame& game) {
    const bool hosted = !game.folder.isEmpty();
    const QString loss =
        hosted ? tr("The game stays in %1, where hexmarch-cli can host it.").arg(game.folder)
               : tr("To join it again you will need the invite.");
    const Dialog question{.title = game.title,
                          .text = tr("Take this game off the list? %1").arg(loss),
                          .verb = tr("Take it off"),
                          .agreed = [this, game] {
                              game.forget();
                              emit changed();
                          }};
    return {{.name = hosted ? "hosted_game" : "joined_game",
             .icon = hosted ? "people" : "treaty",
             .title = game.title,
             .corner = playedText(game.played),
             .detail = hosted ? tr("You host it") : tr("At %1").arg(qs(game.invite.address.text())),
             .buttons = {{.name = "forget",
                          .icon = "close",
                          .title = tr("Take it off this list…"),
                          .action = [this, question] { prompts_.ask(question); }}},
             .action = [&menu = menu_, game] { menu.resume(game); }}};
}

Tale SaveShelf::newest() {
    const std::vector<KnownGame> known = knownGames();
    if (!known.empty() && (files_.empty() || known.front().played > files_.front().lastModified()))
        return taleOfGame(known.front());
    Tale tale = files_.empty() ? Tale() : taleOfSave(files_.front());
    tale.face.buttons.clear();
    return tale;
}

Listing SaveShelf::games() {
    std::vector<Tale> tales;
    for (const KnownGame& game : knownGames()) tales.push_back(taleOfGame(game));
    for (const QFileInfo& file : files_) tales.push_back(taleOfSave(file));
    return listed(tales);
}

Listing SaveShelf::buttons() {
    return listed(Faces{
        {.name = "earlier_saves",
         .icon = "history",
         .title = tr("Earlier autosaves too"),
         .mood = chosenIf(with_earlier_),
         .action =
             [this] {
                 with_earlier_ = !with_earlier_;
                 previewAll();
             }},
        {.name = "other_save", .icon = "open", .title = tr("Another file…"), .action = [this] {
             menu_.askForFile();
         }}});
}

}  // namespace hexmarch::play
