#include "editor/sandbox/experiments/run_folders.h"

#include <QDir>
#include <QStandardPaths>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/base/random.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr auto request_file = "request.json";

QString runsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/experiments";
}

template <class Open>
auto storedWith(Open open) {
    std::vector<typename decltype(open(std::filesystem::path()))::value_type> found;
    for (const QFileInfo& folder :
         QDir(runsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        if (auto opened = open(toPath(folder.filePath()))) found.push_back(*std::move(opened));
    }
    return found;
}

Value requestJson(const experiments::TuningRequest& request) {
    Value::List ranges;
    for (const experiments::Varied& varied : request.varied)
        ranges.emplace_back(variedText(varied));
    Value json = Value::object({{"vary", ranges}});
    if (request.goal.target) json["target"] = targetText(request);
    return json;
}

Result<StoredTuning> openTuning(const std::filesystem::path& folder) {
    const Result<Value> json =
        read_file(folder / request_file).and_then([](const std::string& text) {
            return parse_json(text, {});
        });
    if (!json) return failure(json);
    StoredTuning tuning{folder};
    const Result<> read = catching([&] {
        const Cursor root(*json);
        tuning.name = root["name"].text();
        for (std::size_t i = 0; i < root["vary"].list().size(); ++i)
            tuning.request.varied.push_back(
                or_fail(experiments::parse_varied(root["vary"][i].text())));
        if (root.has("target")) or_fail(parse_target(root["target"].text(), tuning.request));
    });
    return read.map([&] { return tuning; });
}

}  // namespace

std::vector<experiments::Archive> storedRuns() {
    return storedWith(experiments::Archive::open);
}

experiments::Archive runFor(const experiments::Outline& outline,
                            const std::optional<experiments::Archive>& shown) {
    const auto suits = [&](const experiments::Archive& run) {
        return outline.first_difference(run.outline).empty() || outline.extends(run.outline);
    };
    std::optional<experiments::Archive> best;
    if (shown && suits(*shown)) best = shown;
    if (!best || isStored(*best)) {
        for (const experiments::Archive& run : storedRuns()) {
            if (suits(run) && (!best || run.outline.seeds.to > best->outline.seeds.to)) best = run;
        }
    }
    if (best) return {best->folder, outline, best->shard};

    // The folder with this fingerprint may hold a run that has since been given more seeds.
    const std::filesystem::path runs = toPath(runsFolder());
    std::filesystem::path folder = runs / outline.fingerprint();
    for (int number = 2; experiments::Archive::open(folder); ++number)
        folder = runs / fmt::format("{}-{}", outline.fingerprint(), number);
    return {folder, outline};
}

bool isStored(const experiments::Archive& run) {
    return run.folder.parent_path() == toPath(runsFolder());
}

Result<> StoredTuning::store(const experiments::Experiment& experiment) const {
    std::error_code reported_below;
    std::filesystem::create_directories(folder, reported_below);
    Value json = requestJson(request);
    json["name"] = name;
    return write_file(experimentFile(), experiment_text(experiment)).and_then([&] {
        return write_file(folder / request_file, json_text(json));
    });
}

std::vector<StoredTuning> storedTunings() {
    return storedWith(openTuning);
}

StoredTuning tuningFor(const experiments::Outline& outline,
                       const experiments::TuningRequest& request) {
    const std::string name = fmt::format(
        "tuning-{:016x}", mix(0, outline.fingerprint() + json_line(requestJson(request))));
    return {toPath(runsFolder()) / name, outline.name, request};
}

std::string variedText(const experiments::Varied& varied) {
    const int decimals = varied.whole ? 0 : 2;
    return fmt::format("{}={:.{}f}:{:.{}f}", varied.key, varied.low, decimals, varied.high,
                       decimals);
}

std::string targetText(const experiments::TuningRequest& request) {
    return fmt::format("{}={}", request.measure, *request.goal.target);
}

}  // namespace hexmarch
