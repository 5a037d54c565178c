#include "editor/packs/known_packs.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

#include "editor/kit/text.h"

namespace hexmarch {

std::vector<KnownPack> knownPacks() {
    std::vector<KnownPack> packs;
    QSettings settings;
    const int count = settings.beginReadArray("packs");
    for (int i = 0; i < count; ++i) {
        settings.setArrayIndex(i);
        KnownPack pack{settings.value("path").toString(),
                       {settings.value("name").toString().toStdString(),
                        settings.value("version").toString().toStdString()}};
        if (QFileInfo::exists(pack.path)) packs.push_back(std::move(pack));
    }
    return packs;
}

void rememberPack(const KnownPack& pack) {
    const QString path = QDir::cleanPath(QFileInfo(pack.path).absoluteFilePath());
    std::vector<KnownPack> packs = knownPacks();
    std::erase_if(packs, [&](const KnownPack& known) { return known.path == path; });
    packs.insert(packs.begin(), {path, pack.label});
    QSettings settings;
    settings.remove("packs");
    settings.beginWriteArray("packs");
    for (int i = 0; const KnownPack& known : packs) {
        settings.setArrayIndex(i++);
        settings.setValue("path", known.path);
        settings.setValue("name", qs(known.label.name));
        settings.setValue("version", qs(known.label.version));
    }
    settings.endArray();
}

QString usualPackFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/packs";
}

QString packTitle(const PackLabel& label) {
    return (qs(label.name) + ' ' + qs(label.version)).simplified();
}

}  // namespace hexmarch
