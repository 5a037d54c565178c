#include "editor/kit/fields.h"

#include "core/base/text.h"
#include "core/model/state_names.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

template <class T>
std::vector<Choice> choicesOf(const GameState& state) {
    std::vector<Choice> choices;
    if constexpr (DescribedEnum<T>) {
        for (const std::string_view key : enum_names<T>)
            choices.push_back({std::string(key), titled(key)});
    } else if constexpr (std::same_as<T, Item>) {
        choices = choicesOf<UnitTypeId>(state);
        std::ranges::move(choicesOf<BuildingId>(state), std::back_inserter(choices));
    } else if constexpr (requires { state.roster(T()); }) {  // Forms list pieces themselves.
        for (const T id : state.roster(T()).ids()) {
            choices.push_back({state.roster(id)[id].key, nameOf(state, id)});
            if constexpr (requires { colorOf(state, id); })
                choices.back().color = colorOf(state, id);
        }
    }
    return choices;
}

/// Fills in what follows from the field's type.
template <class T>
void describe(const GameState& state, const FieldInfo& info, Field& field) {
    const auto offer = [&]<class Entry>(FieldKind kind, std::type_identity<Entry>) {
        field.kind = kind;
        field.choices = choicesOf<Entry>(state);
    };
    if ((AnyId<T> || is_a<T, std::optional>)&&!info.required) field.nothing = "None";

    if constexpr (std::same_as<T, bool>) {
        field.kind = FieldKind::flag;
    } else if constexpr (std::integral<T> || std::same_as<T, Hundredths>) {
        field.kind = FieldKind::number;
        field.decimals = std::integral<T> ? 0 : 2;
    } else if constexpr (std::same_as<T, std::string>) {
        field.kind = FieldKind::text;
    } else if constexpr (std::same_as<T, Tile>) {
        field.kind = FieldKind::tile;
    } else if constexpr (std::same_as<T, std::vector<Tile>>) {
        field.kind = FieldKind::tiles;
    } else if constexpr (AnyId<T> || DescribedEnum<T>) {
        offer(FieldKind::choice, std::type_identity<T>());
    } else if constexpr (is_a<T, std::optional>) {
        describe<typename T::value_type>(state, info, field);
    } else if constexpr (MapLike<T>) {
        describe<typename T::mapped_type>(state, info, field);
        offer(FieldKind::amounts, std::type_identity<typename T::key_type>());
    } else {
        offer(is_a<T, Set> ? FieldKind::subset : FieldKind::sequence,
              std::type_identity<typename T::value_type>());
    }
}

/// Work that only clears a feature cannot stand on a tile.
void withholdClearing(const Ruleset& rules, Field& field) {
    std::erase_if(field.choices, [&](const Choice& choice) {
        const ImprovementId id = rules.improvements.find(choice.key);
        return id && rules[id].clearing;
    });
}

void tellWondersApart(const Ruleset& rules, Field& field) {
    const auto is_plain = [&](const Choice& choice) {
        return !rules[rules.features.find(choice.key)].wonder;
    };
    if (field.key != "feature") {
        std::erase_if(field.choices, is_plain);
        return;
    }
    for (Choice& wonder : std::ranges::stable_partition(field.choices, is_plain))
        wonder.name = QObject::tr("Natural wonder: %1").arg(wonder.name);
}

/// Adds what the type alone does not tell: the purpose of some text fields, and what "none" means.
void refine(const GameState& state, Field& field) {
    if (field.key == "description") field.kind = FieldKind::paragraph;
    if (field.key == "color") field.kind = FieldKind::color;
    if (field.key == "terrain") field.nothing = "Void";
    if (field.key == "team") field.nothing = "A new team of its own";
    if (field.key == "active") field.nothing = "The first in order";
    if (field.key == "personality") field.nothing = "As its civilization";
    if (field.key == "kind") field.nothing = "The usual";
    if (field.key == "agent") field.nothing = "The ruleset's weights";
    if (field.key == "culture" && field.kind == FieldKind::choice) field.nothing = "Stateless";
    if (field.key == "improvement") withholdClearing(*state.rules, field);
    if (field.key == "feature" || field.key.starts_with("natural_wonder"))
        tellWondersApart(*state.rules, field);
    if (field.key == "religion") {
        std::vector<std::string> names = state.rules->society.religions;
        for (const Player& player : state.players) names.push_back(player.religion);
        for (const Creed& creed : state.header.creeds) names.push_back(creed.religion);
        std::ranges::sort(names);
        names.erase(std::unique(names.begin(), names.end()), names.end());
        for (const std::string& name : names) {
            if (!name.empty()) field.choices.push_back({name, qs(name)});
        }
    }
}

