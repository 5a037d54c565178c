#include <set>

#include "core/io/export/writers.h"
#include "core/io/import/civ5_bytes.h"

namespace hexmarch::foreign {
namespace {

std::string little_endian(std::size_t size, std::initializer_list<std::int64_t> numbers) {
    std::string bytes;
    for (const std::int64_t number : numbers) {
        for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
    }
    return bytes;
}

std::string padded(std::string text, std::size_t size) {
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

/// Names that a tile refers to by position.
class NameList {
public:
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
        // The southern row must not be one that is pushed east.
        const bool short_of_a_row = (grid.height() % 2 == 0) == (grid.layout() == Layout::odd_r);
        const int height = grid.height() + (short_of_a_row ? 1 : 0);
        if (short_of_a_row)
            out_.changed.add("rows", "one of ocean in the south lines the others up");
        for (const PlayerId player : out_.state.civilized_players())
            starts_.insert(out_.start_of(player));
        starts_.erase(Tile());
        for (int y = height - 1; y >= 0; --y) {
            for (int x = 0; x < grid.width(); ++x) add_plot(grid.at(x, y));
        }

        constexpr int version_with_scenario = 0x80 | 12;
        constexpr int first_year = -4000;
        const Header& header = out_.state.header;
        std::vector<std::string> scenario_blocks(11);
        scenario_blocks[0] = improvements_.block();
        return little_endian(1, {version_with_scenario}) +
               little_endian(4, {grid.width(), height}) + little_endian(1, {0}) +
               little_endian(4, {grid.wraps() ? 1 : 0}) +
               blocks_of({terrains_.block(), features_.block(), "", resources_.block(), "",
                          header.name + '\0', header.description + '\0'}) +
               blocks_of({padded("", 64)}) + plots_ + padded("GAMESPEED_STANDARD", 64) +
               little_endian(4, {0, 0, 0, first_year, 0}) + blocks_of(scenario_blocks) + works_;
    }

private:
    int flags_of(Tile tile) const {
        int flags = starts_.contains(tile) ? civ5::major_start : 0;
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
        plots_ += little_endian(
            1, {terrains_.position(named.terrain), resources_.position(named.resource),
                features_.position(named.feature), flags_of(tile), static_cast<int>(ground.relief),
                0, civ5::none, named.amount});
        works_ += little_endian(2, {civ5::no_slot, civ5::no_slot}) +
                  little_endian(1, {civ5::none, improvements_.position(named.improvement),
                                    ground.road == Road::none ? civ5::none : 0, civ5::none});
    }

    Export& out_;
    const Map& map_;
    std::set<Tile> starts_;
    NameList terrains_{*out_.names.find("terrains")};
    NameList features_{*out_.names.find("features")};
    NameList resources_{*out_.names.find("resources")};
    NameList improvements_{*out_.names.find("improvements")};
    std::string plots_;
    std::string works_;
};

}  // namespace

std::string write_civ5(Export& out) {
    return Civ5Writer(out).bytes();
}

}  // namespace hexmarch::foreign
