#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/base/value.h"
#include "core/picture/png.h"

namespace hexmarch::cli {

/// Files are gathered and checked first, so that a refusal writes none of them.
class Outputs {
public:
    void add(std::filesystem::path path, Result<std::string> bytes) {
        files_.emplace_back(std::move(path), std::move(bytes));
    }
    void add_picture(std::filesystem::path path, const Result<picture::Picture>& drawn) {
        add(std::move(path), drawn.and_then(picture::encode_png));
    }

    /// Gives the names written. `folder` is made if need be; `input` is never written over.
    Result<Value::List> write(const std::string& folder, const std::string& input) const;

private:
    using File = std::pair<std::filesystem::path, Result<std::string>>;
    std::vector<File> files_;
};

}  // namespace hexmarch::cli
