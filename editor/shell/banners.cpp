#include "editor/shell/banners.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

#include "editor/document/recovery.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/shell/files.h"

namespace hexmarch {
namespace {

/// Long enough for another program to finish writing.
constexpr std::chrono::milliseconds writing_time{200};

class GuardBanner : public QFrame {
protected:
    explicit GuardBanner(const QString& name) : words_(makeLabel()), row_(new QHBoxLayout(this)) {
        setObjectName(name);
        setProperty("banner", true);
        words_->setObjectName("words");
        auto* sign = new QLabel;
        sign->setPixmap(icon("warning").pixmap({20, 20}, devicePixelRatioF()));
        row_->setContentsMargins(8, 4, 8, 4);
        row_->addWidget(sign);
        row_->addWidget(words_, 1);
        hide();
    }

    template <class Run>
    QPushButton* addButton(const QString& name, const QString& text, Run run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, std::move(run));
        row_->addWidget(button);
        return button;
    }

    void say(const QString& text) {
        words_->setText(text);
        // Show it later: a widget shown before it has a parent would become a window of its own.
        QTimer::singleShot(0, this, [this] { setVisible(!words_->text().isEmpty()); });
    }

private:
    QLabel* words_;
    QHBoxLayout* row_;
};

class RecoveryBanner : public GuardBanner {
public:
    RecoveryBanner(Workspace& workspace, Files& files)
        : GuardBanner("recovery"),
          workspace_(workspace),
          files_(files),
          recovery_(workspace.document(), Recovery::usualFolder()),
          left_(recovery_.leftovers()),
          recover_(addButton("recover", tr("Recover"), [this] { recover(); })) {
        addButton("discard", tr("Discard…"), [this] { discard(); });
        addButton("later", tr("Later"), [this] {
            next();
        })->setToolTip(tr("Keep it, and ask again at the next start"));
        connect(&recovery_, &Recovery::failed, this, [&workspace](const Error& error) {
            workspace.notices().tell(
                Notice::refusal,
                tr("A crash would lose your changes, so save soon. %1").arg(sentence(error)));
        });
        offer();
    }

private:
    void offer() {
        if (left_.empty()) return say({});
        const auto& [journal, time, work] = left_.front();
        const QString when = QLocale().toString(time, "d MMM, HH:mm");
        QString text = tr("Unsaved work of %1 cannot be read: %2").arg(when, journal);
        if (work) {
            text =
                tr("Hexmarch stopped with unsaved work on “%1” (%2).").arg(qs(work->title), when);
            if (!work->label.empty()) text += tr(" Last step: %1.").arg(qs(work->label));
        }
        if (left_.size() > 1) text += tr(" %1 more after this.").arg(left_.size() - 1);
        recover_->setVisible(work.has_value());
        say(text);
    }

    void next() {
        if (!left_.empty()) left_.erase(left_.begin());
        offer();
    }

    void recover() {
        if (left_.empty() || !files_.mayDiscard()) return;
        if (const Result<> done = recovery_.recover(left_.front().journal); !done) {
            files_.complain(tr("The work could not be recovered."), done.error());
        } else {
            workspace_.notices().tell(Notice::done, tr("Recovered, and not yet saved."));
        }
        next();
    }

    void discard() {
        if (left_.empty()) return;
        QMessageBox box(QMessageBox::NoIcon, tr("Discard unsaved work"),
                        tr("Delete this unsaved work for good?"),
                        QMessageBox::Discard | QMessageBox::Cancel, this);
        box.setDefaultButton(QMessageBox::Cancel);
        if (box.exec() != QMessageBox::Discard) return;
        Recovery::discard(left_.front().journal);
        next();
    }

    Workspace& workspace_;
    Files& files_;
    Recovery recovery_;
    std::vector<Leftover> left_;
    QPushButton* recover_;
};

class DiskBanner : public GuardBanner {
public:
    DiskBanner(Workspace& workspace, Files& files)
        : GuardBanner("disk"),
          document_(workspace.document()),
          files_(files),
          reload_(addButton("reload", tr("Reload"), [this] { reload(); })) {
        reload_->setToolTip(tr("Take the file's version. Undo brings yours back."));
        addButton("keep", tr("Keep Mine"), [this] {
            document_.disregardDisk();
            say({});
        })->setToolTip(tr("Go on with this version. The next save replaces the file."));
        pause_.setSingleShot(true);
        pause_.setInterval(writing_time);
        connect(&pause_, &QTimer::timeout, this, &DiskBanner::look);
        const auto soon = [this] {
            if (!pause_.isActive()) pause_.start();
        };
        connect(&watcher_, &QFileSystemWatcher::fileChanged, this, soon);
        connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, soon);
        connect(&document_, &Document::statusChanged, this, [this] {
            if (watched_ != document_.path() || (!isHidden() && !document_.modified())) look();
        });
        // Recovered work may be older than its file.
        connect(&document_, &Document::replaced, this, &DiskBanner::look);
    }

private:
    /// An atomic save replaces the file, which ends the watch on it, so watch its folder too.
    void watch() {
        watched_ = document_.path();
        const QStringList old = watcher_.files() + watcher_.directories();
        if (!old.empty()) watcher_.removePaths(old);
        if (watched_.isEmpty()) return;
        for (const QString& path : {watched_, QFileInfo(watched_).path()}) {
            if (QFileInfo::exists(path)) watcher_.addPath(path);
        }
    }

    void look() {
        watch();
        const OnDisk found = document_.onDisk();
        // This may now be the only copy, so closing must ask and the journal must keep it.
        if (found == OnDisk::gone) document_.history().resetClean();
        reload_->setVisible(found == OnDisk::changed);
        const QString text = found == OnDisk::gone
                                 ? tr("“%1” is no longer on the disk. Save to put it back.")
                                 : tr("Another program or window has changed “%1”.");
        say(found == OnDisk::same ? QString() : text.arg(document_.title()));
    }

    void reload() {
        if (const Result<> done = document_.reload(); !done) {
            files_.complain(tr("The file could not be read. Your version is still open."),
                            done.error());
        }
        look();
    }

    Document& document_;
    Files& files_;
    QPushButton* reload_;
    QFileSystemWatcher watcher_;
    QTimer pause_;
    QString watched_;
};

}  // namespace

QWidget* makeRecoveryBanner(Workspace& workspace, Files& files) {
    return new RecoveryBanner(workspace, files);
}

QWidget* makeDiskBanner(Workspace& workspace, Files& files) {
    return new DiskBanner(workspace, files);
}

}  // namespace hexmarch
