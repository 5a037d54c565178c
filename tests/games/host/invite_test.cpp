#include "core/host/invite.h"

#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

const std::string invite_token = "00112233445566778899aabbccddeeff";
const std::string invite_print = invite_token + "0123456789abcdef0123456789abcdef";
const std::string far_invite = "wss://example.org:4000/#" + invite_token + "." + invite_print;

class InviteTest : public QObject {
    Q_OBJECT

private slots:
    void it_is_found_however_it_was_pasted() {
        const auto broken = [](std::size_t at, const char* by) {
            return std::string(far_invite).insert(at, by);
        };
        std::string wide = "\xFF\xFE";
        for (const char letter : far_invite) wide += {letter, '\0'};
        for (const std::string& pasted :
             {far_invite, "  " + far_invite + "\r\n", "\xEF\xBB\xBF" + far_invite, wide,
              "rome         " + far_invite, "Come to <" + far_invite + ">.",
              '"' + far_invite + "\" dead easy", broken(12, "\n"), broken(40, "\r\n  "),
              broken(56, "\n"), broken(80, " \n"),
              QString::fromStdString(far_invite).toUpper().toStdString()})
            QCOMPARE(must(hosting::parse_invite(pasted)).text(), far_invite);
        QCOMPARE(must(hosting::parse_invite("ws://[::1]:80#" + invite_token)).url(),
                 "ws://[::1]:80");
    }

    void a_wrong_one_is_refused_without_repeating_the_token() {
        for (const auto& [pasted, why] : std::vector<std::pair<std::string, std::string>>{
                 {invite_token, "no invite"},
                 {far_invite.substr(0, 22), "cut short"},
                 {far_invite.substr(0, 56), "cut short"},
                 {far_invite.substr(0, far_invite.size() - 1), "cut short"},
                 {fmt::format("{0}\n{0}", far_invite), "several"},
                 {"ws://example.org:4000/#" + invite_token, "not encrypted"},
                 {"ws://127.0.0.1.example.org:4000/#" + invite_token, "not encrypted"},
                 {"ws://127.0.0.1:1@example.org:4000/#" + invite_token, "an address is"},
                 {"ws://localhost/#" + invite_token, "needs a port"},
                 {"ws://localhost:65536/#" + invite_token, "a port is"}}) {
            VERIFY_REFUSED(hosting::parse_invite(pasted), why);
            QCOMPARE(refusal_of(hosting::parse_invite(pasted)).find("8899"), std::string::npos);
        }
    }
};

}  // namespace

HEXMARCH_SUITE(InviteTest);
#include "invite_test.moc"