/// A record that may be absent, or a list of records, does not fit a row. Each gets its own form.
template <class Member>
constexpr bool has_own_forms = [] {
    if constexpr (is_a<Member, std::optional> || is_a<Member, std::vector>) {
        using Entry = typename Member::value_type;
        return Described<Entry> && !std::same_as<Entry, Item>;
    }
    return false;
}();

/// Like `for_each_field`, but does not even compile `visit` for a field that has no row.
template <Described T, class Visit>
void forEachShownField(Visit visit) {
    using Members = boost::describe::describe_members<T, boost::describe::mod_public>;
    boost::mp11::mp_for_each<Members>([&]<class Member>(Member) {
        using Held = std::remove_cvref_t<decltype(std::declval<T>().*Member::pointer)>;
        if constexpr (!field_info<Member::pointer>.internal && !has_own_forms<Held>) {
            FieldInfo info = field_info<Member::pointer>;
            if (info.key.empty()) info.key = Member::name;
            visit(info, Member::pointer);
        }
    });
}

QString usualAmount(const Ruleset& rules, const Ground& ground) {
    return ground.resource ? QObject::tr("The usual, %1").arg(rules[ground.resource].usual_amount)
                           : QObject::tr("No resource");
}

Field blankField(const FieldInfo& info) {
    return {.key = std::string(info.key),
            .label = qs(info.label.empty() ? humanize(info.key) : std::string(info.label)),
            .help = qs(info.help),
            .min = info.min,
            .max = info.max};
}

void addNested(Fields& fields, const Field& parent, Fields children) {
    for (Field& child : children) {
        child.key = parent.key + '.' + child.key;
        child.label = parent.label + ": " + child.label.toLower();
        fields.push_back(std::move(child));
    }
}

/// `key` may lead into a field's own fields: "ruler.age".
template <class T>
void setField(const GameState& state, T& object, std::string_view key, const Value& value) {
    const std::size_t dot = key.find('.');
    forEachShownField<T>([&]<class Member>(const FieldInfo& info, Member T::*member) {
        if (info.key != key.substr(0, dot)) return;
        if constexpr (Described<Member>) {
            setField(state, object.*member, key.substr(dot + 1), value);
        } else {
            decode(Cursor(value), object.*member, StateNames{state}, info);
        }
    });
}

}  // namespace

template <class T>
Fields fieldsOf(const GameState& state, const T& object) {
    Fields fields;
    forEachShownField<T>([&]<class Member>(const FieldInfo& info, Member T::*member) {
        Field field = blankField(info);
        if constexpr (Described<Member>) {
            addNested(fields, field, fieldsOf(state, object.*member));
        } else {
            describe<Member>(state, info, field);
            refine(state, field);
            if constexpr (std::same_as<T, Ground>) {
                if (field.key == "amount") field.nothing = usualAmount(*state.rules, object);
            }
            field.value = encode(object.*member, StateNames{state});
            fields.push_back(std::move(field));
        }
    });
    return fields;
}

template <class T>
Result<T> withField(const GameState& state, T object, const Field& field, const Value& value) {
    return catching([&] {
        setField(state, object, field.key, value);
        return object;
    });
}

template <class T>
Fields sharedFields(const GameState& state, const std::vector<T>& objects) {
    T common = objects.front();
    std::vector<std::string_view> mixed;
    forEachShownField<T>([&]<class Member>(const FieldInfo& info, Member T::*member) {
        const auto differs = [&](const T& other) { return other.*member != common.*member; };
        if (std::ranges::any_of(objects, differs)) mixed.push_back(info.key);
        if constexpr (is_a<Member, Set>) {
            for (const T& other : objects) common.*member = common.*member & other.*member;
        }
    });
    Fields fields = fieldsOf(state, common);
    std::erase_if(fields, [](const Field& field) {
        return field.key == "at" || field.key == "name" || field.key == "capital_of";
    });
    for (Field& field : fields) field.mixed = std::ranges::count(mixed, field.key) > 0;
    return fields;
}

