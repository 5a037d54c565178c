#pragma once

#include <filesystem>

#include "core/base/platform/descriptor.h"

namespace hexmarch::hosting {

/// The private folder in which a host keeps one game. One host at a time has it.
class StateFolder {
public:
    /// Makes the folder if need be, closes it to other users and locks it.
    static Result<StateFolder> open(const std::filesystem::path& path);

    /// Whether a host has it now.
    static bool is_in_use(const std::filesystem::path& path);

    /// The match as it stood when the last turn began: a saved game like any other.
    static std::filesystem::path game_in(const std::filesystem::path& path) {
        return path / "game.hexmarch";
    }
    /// The owner's invite, as text.
    static std::filesystem::path owner_invite_in(const std::filesystem::path& path) {
        return path / "owner.invite";
    }

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path game() const { return game_in(path_); }
    /// What has been done since `game` was written.
    std::filesystem::path log() const { return path_ / "commands.log"; }
    std::filesystem::path guests() const { return path_ / "guests.json"; }
    /// The certificate that the host made for itself, with its key.
    std::filesystem::path certificate() const { return path_ / "certificate.pem"; }

private:
    StateFolder(std::filesystem::path path, Descriptor lock)
        : path_(std::move(path)), lock_(std::move(lock)) {}

    std::filesystem::path path_;
    Descriptor lock_;
};

/// Closes a file to other users, so that it stays private if it is copied out of the folder.
void make_private(const std::filesystem::path& file);
/// As `write_file`, and then `make_private`.
Result<> write_private_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace hexmarch::hosting
