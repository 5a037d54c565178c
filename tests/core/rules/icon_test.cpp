#include "core/rules/icon.h"

#include "core/base/json.h"
#include "core/picture/png.h"
#include "core/rules/load.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

Result<Icon> svg_with(std::string_view inside, std::string_view before = "") {
    return Icon::from_bytes(fmt::format(
        "<?xml version='1.0'?>{}<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>{}</svg>",
        before, inside));
}

class IconTest : public QObject {
    Q_OBJECT

private slots:
    void a_picture_travels_in_the_scenario() {
        for (const Icon& icon :
             {must(svg_with("<circle id='a' r='4'/><use href='#a'/>")),
              must(Icon::from_bytes(must(encode_png(picture::Picture::filled(8, 8)))))}) {
            Board board({"g"});
            board.set(fmt::format("units.warrior.icon={}", json_line(icon.text())));
            const RulesetPtr rules = reloaded(board.state).rules;
            QCOMPARE((*rules)[rules->units.find("warrior")].icon->bytes, icon->bytes);
        }
    }

    void in_standard_2_what_is_built_or_learned_has_an_icon_of_its_own() {
        const RulesetPtr rules = built_in_rules(BuiltInRuleset::standard_2);
        QSet<QByteArray> pictures;
        const auto check = [&](const auto& roster) {
            for (const auto& entry : roster) {
                QVERIFY2(entry.icon && entry.icon->stock, entry.key.c_str());
                const QByteArray picture = QByteArray::fromStdString(entry.icon->bytes);
                QVERIFY2(!pictures.contains(picture), entry.key.c_str());
                pictures << picture;
            }
        };
        check(rules->units);
        check(rules->buildings);
        check(rules->techs);
        check(rules->policies);
        check(rules->promotions);
    }

    void a_stock_icon_passes_the_checks_on_a_pack_s_icon() {
        for (const std::string_view name : stock_icon_names()) {
            QVERIFY2(Icon::from_bytes(must(Icon::from_text(name))->bytes).has_value(),
                     std::string(name).c_str());
        }
    }

    void an_svg_loads_nothing_from_outside() {
        for (const char* inside : {"<image href='a.png'/>", "<use href='other.svg#a'/>",
                                   "<use xmlns:x='http://www.w3.org/1999/xlink' x:href='a.svg'/>",
                                   "<rect style='fill: URL( a.svg#b )'/>",
                                   "<style>@import 'a.css';</style>", "<script/>"}) {
            VERIFY_REFUSED(svg_with(inside), "must stand by itself");
        }
        VERIFY_REFUSED(svg_with("&a;", "<!DOCTYPE svg [<!ENTITY a SYSTEM 'a.txt'>]>"),
                       "must stand by itself");
        VERIFY_REFUSED(svg_with("", "<?xml-stylesheet href='a.css'?>"), "style sheet");
    }

    void what_is_too_large_or_no_picture_is_refused() {
        VERIFY_REFUSED(svg_with("<g id='a'><use href='#a'/></g>"), "repeats itself");
        VERIFY_REFUSED(svg_with(std::string(max_icon_bytes, ' ')), "limit");
        VERIFY_REFUSED(
            Icon::from_bytes(must(encode_png(picture::Picture::filled(max_icon_side + 1, 1)))),
            "1024");
        VERIFY_REFUSED(Icon::from_bytes("GIF89a"), "neither a PNG");
        VERIFY_REFUSED(Icon::from_text("unit-warior"), "unit-warrior");
    }
};

}  // namespace

HEXMARCH_SUITE(IconTest);
#include "icon_test.moc"
