#include "tests/editor/network/guest.h"

#include <QClipboard>
#include <QTest>

#include "editor/play/current_match.h"
#include "tests/editor/play/quick_controls.h"

namespace hexmarch::test {

bool eventually(const std::function<bool()>& holds) {
    return QTest::qWaitFor(holds, 30'000);
}

Guest::Guest() {
    workspace().setMode(Mode::play);
}

void Guest::join(const QString& invite, const QString& name) const {
    command("join_game");
    QGuiApplication::clipboard()->setText(invite);
    key(Qt::Key_V, Qt::ControlModifier);
    fill("own_name", name);
    picture("join");
    press("agree");
}

play::NetworkGame& Guest::network() const {
    return *window->match().network();
}

bool Guest::isIn(Phase phase) const {
    return network().seat().hasView() && network().seat().briefing().phase == phase;
}

bool Guest::comesToRead(const QString& path, const QString& part) const {
    return eventually([&] { return textOver(*window->map().mapWindow(), path).contains(part); });
}

}  // namespace hexmarch::test
