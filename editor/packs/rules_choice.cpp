#include "editor/packs/rules_choice.h"

#include "core/base/platform/memory.h"
#include "core/rules/compile.h"
#include "core/rules/load.h"
#include "editor/kit/text.h"
#include "editor/packs/known_packs.h"

namespace hexmarch {
namespace {

Result<Pack> readNamedPack(const QString& path) {
    Result<Pack> pack =
        read_within_memory(path.toStdString(), [&] { return read_pack(toPath(path)); });
    if (pack) pack->label.name = pack->title();
    return pack;
}

BaseRules stacked(const RulesChoice& choice, std::span<const Pack> packs) {
    BaseRules base = choice.carried ? *choice.carried : *built_in_rules(choice.built_in)->base;
    // A pack that is laid over the carried copy of itself is named once.
    std::vector<PackLabel> labels = base.packs;
    for (const Pack& pack : packs) {
        std::erase_if(labels, [&](const PackLabel& old) { return old.name == pack.label.name; });
    }
    base.name_packs(std::move(labels));
    for (const Pack& pack : packs) base = with_pack(std::move(base), pack);
    return base;
}

}  // namespace

LoadedRules loadRules(const RulesChoice& choice) {
    LoadedRules loaded;
    std::vector<Pack> readable;
    for (const QString& path : choice.packs) {
        const Result<Pack>& pack = loaded.packs.emplace_back(readNamedPack(path));
        if (pack) {
            readable.push_back(*pack);
        } else {
            loaded.errors.push_back(pack.error());
        }
    }
    loaded.clashes = clashes_among(readable);
    if (!loaded.errors.empty()) return loaded;

    const auto base =
        catching([&] { return std::make_shared<const BaseRules>(stacked(choice, readable)); });
    const Result<RulesetPtr> rules =
        base.and_then([](const auto& made) { return compile_rules(made); });
    if (rules) {
        loaded.rules = *rules;
        return loaded;
    }
    if (base) loaded.errors = ruleset_errors((*base)->json);
    if (loaded.errors.empty()) loaded.errors = {rules.error()};
    return loaded;
}

void rememberPacks(const LoadedRules& loaded) {
    // Backwards, so that `choiceBehind` finds packs of the same name in their order.
    for (std::size_t i = loaded.packs.size(); i-- > 0;) {
        if (const Result<Pack>& pack = loaded.packs[i])
            rememberPack({qs(pack->path.string()), pack->label});
    }
}

RulesChoice choiceBehind(const Ruleset& rules) {
    const BaseRules& base = *rules.base;
    RulesChoice choice{.built_in = base.built_in};
    std::vector<KnownPack> known = knownPacks();
    for (const PackLabel& label : base.packs) {
        auto found = std::ranges::find(known, label, &KnownPack::label);
        if (found == known.end()) {
            found = std::ranges::find_if(
                known, [&](const KnownPack& pack) { return pack.label.name == label.name; });
        }
        if (found == known.end()) {
            choice.packs.clear();
            break;
        }
        choice.packs << found->path;
        known.erase(found);
    }
    if (choice.packs.empty() && base.mod != Value::object()) choice.carried = rules.base;
    return choice;
}

QString rulesTitle(const BaseRules& rules) {
    QStringList titles;
    for (const PackLabel& label : rules.packs) titles << packTitle(label);
    if (!titles.empty()) return titles.join(" + ");
    const QString name = qs(name_of(rules.built_in));
    return rules.mod == Value::object() ? name : QObject::tr("%1 with a mod").arg(name);
}

}  // namespace hexmarch
