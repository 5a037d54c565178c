#pragma once

#include <QFrame>

namespace hexmarch {

class Files;

/// A strip above the map with the ways to begin. It hides nothing, and the map works beneath it.
class StartPage : public QFrame {
public:
    explicit StartPage(const Files& files);
};

}  // namespace hexmarch
