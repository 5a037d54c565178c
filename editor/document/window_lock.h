#pragma once

#include <QLockFile>

namespace hexmarch {

/// Takes the lock if it can, and tells whether it is free of every other living window.
/// What the lock's file says proves nothing: it may be empty, name a machine that has been renamed
/// since, or a process whose number another has by now. Its holder also has the system lock that
/// file, and the system lets go when the holder dies.
inline bool claim(QLockFile& lock) {
    const auto held = [&] {
        return !lock.tryLock(0) && lock.error() == QLockFile::LockFailedError;
    };
    lock.setStaleLockTime(0);
    return !held() || (lock.removeStaleLockFile() && !held());
}

}  // namespace hexmarch
