// Beliefs and the rewards of ruins: entries that are nothing but their effects.

#include "core/base/names.h"
#include "core/mods/stages.h"

namespace hexmarch::mods {
namespace {

void place_belief(Conversion& work, Draft& belief) {
    const std::string type = belief.entry->text("type");
    const auto& kinds = enum_names<BeliefKind>;
    const auto* kind =
        std::ranges::find_if(kinds, [&](std::string_view each) { return same_name(each, type); });
    if (kind == kinds.end()) {
        belief.dropped = "there is no such type of belief";
        return;
    }
    work.place(belief, "beliefs");
    belief.json["kind"] = *kind;
}

void place_ruin_reward(Conversion& work, Draft& reward) {
    const Draft* level = usual_difficulty(work);
    if (level &&
        std::ranges::count(reward.entry->texts("excludedDifficulties"), level->name()) > 0) {
        reward.dropped = "it is not found at the usual difficulty";
        return;
    }
    work.place(reward, "ruin_rewards");
    // Unciv names them to follow "we have".
    std::string name = reward.name();
    if (name.front() >= 'a' && name.front() <= 'z') name.front() -= 'a' - 'A';
    reward.json["name"] = name;
    reward.json["weight"] = reward.entry->whole("weight", 1);
}

void drop_boon(Draft& draft, std::string why) {
    draft.table.clear();
    draft.dropped = std::move(why);
    for (UniqueOutcome& unique : draft.uniques) {
        if (unique.fate == Fate::understood)
            unique = {unique.text, Fate::dropped, "its entry was dropped"};
    }
}

/// A reward whose only gift has conditions is offered only while they hold.
void offer_only_when_it_gives(Draft& reward) {
    Value::List& effects = *reward.json["effects"].as<Value::List>();
    if (effects.size() > 1 || !effects.front().find("where")) return;
    const Value& where = effects.front()["where"];
    for (const char* list : {"all", "none"}) {
        if (!where.find(list) || effects.front()["stat"] == Value("free_citizens")) continue;
        Value& wanted = reward.json["available"][list];
        if (wanted.is_null()) wanted = Value::List();
        std::ranges::copy(*where.find(list)->as<Value::List>(),
                          std::back_inserter(*wanted.as<Value::List>()));
    }
}

}  // namespace

void place_boons(Conversion& work) {
    for (Draft* belief : work.all(Kind::beliefs)) place_belief(work, *belief);
    for (Draft* reward : work.all(Kind::ruins)) place_ruin_reward(work, *reward);
}

void finish_boons(Conversion& work) {
    for (const Kind kind : {Kind::beliefs, Kind::ruins}) {
        for (Draft* draft : work.kept(kind)) {
            if (take_mark(*draft, "closed")) {
                drop_boon(*draft, "who may have it cannot be expressed");
            } else if (!draft->json.find("effects")) {
                drop_boon(*draft, "none of its effects can be expressed");
            } else if (kind == Kind::ruins) {
                offer_only_when_it_gives(*draft);
            }
        }
    }
    if (work.kept(Kind::ruins).empty()) work.rules["discoveries"]["tiles_per_ruin"] = 0;
}

}  // namespace hexmarch::mods