template <class T>
Result<std::vector<T>> withSharedField(const GameState& state, std::vector<T> objects,
                                       const Field& field, const Value& value) {
    const Result<T> before = withField(state, objects.front(), field, field.value);
    const Result<T> after = withField(state, objects.front(), field, value);
    if (!before || !after) return failure(before ? after : before);
    forEachShownField<T>([&]<class Member>(const FieldInfo& info, Member T::*member) {
        if (info.key != field.key) return;
        for (T& object : objects) {
            Member wanted = (*after).*member;
            if constexpr (is_a<Member, Set>) {
                // If an already empty subset is emptied, the user must mean the entries that differ
                // between the objects. Otherwise those are kept.
                if (value != field.value) wanted = wanted | (object.*member - (*before).*member);
            }
            object.*member = std::move(wanted);
        }
    });
    return objects;
}

template <class Part>
Fields fieldsOfPart(const GameState& state, const Part& part) {
    return std::visit([&](const auto& chosen) { return fieldsOf(state, chosen); }, part);
}

template <class Part>
Result<Part> partWithField(const GameState& state, Part part, const Field& field,
                           const Value& value) {
    return catching([&] {
        std::visit([&](auto& chosen) { setField(state, chosen, field.key, value); }, part);
        return part;
    });
}

template Fields fieldsOfPart(const GameState&, const StoryCondition&);
template Fields fieldsOfPart(const GameState&, const StoryAction&);
template Result<StoryCondition> partWithField(const GameState&, StoryCondition, const Field&,
                                              const Value&);
template Result<StoryAction> partWithField(const GameState&, StoryAction, const Field&,
                                           const Value&);

#define HEXMARCH_SHOWN(T) template Fields fieldsOf(const GameState&, const T&)
#define HEXMARCH_EDITED(T) \
    HEXMARCH_SHOWN(T);     \
    template Result<T> withField(const GameState&, T, const Field&, const Value&)
// NOLINTBEGIN(bugprone-macro-parentheses): T is a type.
#define HEXMARCH_SHARED(T)                                                            \
    HEXMARCH_EDITED(T);                                                               \
    template Fields sharedFields(const GameState&, const std::vector<T>&);            \
    template Result<std::vector<T>> withSharedField(const GameState&, std::vector<T>, \
                                                    const Field&, const Value&)
// NOLINTEND(bugprone-macro-parentheses)

HEXMARCH_SHARED(Ground);
HEXMARCH_SHARED(Unit);
HEXMARCH_SHARED(City);
HEXMARCH_SHARED(Camp);
HEXMARCH_EDITED(Group);
HEXMARCH_EDITED(Player);
HEXMARCH_EDITED(Relation);
HEXMARCH_EDITED(Deal);
HEXMARCH_EDITED(Header);
HEXMARCH_EDITED(CityStateTie);
HEXMARCH_EDITED(Quest);
HEXMARCH_EDITED(Creed);
HEXMARCH_EDITED(Decree);
HEXMARCH_EDITED(Objective);
HEXMARCH_EDITED(StoryEvent);
HEXMARCH_EDITED(Directive);
HEXMARCH_EDITED(ChoiceOption);
HEXMARCH_EDITED(NamedArea);
HEXMARCH_EDITED(StoryPicture);
HEXMARCH_EDITED(ScenarioFront);
HEXMARCH_EDITED(PlayableSide);
HEXMARCH_EDITED(Sequel);
HEXMARCH_EDITED(Calendar);
HEXMARCH_EDITED(StartingOpinion);
// Rules change by a merge patch, which needs only the key.
HEXMARCH_SHOWN(DiffusionRules);
HEXMARCH_SHOWN(BarbarianRules);
HEXMARCH_SHOWN(ResearchRules);
HEXMARCH_SHOWN(VictoryRules);

}  // namespace hexmarch
