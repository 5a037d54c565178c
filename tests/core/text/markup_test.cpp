#include "core/text/markup.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include "core/base/random.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class MarkupTest : public QObject {
    Q_OBJECT

private slots:
    void marks_become_tags() {
        QCOMPARE(markup_html(""), "");
        QCOMPARE(markup_html("**Rome** *must* fall"), "<p><b>Rome</b> <i>must</i> fall</p>");
        QCOMPARE(markup_html("***all*** **a *b* c**"),
                 "<p><i><b>all</b></i> <b>a <i>b</i> c</b></p>");
        QCOMPARE(markup_html("one\r\ntwo\n \n\nTake:\n- **salt**\n  - iron\nGo."),
                 "<p>one<br>two</p><p>Take:</p><ul><li><b>salt</b></li><li>iron</li></ul>"
                 "<p>Go.</p>");
    }

    void an_asterisk_without_a_partner_is_text() {
        for (const std::string text : {"2 * 3 * 4", "a note*", "*", "**open", "-5 gold", "a\\b"})
            QCOMPARE(markup_html(text), "<p>" + text + "</p>");
        QCOMPARE(markup_html("\\*not\\* *one\nline*"), "<p>*not* *one<br>line*</p>");
    }

    void tags_and_links_stay_text() {
        QCOMPARE(markup_html("<img src=\"a.png\"> [a](b) &lt;"),
                 "<p>&lt;img src=&quot;a.png&quot;&gt; [a](b) &amp;lt;</p>");
    }

    void the_plain_form_is_one_line() {
        QCOMPARE(markup_plain("**Take** <these>:\n\n- *salt*\n- 2 * 3\n"),
                 "Take <these>: • salt • 2 * 3");
        QCOMPARE(markup_plain(markup_literal("*Ajax*\n\\*")), "*Ajax* \\*");
    }

    void any_text_gives_balanced_tags_of_the_six_kinds() {
        const std::vector<std::string> bits{"*", "**", "a", " ", "\n", "- ", "<", "&", "\\"};
        const QRegularExpression known("</?(p|br|ul|li|b|i)>");
        Dice dice(1, "markup");
        for (int round = 0; round < 2000; ++round) {
            std::string text;
            for (int bit = 0; bit < 24; ++bit) text += dice.pick(bits);
            QString html = QString::fromStdString(markup_html(text));
            QXmlStreamReader reader("<all>" + QString(html).remove("<br>") + "</all>");
            while (!reader.atEnd()) reader.readNext();
            QVERIFY2(!reader.hasError() && !html.remove(known).contains('<'), text.c_str());
        }
    }
};

}  // namespace

HEXMARCH_SUITE(MarkupTest);

}  // namespace hexmarch::test

#include "markup_test.moc"
