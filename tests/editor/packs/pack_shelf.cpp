#include "tests/editor/packs/pack_shelf.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QSaveFile>

#include "editor/kit/text.h"
#include "editor/packs/known_packs.h"

namespace hexmarch::test {

QString PackShelf::write(const QString& name, std::string_view text) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    QSaveFile file(path(name));
    if (!file.open(QFile::WriteOnly) || file.write(QByteArrayView(text).toByteArray()) < 0 ||
        !file.commit()) {
        qFatal("%s cannot be written", qPrintable(name));
    }
    return path(name);
}

QString PackShelf::known(const QString& name, std::string_view rules) const {
    write(name + "/pack.json",
          fmt::format(R"({{"pack": {{"name": "{}", "version": "1"}}}})", name.toStdString()));
    write(name + "/rules.json", rules);
    rememberPack({path(name), {name.toStdString(), "1"}});
    return path(name);
}

void addPack(QWidget& dialog, const QString& entry) {
    auto* menu = dialog.findChild<QMenu*>("pack_offers");
    onMenu(*menu, [menu, entry] {
        for (QAction* action : menu->actions()) {
            if (action->text().remove('&').startsWith(entry)) {
                return QTest::mouseClick(menu, Qt::LeftButton, {},
                                         menu->actionGeometry(action).center());
            }
        }
        qFatal("%s is not offered", qPrintable(entry));
    });
    click(control(dialog, "add_pack"));
}

QString pageText(const QWidget& dialog, const QString& name) {
    return control<QPlainTextEdit>(dialog, name)->toPlainText();
}

void keepPicture(QWidget& dialog, const QString& name) {
    const QString folder = qEnvironmentVariable("HEXMARCH_PICTURES");
    flushEvents();
    if (!folder.isEmpty()) dialog.grab().save(folder + '/' + name + ".png");
}

}  // namespace hexmarch::test
