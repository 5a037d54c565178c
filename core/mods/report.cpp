#include "core/mods/report.h"

#include "core/base/text.h"
#include "core/mods/conversion.h"
#include "core/mods/unique_text.h"

namespace hexmarch::mods {
namespace {

constexpr auto main_kinds =
    std::to_array<std::string_view>({"units", "buildings", "techs", "nations", "promotions"});

void count(UniqueCounts& counts, Fate fate) {
    ++counts.total;
    ++(fate == Fate::understood ? counts.understood
       : fate == Fate::cosmetic ? counts.cosmetic
                                : counts.dropped);
}

bool has_no_era(const Draft& draft) {
    constexpr Set kinds{Kind::beliefs, Kind::ruins, Kind::city_state_types};
    return kinds.contains(draft.entry->kind) || draft.is_city_state() ||
           draft.is_natural_wonder() || draft.json.find("ruins");
}

void add_loss(std::vector<Loss>& losses, std::string_view what, const std::string& why,
              const std::string& name) {
    auto known = std::ranges::find_if(
        losses, [&](const Loss& loss) { return loss.what == what && loss.why == why; });
    if (known == losses.end()) known = losses.insert(known, {std::string(what), why});
    known->names.push_back(name);
}

std::string details_of(const Draft& draft) {
    const std::string fate = !draft.is_kept()        ? "dropped, as " + draft.dropped
                             : draft.is_city_state() ? "kept as city_states." + draft.key
                             : draft.table.empty()
                                 ? "taken into other rules"
                                 : fmt::format("kept as {}.{}", draft.table, draft.key);
    std::string text = fmt::format("{}: {}: {}{}\n", key_of(draft.entry->kind), draft.name(), fate,
                                   draft.withheld ? ", but nobody can have it" : "");
    for (const std::string& slip : draft.slips) text += fmt::format("    slip: {}\n", slip);
    for (const UniqueOutcome& unique : draft.uniques) {
        const bool kept = unique.fate == Fate::understood || unique.fate == Fate::cosmetic;
        text += fmt::format("    {}: {}{}\n", kept ? key_of(unique.fate) : "dropped", unique.text,
                            kept ? "" : " (" + unique.why + ")");
    }
    for (const std::string& loss : draft.lost) {
        const auto is_listed = [&](const UniqueOutcome& unique) { return loss == unique.text; };
        if (std::ranges::none_of(draft.uniques, is_listed) &&
            std::ranges::count(draft.slips, loss) == 0)
            text += fmt::format("    lost: {}\n", loss);
    }
    return text;
}

Value counts_json(const UniqueCounts& counts) {
    return Value::object(
        {{"total", counts.total},
         {"understood", counts.understood},
         {"cosmetic", counts.cosmetic},
         {"dropped", counts.dropped},
         {"percent_understood", std::round(10 * counts.percent_understood()) / 10}});
}

Value loss_json(const Loss& loss) {
    return Value::object({{"what", loss.what},
                          {"count", loss.names.size()},
                          {"why", loss.why},
                          {"names", Value::List(loss.names.begin(), loss.names.end())}});
}

Value json_of(const ModReport& report) {
    const auto is_main = [](const std::string& kind) {
        return std::ranges::count(main_kinds, kind) > 0;
    };
    Value json = Value::object({{"name", report.name},
                                {"kept", Value::object()},
                                {"dropped", Value::List()},
                                {"uniques", counts_json(report.uniques)},
                                {"of_no_era", counts_json(report.of_no_era)},
                                {"also_kept", Value::object()},
                                {"also_dropped", Value::List()},
                                {"withheld", Value::object()},
                                {"slips", Value::List(report.slips.begin(), report.slips.end())},
                                {"icons", report.icons},
                                {"up_to_era", Value::List()},
                                {"lost_uniques", Value::List()}});
    for (const std::string_view kind : main_kinds) json["kept"][kind] = 0;
    for (const auto& [kind, number] : report.kept)
        json[is_main(kind) ? "kept" : "also_kept"][kind] = number;
    for (const auto& [kind, number] : report.withheld) json["withheld"][kind] = number;
    for (const Loss& loss : report.dropped)
        json[is_main(loss.what) ? "dropped" : "also_dropped"].as<Value::List>()->push_back(
            loss_json(loss));
    for (const auto& [era, counts] : report.up_to_era) {
        json["up_to_era"].as<Value::List>()->push_back(
            Value::object({{"era", era}, {"uniques", counts_json(counts)}}));
    }
    std::ranges::transform(report.lost_uniques,
                           std::back_inserter(*json["lost_uniques"].as<Value::List>()), loss_json);
    return json;
}

/// "3 units, 1 policy"
std::string tally_words(const std::map<std::string, int>& by_kind) {
    std::vector<std::string> parts;
    for (const auto& [kind, number] : by_kind) {
        if (kind == "options" || kind == "global_rules") continue;
        const std::string many = spaced(kind);
        const std::string one = many.ends_with("ies") ? many.substr(0, many.size() - 3) + 'y'
                                                      : many.substr(0, many.size() - 1);
        parts.push_back(counted(number, one, many));
    }
    return parts.empty() ? "no entry" : fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace

double UniqueCounts::percent_understood() const {
    const int counted_ones = total - cosmetic;
    return counted_ones == 0 ? 100 : 100.0 * understood / counted_ones;
}

ModReport report_on(const Conversion& work, std::size_t mod) {
    ModReport report{work.source().mods[mod].name};
    for (const Draft* era : work.kept(Kind::eras))
        report.up_to_era.emplace_back(era->name(), UniqueCounts());
    for (const Draft& draft : work.drafts()) {
        if (draft.entry->mod != mod) continue;
        report.details += details_of(draft);
        const std::string_view kind = key_of(draft.entry->kind);
        // A name counts once, however often its file lists it.
        const Draft* namesake = work.find(draft.entry->kind, draft.name());
        const bool repeated = namesake && namesake != &draft && namesake->entry->mod == mod;
        if (draft.is_kept()) {
            ++report.kept[std::string(kind)];
        } else if (!repeated) {
            add_loss(report.dropped, kind, draft.dropped, draft.name());
        }
        if (draft.withheld) ++report.withheld[std::string(kind)];
        for (const std::string& slip : draft.slips)
            report.slips.push_back(draft.name() + ": " + slip);
        const Value* icon = draft.json.find(draft.entry->kind == Kind::nations ? "emblem" : "icon");
        if (icon && icon->as<std::string>()->starts_with("data:")) ++report.icons;
        for (const UniqueOutcome& unique : draft.uniques) {
            count(report.uniques, unique.fate);
            if (has_no_era(draft)) {
                count(report.of_no_era, unique.fate);
            } else {
                for (auto& [name, counts] : report.up_to_era | std::views::drop(draft.era))
                    count(counts, unique.fate);
            }
            if (unique.fate == Fate::understood || unique.fate == Fate::cosmetic) continue;
            add_loss(report.lost_uniques, parse_unique(unique.text).main.pattern, unique.why,
                     draft.name());
        }
    }
    for (const Victory victory : {Victory::capitals, Victory::culture, Victory::score}) {
        const bool on = *work.rules.find("victory")->find(key_of(victory)) == Value(true);
        if (on && mod + 1 == work.source().mods.size())
            report.victories.emplace_back(key_of(victory));
    }
    std::ranges::stable_sort(report.lost_uniques, std::greater(),
                             [](const Loss& loss) { return loss.names.size(); });
    return report;
}

Value report_json(const std::vector<ModReport>& reports) {
    Value json = json_of(reports.back());
    Value::List beneath;
    std::ranges::transform(reports | std::views::take(reports.size() - 1),
                           std::back_inserter(beneath), json_of);
    json["beneath"] = std::move(beneath);
    return json;
}

std::vector<std::string> report_summary(const ModReport& report) {
    constexpr std::size_t slips_named = 10;
    std::vector lines{report.name, fmt::format("Kept: {}; {}.", tally_words(report.kept),
                                               counted(report.icons, "icon"))};
    if (!report.withheld.empty())
        lines.push_back(
            fmt::format("Kept, but nobody can have: {}.", tally_words(report.withheld)));
    std::map<std::string, std::vector<std::string>> dropped;
    for (const Loss& loss : report.dropped) {
        dropped[loss.what].push_back(fmt::format("{} ({})", loss.names.size(), loss.why));
    }
    for (const auto& [kind, reasons] : dropped) {
        lines.push_back(fmt::format("Dropped {}: {}.", spaced(kind), fmt::join(reasons, "; ")));
    }
    const UniqueCounts& uniques = report.uniques;
    lines.push_back(fmt::format("Uniques: {} understood, {} cosmetic and {} dropped, of {}.",
                                uniques.understood, uniques.cosmetic, uniques.dropped,
                                uniques.total));
    if (uniques.total > uniques.cosmetic) {
        lines.push_back(fmt::format("So {:.0f}% of those that are not cosmetic are understood.",
                                    uniques.percent_understood()));
    }
    if (!report.victories.empty())
        lines.push_back(fmt::format("Victories: {}.", fmt::join(report.victories, ", ")));
    for (const std::string& slip : report.slips | std::views::take(slips_named))
        lines.push_back("A slip in " + slip);
    if (report.slips.size() > slips_named)
        lines.push_back(counted(std::ssize(report.slips) - std::int64_t{slips_named}, "more slip") +
                        '.');
    return lines;
}

}  // namespace hexmarch::mods
