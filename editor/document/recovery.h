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

/// Keeps a document's unsaved state in a journal file, which is removed when the document is saved,
/// discarded or closed normally. Each window has its own journal and keeps it locked while it
/// lives.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// The default folder. It is in the user's application data, away from any scenario.
    static QString usualFolder();

    Recovery(Document& document, const QString& folder);
    ~Recovery() override;

    /// The journals that no running window has locked, newest first.
    std::vector<Leftover> leftovers() const;
    /// Replaces the document's contents with the journal's. A failure changes nothing.
    Result<> recover(const QString& journal);
    static void discard(const QString& journal);

signals:
    /// Emitted when a write fails, and then not again until a write has succeeded.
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
