#pragma once

#include <QFrame>

namespace hexmarch {

class Files;

/// A strip above the map with the ways to begin. It hides nothing, and the map works beneath it.
class StartPage : public QFrame {
public:
    explicit StartPage(Files& files);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    /// In a short window, collapses the samples into their button to leave room for the map.
    void fitSamples();

    QWidget* samples_;
};

}  // namespace hexmarch
