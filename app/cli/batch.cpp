// `batch`, and `audit`, which is a batch that deals entries to the seats.

#include "app/cli/experiments.h"
#include "app/cli/playing.h"

namespace hexmarch::cli {
namespace {

class Batch final : public Command {
public:
    explicit Batch(bool audits) : audits_(audits) {}

private:
    std::vector<Parameter> parameters() override {
        std::vector<Parameter> all = playing_.parameters();
        all.push_back({"--shard", &shard_, "I/N plays only every Nth seed, from the Ith"});
        if (audits_) {
            all.push_back({.names = "--kind",
                           .target = &kind_,
                           .help = "Which entries to rank",
                           .required = true,
                           .choices = {experiments::audited_kinds.begin(),
                                       experiments::audited_kinds.end()}});
        }
        return all;
    }

    std::string misuse() const override {
        const Result<experiments::Shard> shard = experiments::parse_shard(shard_);
        return shard ? playing_.misuse() : "--shard: " + shard.error().cause;
    }

    Paths paths() const override { return results_paths({playing_.file}, playing_.folder); }

    Result<Reply> run(const Context& context) const override {
        Result<experiments::Experiment> experiment = playing_.open(context);
        if (!experiment) return failure(experiment);
        if (audits_) experiment->audit = kind_;
        const Result<experiments::Design> design =
            experiments::Design::of(*std::move(experiment), context.base);
        if (!design) return tl::unexpected(playing_.located(design.error()));

        const Result<experiments::Progress> reached =
            run_batch(*design, playing_.folder,
                      BatchMonitor().options(playing_.jobs, *experiments::parse_shard(shard_)));
        if (!reached) return failure(reached);
        if (reached->done < reached->total) {
            return refuse("stopped with {} of {} games kept; the same command goes on from there",
                          reached->done, reached->total);
        }
        return conclude_run(playing_.folder);
    }

    bool audits_;
    Playing playing_;
    std::string shard_ = "1/1";
    std::string kind_;
};

}  // namespace

std::unique_ptr<Command> batch_command() {
    return std::make_unique<Batch>(false);
}

std::unique_ptr<Command> audit_command() {
    return std::make_unique<Batch>(true);
}

}  // namespace hexmarch::cli
