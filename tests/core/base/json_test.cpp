#include "core/base/json.h"

#include <QTemporaryFile>

#include "core/base/codec.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

Value json(std::string_view text) {
    return must(parse_json(text, "f"));
}

struct Sample {
    int size = 1;
    Hundredths share;
    std::vector<std::string> tags;
    bool operator==(const Sample&) const = default;
};
HEXMARCH_FIELDS(Sample, size, share, tags)

struct NoNames {};

Result<Sample> sample(std::string_view text) {
    const Value value = json(text);
    return catching([&] { return decode_entry<Sample>(Cursor(value), NoNames(), {}); });
}

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void keys_keep_their_order_and_values_their_type() {
        const char* text =
            R"({"z": [1, -2.5, null], "a": {"é\n": true}, "big": 9223372036854775807})";
        QCOMPARE(json_line(json(text)), text);
        QVERIFY(json(json_text(json(text))) == json(text));
        QVERIFY(Value(true).as<bool>() && Value(1U).as<std::int64_t>());
    }

    void comments_and_a_byte_order_mark_are_allowed() {
        QCOMPARE(json_line(json("\xEF\xBB\xBF// note\r\n[1 /* one */]")), "[1]");
    }

    void a_fault_names_its_line() {
        VERIFY_REFUSED(parse_json("{\n\"a\": 1,\n,}", "f"), "f: line 3: not valid JSON");
        VERIFY_REFUSED(parse_json("{\"a\": 1,\n\"a\": 2}", "f"),
                       R"(line 2: the key "a" appears twice)");
        VERIFY_REFUSED(parse_json("\"\xFF\"", "f"), "f: line 1: the text is not UTF-8");
    }

    void only_a_trailing_comma_is_passed_over() {
        QCOMPARE(json_line(json("[1, /* ] */ \"\\\",]\", {\"a\": 2, // }\n }, ]")),
                 "[1, \"\\\",]\", {\"a\": 2}]");
        for (const char* wrong : {"[,]", "[1,,]", "[1,,2]", "{,}", "1,", "[1],"}) {
            VERIFY_REFUSED(parse_json(wrong, "f"), "not valid JSON");
        }
    }

    void a_streamed_list_keeps_only_what_is_not_taken() {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write(R"({"first": 3, "other": [1], "items": [)");
        for (int i = 0; i < 30000; ++i) file.write("[" + QByteArray::number(i) + "],\n");
        file.write("]}");
        file.close();
        std::int64_t taken = 0;
        const Value rest = must(stream_json_file(
            file.filesystemFileName(), "items", [&](const Value& so_far, const Value& item) {
                const bool take = item != Value::List{*so_far.find("first")};
                taken += take ? 1 : 0;
                return take;
            }));
        QCOMPARE(taken, 29999);
        QCOMPARE(json_line(rest), R"({"first": 3, "other": [1], "items": [[3]]})");
    }

    void nesting_has_a_limit() {
        QVERIFY(parse_json(std::string(64, '[') + std::string(64, ']'), "f"));
        VERIFY_REFUSED(parse_json(std::string(100'000, '['), "f"), "the limit is 64");
    }

    void composed_patches_do_what_both_do() {
        Value patch = json(R"({"a": {"x": null}, "b": [2]})");
        patch.compose(json(R"({"a": {"z": 3}, "c": null})"));
        Value merged = json(R"({"a": {"x": 1, "y": 2}, "b": [1, 1], "c": 1})");
        merged.merge(patch);
        QCOMPARE(json_line(merged), R"({"a": {"y": 2, "z": 3}, "b": [2]})");
    }

    void a_cursor_says_where_and_why() {
        VERIFY_REFUSED(sample("{\"tags\": [\"a\",\n7\n]}"),
                       "f: line 2, tags[1]: expected text, found a number");
        VERIFY_REFUSED(sample(R"({"size": 1.5})"), "expected a whole number, found a fraction");
        VERIFY_REFUSED(sample(R"({"size": 1e30})"), "outside the range 0 to 10000");
        VERIFY_REFUSED(sample(R"({"sise": 1})"), R"(did you mean "size"?)");
    }

    void the_codec_leaves_out_defaults_and_keeps_hundredths() {
        const Sample read = must(sample(R"({"size": 1.0, "share": 0.29})"));
        QCOMPARE(read.share.count, 29);
        QCOMPARE(json_line(encode(read, NoNames())), R"({"share": 0.29})");
    }
};

}  // namespace

HEXMARCH_SUITE(JsonTest);
#include "json_test.moc"
