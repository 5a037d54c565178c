#include "core/io/import/civ5.h"

#include "core/io/import/civ5_bytes.h"

namespace hexmarch::civ5 {
namespace {

using namespace foreign;
using Names = std::vector<Name>;

constexpr int oldest_version = 7;
constexpr int newest_version = 12;
constexpr int first_city_state = 32;
constexpr int barbarian_owner = 96;

Owner owner_of(std::uint8_t number) {
    return number == none ? Owner() : Owner(number);
}

int scaled_health(std::uint32_t health, int full) {
    constexpr std::int64_t unhurt = 100'000;
    return std::max(1, static_cast<int>(std::min<std::int64_t>(health, unhurt) * full / unhurt));
}

/// How many eras come before the one of this name.
std::size_t eras_before(std::string_view era) {
    constexpr auto eras = std::to_array<std::string_view>(
        {"ERA_ANCIENT", "ERA_CLASSICAL", "ERA_MEDIEVAL", "ERA_RENAISSANCE", "ERA_INDUSTRIAL",
         "ERA_MODERN", "ERA_POSTMODERN", "ERA_FUTURE"});
    return static_cast<std::size_t>(std::ranges::find(eras, era) - eras.begin()) % eras.size();
}

class Parser {
public:
    explicit Parser(std::string_view bytes) : in_(bytes) {}

    Source parse() && {
        const std::uint8_t lead = in_.u8();
        version_ = lead & 0x7F;
        if (version_ < oldest_version || version_ > newest_version) {
            in_.fail(fmt::format("a Civ5Map of version {} cannot be read, only of {} to {}",
                                 version_, oldest_version, newest_version));
        }
        out_.has_lakes = false;
        out_.barbarian_owner = Owner(barbarian_owner);
        read_map();
        if ((lead & 0x80) != 0) read_scenario();
        return std::move(out_);
    }

private:
    void drop_setting(bool stated, std::string_view which) {
        if (stated) out_.dropped.add("settings", "the rules have nothing like them", which);
    }

    /// Reads a run of zero-terminated names, skipping `lead` redundant bytes before each.
    Names names_in(std::string_view block, std::size_t lead = 0) {
        constexpr std::size_t most = 0xFFFF;  // Far more than any field can refer to in practice.
        Names names;
        while (block.size() > lead && names.size() < most) {
            block.remove_prefix(lead);
            names.push_back(out_.name(block.substr(0, block.find('\0'))));
            block.remove_prefix(std::min(block.find('\0'), block.size() - 1) + 1);
        }
        return names;
    }
    Name name_at(const Names& names, std::size_t position) {
        return position < names.size() ? names[position]
                                       : out_.name("one that the file does not name");
    }
    Name name_or_none(const Names& names, std::uint8_t position) {
        return position == none ? nullptr : name_at(names, position);
    }
    Names flagged(const Names& names, Bits bits) {
        Names found;
        for (std::size_t bit = 0; bit < 8 * bits.bytes.size(); ++bit) {
            if (bits[bit]) found.push_back(name_at(names, bit));
        }
        return found;
    }

    Tile tile_at(std::uint32_t x, std::uint32_t y) const {
        const Grid& grid = out_.grid;
        if (std::cmp_greater_equal(x, grid.width()) || std::cmp_greater_equal(y, grid.height())) {
            return {};
        }
        return grid.at(static_cast<int>(x), grid.height() - 1 - static_cast<int>(y));
    }

    void read_map() {
        const std::uint32_t width = in_.u32();
        const std::uint32_t height = in_.u32();
        in_.u8();
        const std::uint32_t flags = in_.u32();
        // Counted from the south, odd rows are shifted east. We count from the north, so an even
        // height swaps odd and even.
        const Layout layout = height % 2 == 1 ? Layout::odd_r : Layout::even_r;
        const Result<Grid> grid = Grid::make(width, height, layout, (flags & 1) != 0);
        if (!grid) in_.fail(grid.error().cause);
        out_.grid = *grid;
        if ((flags & 2) != 0) {
            out_.dropped.add("settings",
                             "the map asks for resources to be scattered as play begins");
        }
        drop_setting((flags & 4) != 0, "ruins scattered as play begins");

        in_.expect("the map's names");
        const auto blocks = in_.blocks(7);
        terrains_ = names_in(blocks[0]);
        features_ = names_in(blocks[1]);
        natural_wonders_ = names_in(blocks[2]);
        resources_ = names_in(blocks[3]);
        out_.title = without_text_key(Bytes::text_of(blocks[5]));
        out_.description = Bytes::text_of(blocks[6]);
        if (is_text_key(out_.description)) {
            out_.dropped.add("descriptions", "the file holds only the key of a text in the game");
            out_.description.clear();
        }
        if (!Bytes::text_of(blocks[4]).empty()) {
            out_.dropped.add("mods", "the file only names them");
        }
        if (version_ >= 11) in_.blocks(1);

        in_.expect("the tiles");
        Bytes plots(in_.take(8 * grid->size()));
        for (std::uint32_t i = 0; i < grid->size(); ++i)
            read_plot(plots, tile_at(i % width, i / width));
    }

