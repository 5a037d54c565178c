#include "core/io/import/civ5_file.h"

#include "core/base/cursor.h"
#include "core/io/import/civ5.h"
#include "core/io/import/foreign_text.h"

namespace hexmarch::civ5 {
namespace {

constexpr int oldest_version = 7;
constexpr int newest_version = 12;
constexpr std::uint16_t no_slot = 0xFFFF;

/// Reads little-endian numbers, and fails instead of reading past the end.
class Bytes {
public:
    explicit Bytes(std::string_view bytes) : bytes_(bytes) {}

    /// Names what comes next, for a file that ends there.
    void expect(std::string_view part) { part_ = part; }
    [[noreturn]] void fail(std::string cause) const {
        throw ReadFailure{{std::move(cause), {}, fmt::format("byte {}", at_)}};
    }

    std::string_view take(std::uint64_t count) {
        if (count > bytes_.size() - at_) {
            fail(fmt::format("the file ends inside {}: {} more bytes are needed, and {} are left",
                             part_, count, bytes_.size() - at_));
        }
        at_ += count;
        return bytes_.substr(at_ - count, count);
    }
    std::uint8_t u8() { return static_cast<std::uint8_t>(take(1)[0]); }
    std::uint16_t u16() {
        const unsigned low = u8();
        return static_cast<std::uint16_t>(low | unsigned{u8()} << 8);
    }
    std::uint32_t u32() {
        const std::uint32_t low = u16();
        return low | std::uint32_t{u16()} << 16;
    }
    std::string text(std::size_t size) { return text_of(take(size)); }
    Bits bits(std::uint64_t count) { return {take((count + 7) / 8)}; }

    /// `count` lengths, then the blocks of those lengths.
    std::vector<std::string_view> blocks(std::size_t count) {
        std::vector<std::uint32_t> lengths(count);
        for (std::uint32_t& length : lengths) length = u32();
        std::vector<std::string_view> found(count);
        std::ranges::transform(lengths, found.begin(), [&](auto length) { return take(length); });
        return found;
    }

    static std::string text_of(std::string_view field) {
        return repaired_text(field.substr(0, field.find('\0')));
    }

private:
    std::string_view bytes_;
    std::size_t at_ = 0;
    std::string_view part_ = "the header";
};

/// A run of zero-terminated names, each after `lead` bytes that say nothing new.
Names names_in(std::string_view block, std::size_t lead = 0) {
    constexpr std::size_t most = 0xFFFF;  // Far more than any field can refer to in practice.
    Names names;
    while (block.size() > lead && names.size() < most) {
        block.remove_prefix(lead);
        names.push_back(Bytes::text_of(block));
        block.remove_prefix(std::min(block.find('\0'), block.size() - 1) + 1);
    }
    return names;
}

/// Equal slots, of which only those that a tile leads to are in use.
class Pool {
public:
    /// With a slot size of 0, the layout is unknown and no slot can be read.
    Pool(std::string_view block, std::size_t slot_size)
        : slots_(block.substr(std::min<std::size_t>(4, block.size()))),
          slot_size_(slot_size),
          used_(slot_size == 0 ? 0 : slots_.size() / slot_size) {}

    bool was_used(std::size_t slot) const { return slot < used_.size() && used_[slot]; }
    std::optional<Bytes> use(std::size_t slot) {
        if (slot >= used_.size() || used_[slot]) return {};
        used_[slot] = true;
        return Bytes(slots_.substr(slot * slot_size_, slot_size_));
    }

private:
    std::string_view slots_;
    std::size_t slot_size_;
    std::vector<bool> used_;
};

class Parser {
public:
    explicit Parser(std::string_view bytes) : in_(bytes) {}

    File parse() && {
        const std::uint8_t lead = in_.u8();
        version_ = lead & 0x7F;
        if (version_ < oldest_version || version_ > newest_version) {
            in_.fail(fmt::format("a Civ5Map of version {} cannot be read, only of {} to {}",
                                 version_, oldest_version, newest_version));
        }
        read_map();
        if ((lead & 0x80) != 0) read_scenario();
        return std::move(file_);
    }

private:
    Tile tile_at(std::uint32_t x, std::uint32_t y) const {
        const Grid& grid = file_.grid;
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
        // Odd rows from the south lie further east. From the north, an even height swaps that.
        const Layout layout = height % 2 == 1 ? Layout::odd_r : Layout::even_r;
        const Result<Grid> grid = Grid::make(width, height, layout, (flags & 1) != 0);
        if (!grid) in_.fail(grid.error().cause);
        file_.grid = *grid;
        file_.scatters_resources = (flags & 2) != 0;

        in_.expect("the map's names");
        const auto blocks = in_.blocks(7);
        file_.terrains = names_in(blocks[0]);
        file_.features = names_in(blocks[1]);
        file_.natural_wonders = names_in(blocks[2]);
        file_.resources = names_in(blocks[3]);
        file_.title = Bytes::text_of(blocks[5]);
        file_.description = Bytes::text_of(blocks[6]);
        if (version_ >= 11) in_.blocks(1);

        in_.expect("the tiles");
        Bytes plots(in_.take(8 * grid->size()));
        for (std::uint32_t i = 0; i < grid->size(); ++i) {
            Plot plot{.tile = tile_at(i % width, i / width),
                      .terrain = plots.u8(),
                      .resource = plots.u8(),
                      .feature = plots.u8(),
                      .flags = plots.u8(),
                      .relief = plots.u8()};
            plots.u8();  // The art style.
            plot.natural_wonder = plots.u8();
            plot.amount = plots.u8();
            file_.plots.push_back(plot);
        }
    }

