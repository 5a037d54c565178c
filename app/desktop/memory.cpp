#include "app/desktop/memory.h"

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>
#endif

namespace hexmarch {
namespace {

/// glibc reserves 64 MB of addresses for each thread's heap, and Qt and Mesa start a dozen threads.
void shareOneHeapIfCapped() {
#ifdef __GLIBC__
    rlimit addresses{};
    if (getrlimit(RLIMIT_AS, &addresses) == 0 && addresses.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

bool isOutOfMemory(const std::exception_ptr& thrown) {
    try {
        if (thrown) std::rethrow_exception(thrown);
        return false;
    } catch (const std::bad_alloc&) {
        return true;
    } catch (...) {
        return false;
    }
}

}  // namespace

void prepareForLittleMemory() {
    shareOneHeapIfCapped();
    // A terminate handler rather than a catch in main, because unwinding would close the window and
    // discard its journal.
    static const std::terminate_handler usual = std::set_terminate([] {
        if (!isOutOfMemory(std::current_exception())) usual();
        std::fputs("hexmarch: out of memory; the next start offers any unsaved edits\n", stderr);
        std::_Exit(EXIT_FAILURE);
    });
}

}  // namespace hexmarch