    void read_plot(Bytes& in, Tile tile) {
        Plot& plot = out_.plots.emplace_back(Plot{tile, name_at(terrains_, in.u8())});
        plot.resource = name_or_none(resources_, in.u8());
        if (const Name feature = name_or_none(features_, in.u8())) plot.features = {feature};
        const std::uint8_t flags = in.u8();
        for (std::size_t i = 0; i < plot.rivers.size(); ++i) {
            if ((flags & river_flag << i) == 0) continue;
            plot.rivers[i] =
                (flags & flow_flag << i) != 0 ? flagged_flow[i] : reversed(flagged_flow[i]);
        }
        if ((flags & major_start) != 0) out_.starts.push_back({.at = tile});
        if ((flags & city_state_start) != 0)
            out_.starts.push_back({.at = tile, .city_state = true});
        plot.relief = std::min(static_cast<Relief>(in.u8()), Relief::mountain);
        if (const std::uint8_t art = in.u8(); art != 0 && art != european_art)
            out_.dropped.add("art_styles", "all continents look alike");
        plot.natural_wonder = name_or_none(natural_wonders_, in.u8());
        plot.amount = in.u8();
    }

    void read_scenario() {
        const char* own_ending = "the rules decide how a game ends";
        in_.expect("the scenario's header");
        const std::string speed = in_.text(64);
        drop_setting(!speed.empty() && speed != usual_speed, "the game's speed");
        out_.turn = in_.u32();
        if (in_.u32() != 0) out_.dropped.add("settings", own_ending, "the turn limit");
        if (in_.u32() != 0) out_.dropped.add("settings", own_ending, "the target score");
        const auto year = static_cast<std::int32_t>(in_.u32());
        drop_setting(year != 0 && year != usual_first_year, "the first year");
        const int majors = in_.u8();
        const int city_states = in_.u8();
        const std::size_t teams = in_.u8();
        in_.u8();

        in_.expect("the scenario's names and pieces");
        auto blocks = in_.blocks(version_ == 7 ? 9 : 11);
        if (version_ == 7) {  // It has no promotions and no unit names.
            blocks.emplace(blocks.begin() + 5);
            blocks.emplace(blocks.begin() + 7);
        }
        improvements_ = names_in(blocks[0]);
        unit_types_ = names_in(blocks[1]);
        policies_ = names_in(blocks[3]);
        buildings_ = names_in(blocks[4]);
        promotions_ = names_in(blocks[5]);
        if (blocks[9].size() > 1) out_.dropped.add("settings", own_ending, "the victories");
        out_.options = names_in(blocks[10], 1);

        in_.expect("diplomacy");
        read_relations(teams);
        for (int i = 0; version_ >= 10 && i < majors * 64; ++i) {
            if (in_.u32() != 0) out_.dropped.add("influence", "every player begins with none");
        }
        read_teams(teams, names_in(blocks[2]));
        in_.expect("the players");
        for (int i = 0; i < majors; ++i) read_player(i < first_city_state ? i : none);
        for (int i = 0; i < city_states; ++i) read_player(first_city_state + i);
        in_.expect("the scenario's tiles");
        read_scenario_plots(blocks[6], blocks[8]);
    }

    void read_relations(std::size_t teams) {
        std::array<Bits, 5> sets;
        for (Bits& set : sets) set = in_.bits(teams == 0 ? 0 : teams * (teams - 1) / 2);
        const auto& [contact, war, permanent, open_borders, defensive_pact] = sets;
        for (std::size_t b = 1, pair = 0; b < teams; ++b) {
            for (std::size_t a = 0; a < b; ++a, ++pair) {
                Relation terms{.war = war[pair], .permanent = permanent[pair]};
                terms.treaties.set(Treaty::open_borders, open_borders[pair]);
                terms.treaties.set(Treaty::defensive_pact, defensive_pact[pair]);
                if (contact[pair] || terms != Relation()) out_.relations.push_back({a, b, terms});
            }
        }
    }

    void read_teams(std::size_t teams, const Names& techs) {
        in_.expect("the revealed tiles");
        const Bits revealed = in_.bits(teams * out_.grid.size());
        in_.expect("the teams");
        for (std::size_t bit = 0; out_.teams.size() < teams;) {
            TeamRecord team{without_text_key(in_.text(32)), flagged(techs, in_.bits(256)),
                            Layer<bool>(out_.grid.size())};
            for (const Plot& plot : out_.plots) team.explored.set(plot.tile, revealed[bit++]);
            out_.teams.push_back(std::move(team));
        }
    }

