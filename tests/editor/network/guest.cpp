#include "tests/editor/network/guest.h"

#include <QTest>

#include "editor/play/current_match.h"

namespace hexmarch::test {

bool eventually(const std::function<bool()>& holds) {
    return QTest::qWaitFor(holds, 30'000);
}

Guest::Guest() {
    workspace().setMode(Mode::play);
}

void Guest::join(const QString& invite, const QString& name) const {
    onDialog([=](QWidget& dialog) {
        control(dialog, "pasted_invite")->setProperty("text", invite);
        control(dialog, "own_name")->setProperty("text", name);
        test::press(dialog, "Join");
    });
    command("join_game");
}

play::NetworkGame& Guest::network() const {
    return *window->match().network();
}

bool Guest::isIn(Phase phase) const {
    return network().seat().hasView() && network().seat().briefing().phase == phase;
}

bool Guest::comesToRead(const QString& path, const QString& part) const {
    const auto says = [&] { return shows(path.section('/', 0, 0)) && read(path).contains(part); };
    return eventually(says);
}

}  // namespace hexmarch::test
