#include "core/experiments/record/merge.h"

#include "app/cli/experiments.h"

namespace hexmarch::cli {
namespace {

class Merge final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"DIR", &shards_, "The folder of each shard or range of seeds", true},
                output_folder(folder_)};
    }

    std::string misuse() const override {
        return folder_.empty() ? "--output needs a folder's name" : "";
    }

    Paths paths() const override { return results_paths(shards_, folder_); }

    Result<Reply> run(const Context& context) const override {
        if (context.overrides != Value::object()) {
            return refuse("--set cannot change games that have been played; give it to batch");
        }
        const std::vector<std::filesystem::path> shards(shards_.begin(), shards_.end());
        return experiments::merge_shards(shards, folder_).and_then([&] {
            return conclude_run(folder_);
        });
    }

    std::vector<std::string> shards_;
    std::string folder_;
};

}  // namespace

std::unique_ptr<Command> merge_command() {
    return std::make_unique<Merge>();
}

}  // namespace hexmarch::cli