    void read_player(int number) {
        PlayerRecord player{.number = number < barbarian_owner ? Owner(number) : Owner(),
                            .city_state = number >= first_city_state,
                            .policies = flagged(policies_, in_.bits(256))};
        if (version_ >= 9) {
            player.ruler = without_text_key(in_.text(64));
            player.name = without_text_key(in_.text(64));
        }
        player.civilization = out_.name(in_.text(64));
        player.color = in_.text(64);
        player.eras_behind = eras_before(in_.text(64));
        const std::string difficulty = in_.text(version_ >= 9 ? 64 : 60);
        drop_setting(!difficulty.empty() && difficulty != usual_difficulty,
                     "a player's difficulty");
        player.culture = in_.u32();
        player.gold = in_.u32();
        const std::uint32_t x = in_.u32();
        player.start = tile_at(x, in_.u32());
        if (!player.start && x != UINT32_MAX) out_.dropped.add("starts", "they are off the map");
        player.team = in_.u8();
        drop_setting(in_.u8() == 0 && !player.city_state, "that no human may pick a player");
        in_.take(2);
        out_.players.push_back(std::move(player));
    }

    void read_scenario_plots(std::string_view unit_block, std::string_view city_block) {
        Pool units(unit_block, version_ == 12 ? 84 : version_ == 7 ? 0 : 48);
        Pool cities(city_block, version_ == 12 ? 136 : version_ == 7 ? 0 : 104);
        for (Plot& plot : out_.plots) {
            // A record that the file refers to but does not hold has no owner.
            if (const std::uint16_t slot = in_.u16(); slot != no_slot) {
                CityRecord& city = out_.cities.emplace_back(CityRecord{plot.tile});
                if (std::optional<Bytes> record = cities.use(slot)) read_city(*record, city);
            }
            // The units of a tile form a chain, which a damaged file may close into a loop.
            for (std::uint16_t slot = in_.u16(); slot != no_slot && !units.was_used(slot);) {
                UnitRecord& unit = out_.units.emplace_back(UnitRecord{plot.tile});
                std::optional<Bytes> record = units.use(slot);
                slot = record ? record->u16() : no_slot;
                if (record) read_unit(*record, unit);
            }
            plot.owner = owner_of(in_.u8());
            const Name improvement = name_or_none(improvements_, in_.u8());
            plot.camp = improvement && *improvement == camp_name;
            if (!plot.camp) plot.improvement = improvement;
            const std::uint8_t route = in_.u8();
            plot.road = route == none ? Road::none : Road::intact;
            plot.railway = route == 1;
            if (in_.u8() != none && route != none) {
                out_.dropped.add("road_owners", "whoever owns a tile pays for its road");
            }
        }
    }

    std::size_t flag_count() const { return version_ == 12 ? 512 : 256; }

    void read_city(Bytes& in, CityRecord& city) {
        city.name = without_text_key(in.text(64));
        city.owner = owner_of(in.u8());
        city.subjugated = (in.u8() & 6) != 0;
        city.size = in.u16();
        city.hp = scaled_health(in.u32(), city_health);
        city.buildings = flagged(buildings_, in.bits(flag_count()));
    }

    void read_unit(Bytes& in, UnitRecord& unit) {
        unit.named = in.u16() != no_slot;
        unit.experience = in.u32();
        unit.hp = scaled_health(in.u32(), unit_health);
        const std::uint32_t type = version_ == 12 ? in.u32() : in.u8();
        if (type < unit_types_.size()) unit.type = unit_types_[type];
        unit.owner = owner_of(in.u8());
        in.u8();  // Which way it faces.
        unit.resting = (in.u8() & 1) != 0;
        if (version_ == 12) in.u8();
        unit.promotions = flagged(promotions_, in.bits(flag_count()));
    }

    Bytes in_;
    int version_ = 0;
    Source out_;
    Names terrains_, features_, natural_wonders_, resources_;
    Names improvements_, unit_types_, policies_, buildings_, promotions_;
};

}  // namespace

bool recognises(std::string_view bytes) {
    // The format has no magic number, but its header contains zero bytes and text never does.
    constexpr std::size_t header_size = 42;
    if (bytes.substr(0, header_size).find('\0') == std::string_view::npos) return false;
    const int version = bytes[0] & 0x7F;
    return version >= oldest_version && version <= newest_version;
}

foreign::Source parse(std::string_view bytes) {
    return Parser(bytes).parse();
}

}  // namespace hexmarch::civ5
