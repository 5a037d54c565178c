#pragma once

#include <QTextEdit>

namespace hexmarch {

/// A few sentences that can be selected and copied. It is as tall as they need, up to a few lines,
/// and then scrolls.
class Headlines : public QTextEdit {
public:
    Headlines();
    void display(const std::vector<std::string>& sentences);
};

}  // namespace hexmarch
