#pragma once

#include <QTemporaryDir>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/experiments/output/results.h"
#include "core/experiments/play/batch.h"
#include "core/rules/load.h"
#include "tests/support/suite.h"

namespace hexmarch::test {

/// A small experiment, changed by a merge patch.
inline Result<experiments::Experiment> experimentWith(std::string_view patch) {
    Value text = must(parse_json(R"({"world": {"size": "24x16", "players": 3},
                                     "seeds": {"from": 1, "to": 7}, "turns": 10})",
                                 {}));
    text.merge(must(parse_json(patch, {})));
    return experiments::read_experiment(json_text(text), "tests/compat/e.json", standard_rules());
}

inline Result<experiments::Design> designWith(std::string_view patch) {
    return experimentWith(patch).and_then([](const experiments::Experiment& read) {
        return experiments::Design::of(read, standard_rules());
    });
}

/// That experiment, played to its end.
struct LabRun {
    explicit LabRun(std::string_view patch, const experiments::BatchOptions& options = {})
        : design(must(designWith(patch))),
          archive{folder.path().toStdString(), design.outline(), options.shard},
          progress(must(run_batch(design, archive.folder, options))),
          summary(must(summarize(archive))) {}

    std::string file(const std::string& name) const {
        must(write_results(archive, summary, archive.folder));
        return must(read_file(archive.folder / name));
    }

    QTemporaryDir folder;
    experiments::Design design;
    experiments::Archive archive;
    experiments::Progress progress;
    experiments::Summary summary;
};

}  // namespace hexmarch::test
