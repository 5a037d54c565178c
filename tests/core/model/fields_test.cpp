#include <boost/core/demangle.hpp>
#include <boost/pfr/tuple_size.hpp>

#include "core/model/event.h"
#include "core/model/game_state.h"
#include "core/model/order.h"
#include "tests/support/suite.h"

using namespace hexmarch;

namespace {

/// Names each struct, from `T` down, that has a member which its field list leaves out. Such a
/// member would be missing from files, hashes and forms without any other sign.
template <class T>
std::string incomplete() {
    std::string names;
    if constexpr (Described<T>) {
        std::size_t listed = 0;
        for_each_field<T>([&]<class Field>(const FieldInfo&, Field T::*) {
            ++listed;
            names += incomplete<Field>();
        });
        if (listed != boost::pfr::tuple_size_v<T>) {
            names += boost::core::demangle(typeid(T).name()) + " ";
        }
    } else if constexpr (is_a<T, std::variant> || is_a<T, std::pair>) {
        // A condition can hold conditions, and an action actions.
        static bool entered = false;
        if (std::exchange(entered, true)) return names;
        boost::mp11::mp_for_each<boost::mp11::mp_transform<std::type_identity, T>>(
            [&]<class Part>(std::type_identity<Part>) { names += incomplete<Part>(); });
        entered = false;
    } else if constexpr (requires { typename T::value_type; }) {
        names = incomplete<typename T::value_type>();
    }
    return names;
}

struct Forgetful {
    int listed = 0;
    int forgotten = 0;
};
HEXMARCH_FIELDS(Forgetful, listed)

class FieldsTest : public QObject {
    Q_OBJECT

private slots:
    void every_struct_lists_all_its_members() {
        QCOMPARE(incomplete<GameState>(), "");
        QCOMPARE(incomplete<Order>(), "");
        QCOMPARE(incomplete<Event>(), "");
    }

    void a_forgotten_member_is_noticed() {
        QVERIFY(incomplete<std::vector<Forgetful>>().ends_with("Forgetful "));
    }
};

}  // namespace

HEXMARCH_SUITE(FieldsTest);
#include "fields_test.moc"
