#include "core/base/encoding.h"
#include "core/io/export/writers.h"
#include "core/io/import/civ5_bytes.h"
#include "core/model/land.h"

namespace hexmarch::foreign {
namespace {

std::string little_endian(std::size_t size, std::initializer_list<std::int64_t> numbers) {
    std::string bytes;
    for (const std::int64_t number : numbers) {
        for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
    }
    return bytes;
}

/// A field of a fixed size, which ends with a zero and cuts no character in two.
std::string padded(std::string_view whole, std::size_t size) {
    std::string text(fitting_start(whole, size - 1));
    text.resize(size);
    return text;
}

/// The lengths, then the blocks.
std::string blocks_of(const std::vector<std::string>& blocks) {
    std::string bytes;
    for (const std::string& block : blocks) bytes += little_endian(4, {std::ssize(block)});
    for (const std::string& block : blocks) bytes += block;
    return bytes;
}

/// A scenario allows only the victories that it lists.
std::string victories_block() {
    std::string bytes;
    for (const std::string_view name : {"VICTORY_TIME", "VICTORY_SPACE_RACE", "VICTORY_DOMINATION",
                                        "VICTORY_CULTURAL", "VICTORY_DIPLOMATIC"}) {
        bytes.append(1, static_cast<char>(name.size())).append(name) += '\0';
    }
    return bytes;
}

/// Names that a tile refers to by position.
class NameList {
public:
    NameList() = default;
    explicit NameList(const Value& section) {
        for (const auto& entry : *section.as<Value::Object>())
            position(*entry.value.as<std::string>());
    }

    std::int64_t position(std::string_view name) {
        if (name.empty()) return civ5::none;
        if (std::ranges::count(names_, name) == 0) names_.push_back(name);
        return std::ranges::find(names_, name) - names_.begin();
    }
    std::string block() const {
        std::string bytes;
        for (const std::string_view name : names_) bytes.append(name) += '\0';
        return bytes;
    }

private:
    std::vector<std::string_view> names_;
};

class Civ5Writer {
public:
    explicit Civ5Writer(Export& out) : out_(out), map_(out.state.map) {}

    std::string bytes() && {
        const Grid& grid = map_.grid;
        if (height_ > grid.height()) {
            out_.changed.add("rows", "one of ocean in the south lines the others up");
        }
        add_players();
        add_city_states();
        for (int y = height_ - 1; y >= 0; --y) {
            for (int x = 0; x < grid.width(); ++x) add_plot(grid.at(x, y));
        }
        if (player_count_ == 0 && has_works_) add_stand_ins();

        constexpr int version_with_scenario = 0x80 | 12;
        const Header& header = out_.state.header;
        return little_endian(1, {version_with_scenario}) +
               little_endian(4, {grid.width(), height_}) + little_endian(1, {player_count_}) +
               little_endian(4, {grid.wraps() ? 1 : 0}) +
               blocks_of({terrains_.block(), features_.block(), natural_wonders_.block(),
                          resources_.block(), "", header.name + '\0', header.description + '\0'}) +
               blocks_of({padded("", 64)}) + plots_ + scenario_part();
    }

private:
    /// The game removes improvements, camps and roads unless it loads the file as a scenario, which
    /// takes players that a human can pick.
    void add_players() {
        constexpr int most_players = 22;
        const GameState& state = out_.state;
        std::vector<TeamId> teams;
        for (const auto& [id, start, nation] : out_.seat_players(most_players)) {
            if (player_count_ == most_players) {
                if (!start) continue;
                open_starts_[start] |= civ5::major_start;
                out_.changed.add("starts", "past the game's 22 players, they are open to anyone");
                continue;
            }
            if (std::ranges::count(teams, state.team_of(id)) == 0)
                teams.push_back(state.team_of(id));
            add_player(nation, state.players[id].name, start,
                       std::ranges::find(teams, state.team_of(id)) - teams.begin());
        }
        const auto is_open = [](const StartRecord& start) { return start.nation.empty(); };
        for (const StartRecord& start : out_.labelled_starts(is_open)) {
            open_starts_[start.at] |= start.city_state ? civ5::city_state_start : civ5::major_start;
        }
    }

    void add_city_states() {
        for (const PlayerId id : out_.state.minor_players()) {
            if (const Tile start = out_.start_of(id)) {
                open_starts_[start] |= civ5::city_state_start;
                out_.changed.add("city_states", "each becomes a start for any of the other game's");
            } else {
                out_.dropped.add("city_states", "they have no city and no start");
            }
        }
    }

