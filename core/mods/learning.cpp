// Eras, techs and policies.

#include "core/mods/stages.h"
#include "core/rules/built_in.h"

namespace hexmarch::mods {
namespace {

Entry column_of(const Draft& tech) {
    return {.name = tech.name(), .json = tech.entry->parent};
}

/// Unciv's later starts give settlers. Here a realm grows with each era, up to that of the third.
Value start_of(std::size_t era, const Entry& entry) {
    if (era == 0)
        return Value::object({{"workers", entry.whole("startingWorkerCount")},
                              {"gold", entry.whole("startingGold")}});
    const Value& standard = *built_in_json(BuiltInRuleset::standard_1).find("eras");
    const Value::Object& eras = *standard.as<Value::Object>();
    return *eras[std::min(era, eras.size() - 1)].value.find("start");
}

void place_eras(Conversion& work) {
    // A mod without Eras.json has the eras that its techs name.
    for (const Draft* tech : work.all(Kind::techs)) {
        const std::string name = column_of(*tech).text("era");
        work.invent(Kind::eras, name.empty() ? "First era" : name);
    }
    for (std::size_t index = 0; Draft * era : work.all(Kind::eras)) {
        work.place(*era, "eras");
        era->era = index++;
        era->json["order"] = 10 * index;
        era->json["start"] = start_of(era->era, *era->entry);
    }
}

}  // namespace

void place_learning(Conversion& work) {
    place_eras(work);
    std::ranges::stable_sort(work.all(Kind::techs), {}, [](const Draft* tech) {
        return column_of(*tech).whole("columnNumber");
    });
    for (Draft* tech : work.all(Kind::techs)) {
        work.place(*tech, "techs");
        const Draft* era = work.find(Kind::eras, column_of(*tech).text("era"));
        if (!era) continue;
        tech->era = era->era;
        tech->json["era"] = era->key;
    }
    for (Draft* policy : work.all(Kind::policies)) {
        const bool member = !policy->entry->parent.is_null();
        const Entry branch{.json = member ? policy->entry->parent : policy->entry->json};
        work.place(*policy, "policies");
        if (const Draft* era = work.find(Kind::eras, branch.text("era"))) policy->era = era->era;
        if (member && policy->name() == branch.text("name") + " Complete")
            policy->json["finisher"] = true;
    }
}

void fill_learning(Conversion& work) {
    for (Draft* tech : work.kept(Kind::techs)) {
        const int cost = tech->entry->whole("cost");
        tech->json["cost"] = std::max(1, cost > 0 ? cost : column_of(*tech).whole("techCost"));
        put(*tech, "needs", work.links(*tech, "prerequisites", Kind::techs));
    }
    for (Draft* policy : work.kept(Kind::policies)) {
        put(*policy, "needs", work.links(*policy, "requires", Kind::policies));
        if (const Draft* branch =
                work.find_kept(Kind::policies, Entry{.json = policy->entry->parent}.text("name"))) {
            policy->json["tree"] = branch->key;
            continue;
        }
        policy->json.erase("finisher");
        if (policy->era == 0) continue;
        const Value era =
            Value::object({{"type", "era"}, {"era", work.all(Kind::eras)[policy->era]->key}});
        policy->json["available"]["all"] = Value::List{era};
    }
}

void finish_learning(Conversion& work) {
    for (Draft* policy : work.kept(Kind::policies)) {
        if (!take_mark(*policy, "closed")) continue;
        const Value any_turn = Value::object({{"type", "turn"}, {"at_least", 0}});
        policy->json["available"]["none"] = Value::List{any_turn};
    }
    Value::List starting;
    bool just_the_roots = true;
    for (Draft* tech : work.kept(Kind::techs)) {
        const bool starts = take_mark(*tech, "starting");
        if (starts) starting.emplace_back(tech->key);
        just_the_roots &= starts == (tech->era == 0 && !tech->json.find("needs"));
    }
    if (just_the_roots) return;
    work.all(Kind::eras).front()->json["start"]["first_techs"] = false;
    for (Draft* nation : work.kept(Kind::nations)) {
        for (const Value& tech : starting) nation->append("techs", tech);
    }
}

}  // namespace hexmarch::mods
