// libFuzzer's way in. `hexmarch_fuzz --reader=NAME [libFuzzer's options] FOLDER|FILE...` fuzzes or
// repeats; with `--sow=FOLDER` it only writes that reader's seeds there.

#include "core/base/platform/files.h"
#include "tests/fuzz/mutator.h"
#include "tests/fuzz/readers.h"
#include "tests/support/suite.h"

namespace {

using namespace hexmarch;

const fuzz::Reader* chosen_reader = nullptr;

std::string_view option(std::span<char*> arguments, std::string_view prefix) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(prefix)) return argument.substr(prefix.size());
    }
    return {};
}

std::string_view text_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Scenarios stand inside most other files, so their parts suit every reader.
fuzz::Inputs examples() {
    fuzz::Inputs all = chosen_reader->seeds();
    std::ranges::move(fuzz::readers().front().seeds(), std::back_inserter(all));
    return all;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* count, char*** values) {
    const std::span arguments(*values, *count);
    const auto found =
        std::ranges::find(fuzz::readers(), option(arguments, "--reader="), &fuzz::Reader::name);
    if (found == fuzz::readers().end()) {
        for (const fuzz::Reader& reader : fuzz::readers()) fmt::print("{}\n", reader.name);
        std::exit(2);
    }
    chosen_reader = &*found;
    if (const std::filesystem::path folder = option(arguments, "--sow="); !folder.empty()) {
        std::filesystem::create_directories(folder);
        for (int number = 0; const std::string& seed : chosen_reader->seeds())
            test::must(write_file(folder / fmt::format("seed-{}", ++number), seed));
        std::exit(0);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::ignore = chosen_reader->read(text_of(data, size));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                    unsigned seed) {
    static const fuzz::Mutator mutator(examples());
    Dice dice(seed, "mutation");
    const auto changed =
        dice.chance(75) ? mutator.mutated(text_of(data, size), dice) : std::nullopt;
    if (!changed || changed->size() > most) return LLVMFuzzerMutate(data, size, most);
    std::ranges::copy(*changed, data);
    return changed->size();
}
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
