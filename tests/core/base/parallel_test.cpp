#include "core/base/platform/parallel.h"

#include <sched.h>
#include <thread>

#include "tests/support/suite.h"

using namespace hexmarch;

namespace {

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void each_index_is_given_once() {
        for (const int jobs : {1, 3, 50}) {
            std::vector<int> calls(20);
            hexmarch::parallel_for(20, jobs,
                                   [&](std::int64_t index) { return ++calls[index] > 0; });
            QCOMPARE(calls, std::vector(20, 1));
        }
    }

    void a_refusal_ends_the_work() {
        std::int64_t last = 0;
        hexmarch::parallel_for(20, 1, [&](std::int64_t index) { return (last = index) < 5; });
        QCOMPARE(last, 5);
    }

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

HEXMARCH_SUITE(ParallelTest);
#include "parallel_test.moc"
