#include "core/base/platform/cores.h"

#include <sched.h>
#include <thread>

#include "tests/support/suite.h"

using namespace hexmarch;

namespace {

class CoresTest : public QObject {
    Q_OBJECT

private slots:
    void only_the_cores_of_its_affinity_are_usable() {
        int usable = 0;
        std::jthread([&] {
            cpu_set_t one{};
            CPU_SET(::sched_getcpu(), &one);
            if (::sched_setaffinity(0, sizeof(one), &one) == 0) usable = usable_cores();
        }).join();
        QCOMPARE(usable, 1);
    }
};

}  // namespace

HEXMARCH_SUITE(CoresTest);
#include "cores_test.moc"
