#include "core/mods/stages.h"

namespace hexmarch::mods {
namespace {

/// Our generator puts a wonder of the sea beside the land, so there it goes by the shallows.
void add_wonder_terrains(const Conversion& work, Draft& wonder) {
    const Entry& entry = *wonder.entry;
    if (entry.has_unique("Doesn't generate naturally")) return;
    const bool water = wonder.json.find("water") != nullptr;
    const std::vector<std::string> named = entry.texts("occursOn");
    Value::List own;
    Value::List any;
    for (const Draft* terrain : work.kept(Kind::terrains)) {
        if (terrain->table != "terrains" || (terrain->json.find("water") != nullptr) != water ||
            terrain->json.find("deep"))
            continue;
        if (!terrain->entry->has_unique("Fresh water")) any.emplace_back(terrain->key);
        if (std::ranges::count(named, terrain->name()) > 0) own.emplace_back(terrain->key);
    }
    put(wonder, "terrains", own.empty() ? any : own);
}

void fill_natural_wonder(const Conversion& work, Draft& wonder) {
    constexpr int mountain_height = 3;
    Value cover = cover_of(wonder);
    const Draft* beneath = work.find(Kind::terrains, wonder.entry->text("turnsInto"));
    if (beneath && beneath->absorbed && beneath->key == "mountain") {
        cover["replaces_yields"] = true;
        cover["height"] = mountain_height;
    }
    wonder.json["cover"] = std::move(cover);
    const std::string model = word_within("natural_models", wonder.name());
    put(wonder, "model", model.empty() && wonder.json.find("water") ? "rock" : model);
    wonder.json.merge(mod_words("every_natural_wonder"));
    add_wonder_terrains(work, wonder);
}

}  // namespace

void fill_natural_wonders(Conversion& work) {
    for (Draft* draft : work.kept(Kind::terrains)) {
        if (draft->is_natural_wonder()) fill_natural_wonder(work, *draft);
    }
}

}  // namespace hexmarch::mods
