#pragma once

#include <QDateTime>
#include <QLockFile>

#include "core/io/revisions/journal.h"
#include "editor/document/document.h"

namespace hexmarch {

/// Unsaved work that a program left behind when it died.
struct Leftover {
    QString journal;  ///< The path of its file.
    QDateTime time;
    Result<Revision> work;
};

/// Keeps a document's unsaved state in a journal, which goes when the document is saved, dropped or
/// closed in good order. Each window has a journal of its own, and holds a lock on it for life.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Among the user's application data, and so apart from every scenario.
    static QString usualFolder();

    Recovery(Document& document, const QString& folder);
    ~Recovery() override;

    /// The journals that no living window holds, the latest first.
    std::vector<Leftover> leftovers() const;
    /// Puts that work in the place of what the document holds. A failure changes nothing.
    Result<> recover(const QString& journal);
    static void discard(const QString& journal);

signals:
    /// Sent once, until a write has worked again.
    void failed(const hexmarch::Error& error);

private:
    void follow();
    Result<> record();

    Document& document_;
    QString folder_;
    QString own_;
    QLockFile lock_;
    Journal journal_;
    bool kept_ = false;  ///< The last entry has been written.
    bool failing_ = false;
};

}  // namespace hexmarch