    void read_scenario() {
        in_.expect("the scenario's header");
        in_.take(64);
        file_.first_turn = in_.u32();
        file_.turn_limit = in_.u32();
        in_.take(8);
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
        file_.improvements = names_in(blocks[0]);
        file_.unit_types = names_in(blocks[1]);
        file_.techs = names_in(blocks[2]);
        file_.policies = names_in(blocks[3]);
        file_.buildings = names_in(blocks[4]);
        file_.promotions = names_in(blocks[5]);
        file_.victories = names_in(blocks[9], 1);
        file_.options = names_in(blocks[10], 1);

        in_.expect("diplomacy");
        for (Bits* pairs : {&file_.contact, &file_.war, &file_.permanent, &file_.open_borders,
                            &file_.defensive_pact}) {
            *pairs = in_.bits(teams == 0 ? 0 : teams * (teams - 1) / 2);
        }
        for (int i = 0; version_ >= 10 && i < majors * 64; ++i) {
            file_.influences += in_.u32() != 0 ? 1 : 0;
        }
        in_.expect("the revealed tiles");
        file_.revealed = in_.bits(teams * file_.grid.size());
        in_.expect("the teams");
        while (file_.teams.size() < teams) file_.teams.push_back({in_.text(32), in_.bits(256)});
        in_.expect("the players");
        for (int i = 0; i < majors; ++i) read_player(i < first_city_state ? i : none);
        for (int i = 0; i < city_states; ++i) read_player(first_city_state + i);
        in_.expect("the scenario's tiles");
        read_scenario_plots(blocks[6], blocks[8]);
    }

    void read_player(int number) {
        PlayerRecord player{.number = number, .policies = in_.bits(256)};
        if (version_ >= 9) {
            in_.take(64);  // The leader.
            player.name = in_.text(64);
        }
        player.civilization = in_.text(64);
        player.color = in_.text(64);
        in_.take(128);  // The era and the difficulty.
        player.culture = in_.u32();
        if (version_ >= 9) player.gold = in_.u32();
        const std::uint32_t x = in_.u32();
        player.start = tile_at(x, in_.u32());
        player.team = in_.u8();
        in_.take(3);
        file_.players.push_back(std::move(player));
    }

    void read_scenario_plots(std::string_view unit_block, std::string_view city_block) {
        Pool units(unit_block, version_ == 12 ? 84 : version_ == 7 ? 0 : 48);
        Pool cities(city_block, version_ == 12 ? 136 : version_ == 7 ? 0 : 104);
        for (Plot& plot : file_.plots) {
            if (const std::uint16_t slot = in_.u16(); slot != no_slot) {
                file_.cities.push_back(city_in(cities.use(slot), plot.tile));
            }
            // The units of a tile form a chain, which a damaged file may close into a loop.
            for (std::uint16_t slot = in_.u16(); slot != no_slot && !units.was_used(slot);) {
                std::optional<Bytes> record = units.use(slot);
                slot = record ? record->u16() : no_slot;
                file_.units.push_back(unit_in(record, plot.tile));
            }
            plot.owner = in_.u8();
            plot.improvement = in_.u8();
            plot.route = in_.u8();
            in_.u8();  // Who pays for the route.
        }
    }

    std::size_t flag_count() const { return version_ == 12 ? 512 : 256; }

    CityRecord city_in(std::optional<Bytes> in, Tile at) const {
        if (!in) return {at};
        return {.at = at,
                .name = in->text(64),
                .owner = in->u8(),
                .subjugated = (in->u8() & 6) != 0,
                .population = in->u16(),
                .health = in->u32(),
                .buildings = in->bits(flag_count())};
    }

    UnitRecord unit_in(std::optional<Bytes> in, Tile at) const {
        if (!in) return {at};
        UnitRecord unit{.at = at,
                        .named = in->u16() != no_slot,
                        .experience = in->u32(),
                        .health = in->u32(),
                        .type = version_ == 12 ? in->u32() : in->u8(),
                        .owner = in->u8()};
        in->u8();  // Which way it faces.
        unit.fortified = (in->u8() & 1) != 0;
        if (version_ == 12) in->u8();
        unit.promotions = in->bits(flag_count());
        return unit;
    }

    Bytes in_;
    int version_ = 0;
    File file_;
};

}  // namespace

std::vector<std::size_t> Bits::positions() const {
    std::vector<std::size_t> found;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); ++bit) {
        if ((*this)[bit]) found.push_back(bit);
    }
    return found;
}

bool recognises(std::string_view bytes) {
    // There is no magic number. But no text holds a zero byte, and the header's numbers do.
    constexpr std::size_t header_size = 42;
    if (bytes.substr(0, header_size).find('\0') == std::string_view::npos) return false;
    const int version = bytes[0] & 0x7F;
    return version >= oldest_version && version <= newest_version;
}

Result<File> parse(std::string_view bytes, std::string_view name) {
    Result<File> file = catching([&] { return Parser(bytes).parse(); });
    if (!file) file.error().file = name;
    return file;
}

}  // namespace hexmarch::civ5
