#include "tests/core/io/schema.h"

#include <boost/core/type_name.hpp>

#include "core/base/json.h"
#include "core/model/state_names.h"

namespace hexmarch::test {
namespace {

/// All that no list of fields describes.
constexpr std::string_view frame = R"({
  "$schema": "https://json-schema.org/draft/2020-12/schema",
  "title": "Hexmarch scenario",
  "type": "object",
  "required": ["format", "version", "map"],
  "additionalProperties": false,
  "properties": {
    "format": {"const": "hexmarch"},
    "version": {"enum": [1, 2]},
    "ruleset": {"enum": ["standard-1", "standard-2"], "description": "The built-in ruleset."},
    "mod": {
      "type": "object", "additionalProperties": false,
      "description": "What a mod makes of the built-in ruleset.",
      "properties": {"changes": {"type": "object"}, "order": {"type": "object"}}},
    "rules": {"type": "object", "description": "A JSON merge patch over the ruleset."},
    "map": {
      "type": "object", "required": ["terrain"], "additionalProperties": false,
      "properties": {
        "layout": {"enum": ["odd-r", "even-r", "odd-q", "even-q"]},
        "wrap": {"type": "boolean"},
        "terrain": {"$ref": "#/$defs/Rows"},
        "relief": {"$ref": "#/$defs/Rows"},
        "feature": {"$ref": "#/$defs/Lettered"},
        "road": {"$ref": "#/$defs/Lettered"},
        "owner": {"$ref": "#/$defs/Lettered"}}},
    "next_ids": {"type": "object", "additionalProperties": {"type": "integer"}},
    "match": {"type": "object", "description": "The record of a game that was saved in Play."}},
  "$defs": {
    "Tile": {"type": "array", "items": {"type": "integer", "minimum": 0, "maximum": 1023},
             "minItems": 2, "maxItems": 2},
    "Rows": {"type": "array", "items": {"type": "string", "maxLength": 1024},
             "minItems": 1, "maxItems": 1024},
    "Lettered": {
      "type": "object", "required": ["legend", "rows"], "additionalProperties": false,
      "properties": {"legend": {"type": "object", "additionalProperties": {"type": "string"}},
                     "rows": {"$ref": "#/$defs/Rows"}}}}})";

class SchemaMaker {
public:
    Value make() && {
        Value keys = fields<Header>()["properties"];
        keys["map"]["properties"]["survey"] = of<Survey>();
        keys["tiles"] = list_of(tile_entry());
        keys["players"] = of<std::vector<Player>>();
        keys["barbarians"] = reference("Barbarians", fields<Player>(), false);
        keys["teams"] = of<std::vector<Team>>();
        keys["relations"] = of<std::vector<Relation>>();
        keys["deals"] = of<std::vector<Deal>>();
        keys["proposals"] = of<std::vector<Proposal>>();
        keys["cities"] = of<std::vector<City>>();
        keys["units"] = of<std::vector<Unit>>();
        keys["camps"] = of<std::vector<Camp>>();
        keys.merge(fields<Story>()["properties"]);
        keys["labels"] = of<std::vector<MapLabel>>();
        schema_["properties"].merge(keys);
        return std::move(schema_);
    }

private:
    static Value typed(const char* type) { return Value::object({{"type", type}}); }
    static Value pointer(const std::string& name) {
        return Value::object({{"$ref", "#/$defs/" + name}});
    }
    static Value list_of(const Value& item) {
        return Value::object({{"type", "array"}, {"items", item}});
    }
    static Value either(const Value::List& kinds) { return Value::object({{"anyOf", kinds}}); }

    Value reference(const std::string& name, Value definition, bool with_required = true) {
        if (!with_required) definition.erase("required");
        schema_["$defs"][name] = std::move(definition);
        return pointer(name);
    }

    Value tile_entry() {
        Value entry = fields<Ground>();
        entry["required"] = Value::List{Value("at")};
        Value& keys = entry["properties"];
        keys["at"] = pointer("Tile");
        keys["road"] = either({of<Road>(), typed("boolean")});
        keys["rivers"] = either({of<SmallMap<std::string, Flow>>(), list_of(typed("string"))});
        return entry;
    }

    template <class T>
    Value fields() {
        Value object = Value::object(
            {{"type", "object"}, {"additionalProperties", false}, {"properties", Value::object()}});
        Value::List required;
        for_each_field<T>([&]<class Field>(const FieldInfo& info, Field T::*) {
            Value field = of<Field>(info);
            if ((AnyId<Field> || is_a<Field, std::optional>)&&!info.required) {
                field = either({field, typed("null")});
            }
            if (!info.help.empty()) field["description"] = info.help;
            if (info.required) required.emplace_back(info.key);
            object["properties"][info.key] = std::move(field);
        });
        if (!required.empty()) object["required"] = std::move(required);
        return object;
    }

    template <class T>
    Value of(const FieldInfo& info = {}) {
        if constexpr (std::same_as<T, bool>) {
            return typed("boolean");
        } else if constexpr (std::integral<T> || std::same_as<T, Hundredths>) {
            return Value::object({{"type", std::integral<T> ? "integer" : "number"},
                                  {"minimum", info.min},
                                  {"maximum", info.max}});
        } else if constexpr (std::same_as<T, Tile>) {
            return pointer("Tile");
        } else if constexpr (std::same_as<T, std::string> || std::same_as<T, Item> ||
                             std::same_as<T, Icon> ||
                             requires(StateNames names) { names.roster(T()); }) {
            return typed("string");
        } else if constexpr (AnyId<T>) {
            return typed("integer");
        } else if constexpr (DescribedEnum<T>) {
            return Value::object(
                {{"enum", Value::List(enum_names<T>.begin(), enum_names<T>.end())}});
        } else if constexpr (Described<T>) {
            const std::string name = boost::core::type_name<T>();
            return reference(name.substr(name.rfind(':') + 1), fields<T>());
        } else if constexpr (is_a<T, std::optional>) {
            return of<typename T::value_type>(info);
        } else if constexpr (is_a<T, std::variant>) {
            const std::string name = std::same_as<T, StoryAction> ? "Action" : "Condition";
            // The kinds refer back to their variant.
            if (schema_["$defs"].find(name)) return pointer(name);
            reference(name, {});
            Value::List kinds;
            boost::mp11::mp_for_each<T>([&]<class Kind>(const Kind&) {
                Value& kind = kinds.emplace_back(fields<Kind>());
                kind["properties"]["type"]["const"] = Kind::kind;
                if (!kind.find("required")) kind["required"] = Value::List();
                kind["required"].as<Value::List>()->emplace_back("type");
            });
            return reference(name, either(kinds));
        } else if constexpr (is_a<T, Layer>) {
            return std::same_as<T, Layer<bool>> ? either({pointer("Rows"), typed("boolean")})
                                                : pointer("Rows");
        } else if constexpr (MapLike<T>) {
            return Value::object(
                {{"type", "object"}, {"additionalProperties", of<typename T::mapped_type>(info)}});
        } else {
            return list_of(of<typename T::value_type>(info));
        }
    }

    Value schema_ = parse_json(frame, "schema.cpp").value();
};

}  // namespace

std::string scenario_schema() {
    return json_text(SchemaMaker().make());
}

}  // namespace hexmarch::test
