#include "core/mods/import_rules.h"

#include "app/cli/context.h"
#include "app/cli/readable.h"

namespace hexmarch::cli {
namespace {

class ImportRules final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"SRC", &sources_,
                 "The folder or zip file of a base ruleset, and then of any extensions", true},
                {"-o,--output", &folder_, "The pack's folder", true},
                {"--name", &name_, "What the pack is called; by default, as the last mod"}};
    }

    std::string misuse() const override {
        return folder_.empty() ? "--output needs a folder's name" : "";
    }

    Result<Reply> run(const Context& context) const override {
        if (context.overrides != Value::object())
            return refuse(
                "--set cannot change an import; give it to the command that uses the pack");
        const std::vector<std::filesystem::path> sources(sources_.begin(), sources_.end());
        Result<mods::ImportedRules> imported = mods::import_rules(sources);
        if (!imported) return failure(imported);
        if (!name_.empty()) imported->pack.label.name = name_;
        if (const Result<> written = write_pack(folder_, std::move(imported->pack)); !written) {
            return failure(written);
        }
        std::string text;
        for (const mods::ModReport& report : imported->reports) {
            for (const std::string& line : mods::report_summary(report)) text += plain(line) + '\n';
            text += '\n';
        }
        const std::string details = std::filesystem::path(folder_) / "report.txt";
        Value data = mods::report_json(imported->reports);
        data["report"] = details;
        return Reply{std::move(data),
                     fmt::format("{}Every entry and unique is in {}\n", text, plain(details))};
    }

    std::vector<std::string> sources_;
    std::string folder_;
    std::string name_;
};

}  // namespace

std::unique_ptr<Command> import_rules_command() {
    return std::make_unique<ImportRules>();
}

}  // namespace hexmarch::cli
