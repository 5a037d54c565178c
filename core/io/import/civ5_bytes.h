#pragma once

// The parts that a .Civ5Map is made of.

#include "core/base/cursor.h"
#include "core/io/import/foreign_text.h"
#include "core/model/map.h"

namespace hexmarch::civ5 {

/// In a one-byte field, "none".
inline constexpr std::uint8_t none = 255;
inline constexpr std::uint16_t no_slot = 0xFFFF;
inline constexpr std::string_view camp_name = "IMPROVEMENT_BARBARIAN_CAMP";

/// The default settings, which change nothing.
inline constexpr std::string_view usual_speed = "GAMESPEED_STANDARD";
inline constexpr std::string_view usual_difficulty = "HANDICAP_PRINCE";
inline constexpr int usual_first_year = -4000;

/// A tile's flags: a river and its flow on each of the east, south-east and south-west sides, from
/// these bits up, and a start for anyone.
inline constexpr std::uint8_t river_flag = 0x01;
inline constexpr std::uint8_t flow_flag = 0x08;
inline constexpr std::uint8_t major_start = 0x40;
inline constexpr std::uint8_t city_state_start = 0x80;
/// The style of art that land is exported with, and that is nearest to ours.
inline constexpr std::uint8_t european_art = 4;
/// What the three flow flags mean when they are set.
inline constexpr std::array flagged_flow{Flow::clockwise, Flow::anticlockwise, Flow::clockwise};

/// A run of flags, lowest bit first.
struct Bits {
    std::string_view bytes;

    bool operator[](std::size_t bit) const {
        return bit / 8 < bytes.size() && ((bytes[bit / 8] >> (bit % 8)) & 1) != 0;
    }
};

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

/// An array of equal-sized slots. Only those that a tile refers to are in use.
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

}  // namespace hexmarch::civ5
