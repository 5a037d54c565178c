#include "app/cli/context.h"

#include "core/rules/load.h"

namespace hexmarch::cli {

Result<RulesetPtr> Context::rules() const {
    return patch_rules(base, overrides);
}

Result<Opened> Context::open(const std::string& file) const {
    return open_game(file, base, overrides);
}

Result<Context> make_context(const std::string& rules_folder,
                             const std::vector<std::string>& settings) {
    const Result<RulesetPtr> base =
        rules_folder.empty() ? standard_rules() : load_rules(rules_folder);
    if (!base) return failure(base);
    Context context{*base, Value::object()};
    for (const std::string& setting : settings) {
        const Result<Value> patch = parse_setting(setting);
        if (!patch) return failure(patch);
        context.overrides.compose(*patch);
    }
    return context;
}

Result<> check_output(const std::string& output, const std::string& input) {
    std::error_code absent;
    if (!std::filesystem::equivalent(output, input, absent)) return {};
    return tl::unexpected(Error{"this is the input file, which is never changed", output});
}

}  // namespace hexmarch::cli
