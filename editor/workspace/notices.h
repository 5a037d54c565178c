#pragma once

#include <cstdint>

#include <QObject>

namespace hexmarch {

enum class Notice : std::uint8_t { done, news, removal, refusal };

/// Carries messages for the user from any part of Design or Sandbox to the bar under the map.
class Notices : public QObject {
    Q_OBJECT

public:
    void tell(Notice kind, const QString& text) { emit told(kind, text); }

signals:
    void told(hexmarch::Notice kind, const QString& text);
};

}  // namespace hexmarch
