#pragma once

#include <QWidget>

#include "editor/kit/background_job.h"
#include "editor/sandbox/experiments/question.h"

namespace hexmarch {

/// Answers one kind of question in the background, and shows the answer.
class Inquiry : public QWidget {
    Q_OBJECT

public:
    /// What `start` would do about the results that it shows.
    enum class Start : std::uint8_t { anew, resume, extend, nothing };
    using Export = std::function<Result<>(const std::filesystem::path& folder)>;

    /// Checks the question and keeps it for `start`. Gives lines on what would be played.
    virtual Result<QStringList> plan(const LabQuestion& question) = 0;
    /// These two need a plan that was not refused. With 0 jobs there is one for each core.
    virtual Start wouldStart() const = 0;
    virtual void start(int jobs) = 0;
    virtual void cancel() = 0;

    virtual bool running() const = 0;
    /// Whether there are results to look at, if only partial ones.
    virtual bool hasFindings() const = 0;
    virtual bool finished() const = 0;

    /// These two need finished results. The export holds all that it needs, for another thread.
    virtual std::vector<std::string> exportedFiles() const = 0;
    virtual Export exporter() const = 0;

signals:
    /// One of the answers above may be different.
    void changed();
    void progressed(std::int64_t done, std::int64_t total);
    void said(const QString& words, bool trouble);
};

}  // namespace hexmarch
