#include "editor/play/network/known_games.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

#include "core/base/json.h"
#include "core/host/secrets.h"
#include "core/host/state_folder.h"
#include "editor/kit/text.h"

namespace hexmarch::play {
namespace {

constexpr auto name_setting = "play/name";
constexpr std::size_t tag_digits = 12;

QDir privateFolder(const QString& name) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + '/' +
                      name);
    folder.mkpath(".");
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return folder;
}

QDir invitesFolder() {
    return privateFolder("invites");
}

Result<KnownGame> readKnownGame(const QFileInfo& file) {
    return read_json_file(toPath(file.filePath())).and_then([&](const Value& json) {
        return catching([&] {
            const Cursor at(json);
            KnownGame game{.file = file.filePath(),
                           .title = qs(at["title"].text()),
                           .invite = or_fail(hosting::parse_invite(at["invite"].text())),
                           .played = file.lastModified()};
            if (!at.has("folder")) return game;
            game.folder = qs(at["folder"].text());
            game.choices = {at["for_others"].boolean(),
                            static_cast<int>(at["port"].integer(0, UINT16_MAX)),
                            qs(at["public_name"].text())};
            return game;
        });
    });
}

}  // namespace

KnownGame KnownGame::joinedWith(const hosting::Invite& invite) {
    const QString tag = qs(hosting::sha256(invite.token).substr(0, tag_digits));
    return {.file = invitesFolder().filePath(tag + ".json"), .invite = invite};
}

KnownGame KnownGame::hostedWith(const HostChoices& choices) {
    const QString tag = QDate::currentDate().toString(Qt::ISODate) + '-' +
                        qs(hosting::new_token().substr(0, tag_digits / 2));
    return {.file = invitesFolder().filePath(tag + ".json"),
            .folder = privateFolder("hosted").filePath(tag),
            .choices = choices};
}

Result<> KnownGame::keep() const {
    Value json = Value::object({{"title", title.toStdString()}, {"invite", invite.text()}});
    if (!folder.isEmpty()) {
        json["folder"] = folder.toStdString();
        json["for_others"] = choices.for_others;
        json["port"] = choices.port;
        json["public_name"] = choices.public_name.toStdString();
    }
    return hosting::write_private_file(toPath(file), json_text(json));
}

void KnownGame::forget() const {
    QFile::remove(file);
}

std::vector<KnownGame> knownGames() {
    std::vector<KnownGame> games;
    for (const QFileInfo& file :
         invitesFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (Result<KnownGame> game = readKnownGame(file)) games.push_back(*std::move(game));
    }
    return games;
}

QString ownName() {
    return QSettings().value(name_setting).toString();
}

void setOwnName(const QString& name) {
    QSettings().setValue(name_setting, name.simplified());
}

}  // namespace hexmarch::play
