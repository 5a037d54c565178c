#pragma once

#include <QLockFile>

namespace hexmarch {

/// Tries to take the lock, and returns whether no other running window holds it. The lock file's
/// contents cannot be trusted: it may be empty, or name a renamed machine or a reused process ID.
/// The holder therefore also has an operating system lock on the file, which is released when the
/// holder dies.
inline bool claim(QLockFile& lock) {
    const auto held = [&] {
        return !lock.tryLock(0) && lock.error() == QLockFile::LockFailedError;
    };
    lock.setStaleLockTime(0);
    return !held() || (lock.removeStaleLockFile() && !held());
}

}  // namespace hexmarch