    void add_stand_ins() {
        const Value::List& nations = *out_.names.find("nations")->as<Value::List>();
        for (const int team : {0, 1}) {
            add_player(*nations[team].as<std::string>(), "", Tile(), team);
            out_.changed.add("players",
                             "they are added, or the game would remove all improvements, "
                             "camps and roads");
        }
    }

    void add_player(std::string_view nation, std::string_view name, Tile start, std::int64_t team) {
        const Coord at = start ? map_.grid.coord(start) : Coord();
        const std::string type(nation);
        players_ += padded("", 32) + padded("", 64) + padded(name, 64) +
                    padded("CIVILIZATION_" + type, 64) + padded("PLAYERCOLOR_" + type, 64) +
                    padded("ERA_ANCIENT", 64) + padded(civ5::usual_difficulty, 64) +
                    little_endian(4, {0, 0, start ? at.x : -1, start ? height_ - 1 - at.y : -1}) +
                    little_endian(1, {team, 1, 0, 0});
        ++player_count_;
        team_count_ = std::max(team_count_, team + 1);
    }

    std::string scenario_part() const {
        std::vector<std::string> blocks(11);
        blocks[0] = improvements_.block();
        blocks[9] = victories_block();
        std::string bytes =
            padded(civ5::usual_speed, 64) + little_endian(4, {0, 0, 0, civ5::usual_first_year}) +
            little_endian(1, {player_count_, 0, team_count_, 0}) + blocks_of(blocks);

        // Write zeros: no teams have met, and nobody has influence or has seen a tile.
        const auto bytes_for = [](std::int64_t bits) { return (bits + 7) / 8; };
        const std::int64_t blank = 5 * bytes_for(team_count_ * (team_count_ - 1) / 2) +
                                   player_count_ * 64 * 4 +
                                   bytes_for(team_count_ * map_.grid.width() * height_);
        bytes.append(static_cast<std::size_t>(blank), '\0');
        for (std::int64_t team = 1; team <= team_count_; ++team) {
            bytes += padded(fmt::format("Team {}", team), 64);
        }
        return bytes + players_ + works_;
    }

    int flags_of(Tile tile) const {
        int flags = value_at(open_starts_, tile);
        for (std::size_t i = 0; tile && i < civ5::flagged_flow.size(); ++i) {
            const Flow flow = map_.river({tile, all_sides[i]});
            if (flow != Flow::none) flags |= civ5::river_flag << i;
            if (flow == civ5::flagged_flow[i]) flags |= civ5::flow_flag << i;
        }
        return flags;
    }

    void add_plot(Tile tile) {
        const NamedGround named = out_.ground(tile, civ5::camp_name);
        const Ground ground = tile ? map_.ground(tile) : Ground();
        if (ground.terrain && (*out_.state.rules)[ground.terrain].fresh_water) {
            out_.changed.add("terrain",
                             "a lake becomes coast, which is a lake again if it is small");
        }
        if (ground.pillaged || ground.road == Road::pillaged) {
            out_.changed.add("improvements", "pillaged ones are repaired");
        }
        const int art = is_land(*out_.state.rules, ground) ? civ5::european_art : 0;
        has_works_ = has_works_ || !named.improvement.empty() || ground.road != Road::none;
        plots_ += little_endian(
            1, {terrains_.position(named.terrain), resources_.position(named.resource),
                features_.position(named.feature), flags_of(tile), static_cast<int>(ground.relief),
                art, natural_wonders_.position(named.natural_wonder), named.amount});
        works_ += little_endian(2, {civ5::no_slot, civ5::no_slot}) +
                  little_endian(1, {civ5::none, improvements_.position(named.improvement),
                                    ground.road == Road::none ? civ5::none : 0, civ5::none});
    }

    Export& out_;
    const Map& map_;
    int height_ = civ5_height(map_.grid);
    SmallMap<Tile, int> open_starts_;  ///< Their flags.
    std::int64_t player_count_ = 0;
    std::int64_t team_count_ = 0;
    bool has_works_ = false;
    NameList terrains_{*out_.names.find("terrains")};
    NameList features_{*out_.names.find("features")};
    NameList natural_wonders_;
    NameList resources_{*out_.names.find("resources")};
    NameList improvements_{*out_.names.find("improvements")};
    std::string plots_;
    std::string players_;
    std::string works_;
};

}  // namespace

std::string write_civ5(Export& out) {
    return Civ5Writer(out).bytes();
}

}  // namespace hexmarch::foreign
