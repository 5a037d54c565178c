#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/base/value.h"
#include "core/io/scenario.h"
#include "core/picture/png.h"

namespace hexmarch::cli {

/// The files of a command that writes several: all of them are written, or none.
class Outputs {
public:
    void add(std::filesystem::path path, Result<std::string> bytes) {
        files_.emplace_back(std::move(path), std::move(bytes));
    }
    void add_scenario(std::filesystem::path path, const GameState& state);
    void add_picture(std::filesystem::path path, const Result<picture::Picture>& drawn) {
        add(std::move(path), drawn.and_then(picture::encode_png));
    }

    /// Gives the names written. `folder` is made if need be.
    Result<Value::List> write(const std::filesystem::path& folder = {}) const;

private:
    Result<Value::List> write_all_or_none() const;

    using File = std::pair<std::filesystem::path, Result<std::string>>;
    std::vector<File> files_;
};

}  // namespace hexmarch::cli
