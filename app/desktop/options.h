#pragma once

#include <string>
#include <vector>

#include <tl/expected.hpp>

namespace hexmarch {

struct LaunchOptions {
    std::string file;
    std::string mode;
    std::string screenshot;
    std::vector<std::string> rules;
    std::vector<std::string> settings;
};

/// The command line, or else the exit status once help or a complaint has been printed.
tl::expected<LaunchOptions, int> readOptions(int argc, char** argv);

}  // namespace hexmarch
