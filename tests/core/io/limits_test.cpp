// Small files that claim to be huge are refused by their limit, in a process that has only 1 GB.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/platform/files.h"
#include "core/io/import/unciv_text.h"
#include "core/io/scenario.h"
#include "core/picture/png.h"
#include "core/rules/load.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Whether the answer that `ask` gives in such a process contains `part`.
bool says_in_little_memory(const std::function<std::string()>& ask, std::string_view part) {
    const pid_t child = ::fork();
    if (child == 0) {
        const rlimit limit{1'000'000'000, 1'000'000'000};
        ::setrlimit(RLIMIT_AS, &limit);
        const std::string said = ask();
        if (said.find(part) != std::string::npos) ::_exit(0);
        std::fprintf(stderr, "the answer was: %s\n", said.c_str());
        ::_exit(1);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    return status == 0;
}

bool is_refused_with(const std::string& bytes, std::string_view part) {
    return says_in_little_memory(
        [&] { return refusal_of(read_game(bytes, "f", standard_rules())); }, part);
}

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void a_gzip_is_measured_before_it_is_unpacked() {
        const std::string bomb = unciv::packed(std::string(max_file_bytes + 1, ' '));
        QVERIFY(is_refused_with(bomb, "the limit is 268435456"));
    }

    void values_are_counted_before_they_are_built() {
        std::string text = "{\"tiles\": [0,";
        while (text.size() < 40'000'000) text += "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,";
        QVERIFY(is_refused_with(text + "0]}", "values; the limit is 8000000"));
        QVERIFY(is_refused_with("{tileList:" + std::string(1'000'000, '['), "the limit is 64"));
    }

    void a_rules_patch_is_measured_before_it_is_merged() {
        std::string text = "{\"format\": \"hexmarch\", \"version\": 1, \"rules\": {\"units\": {";
        for (int i = 0; i < 100'000; ++i) text += fmt::format("\"u{}\": {{}},", i);
        QVERIFY(is_refused_with(text + "}}}", "rules.units: has 100000 keys; the limit is 1000"));
    }

    void a_map_is_measured_before_it_is_made() {
        QVERIFY(is_refused_with("{tileList:[{},{position:{x:500,y:900}},{position:{x:500}}]}",
                                "the limit is 262144"));
        const std::string civ5("\x0C\0\0\1\0\0\0\1\0\0\0\0\0\0", 14);
        QVERIFY(is_refused_with(civ5, "65536x65536; the limit is 1024"));
    }

    void a_picture_is_measured_before_it_is_decoded() {
        // A signature, a header of 16,000 by 16,000 grey pixels with its checksum, and data to
        // come.
        const std::string png = QByteArray::fromHex(
                                    "89504e470d0a1a0a"
                                    "0000000d4948445200003e8000003e80080000000064158002"
                                    "0000000949444154")
                                    .toStdString();
        QVERIFY(says_in_little_memory([&] { return refusal_of(picture::decode_brightness(png)); },
                                      "256000000 pixels; the limit is 67108864"));
    }
};

}  // namespace

HEXMARCH_SUITE(LimitsTest);
#include "limits_test.moc"
