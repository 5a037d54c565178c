// The manual retypes numbers of the ruleset. Each line of manual_numbers.txt is a phrase of the
// page named above it, with a rule's {path} in place of each number. {path/100} divides the number,
// and {-path} negates it.

#include <QRegularExpression>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/rules/load.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

QString file_text(const QString& path) {
    return QString::fromStdString(must(read_file(path.toStdString())));
}

double rule_at(const Value& rules, const QString& path) {
    const Value* value = &rules;
    for (const QString& key : path.split('.')) {
        const auto* list = value->as<Value::List>();
        value = list ? &list->at(key.toUInt()) : value->find(key.toStdString());
        if (!value) qFatal("there is no rule %s", qPrintable(path));
    }
    return std::stod(json_line(*value));
}

QString filled_in(QString phrase, const Value& rules) {
    static const QRegularExpression field(R"(\{(-?)([\w.]+)(?:/(\d+))?\})");
    for (auto match = field.match(phrase); match.hasMatch(); match = field.match(phrase)) {
        const double sign = match.captured(1).isEmpty() ? 1 : -1;
        const double divisor = std::max(1, match.captured(3).toInt());
        phrase.replace(match.captured(),
                       QString::number(sign * rule_at(rules, match.captured(2)) / divisor));
    }
    return phrase;
}

/// The phrases that the manual lacks under these rules.
QStringList untrue_phrases(const Ruleset& ruleset) {
    const Value rules = resolved_rules(ruleset);
    QString page;
    QStringList untrue;
    for (const QString& line :
         file_text("tests/core/text/manual_numbers.txt").split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("# ")) {
            page = file_text(line.mid(2)).simplified().replace("−", "-");
        } else if (const QString phrase = filled_in(line, rules); !page.contains(phrase)) {
            untrue << phrase;
        }
    }
    return untrue;
}

class ManualNumbersTest : public QObject {
    Q_OBJECT

private slots:
    void the_manual_gives_the_numbers_of_the_standard_rules() {
        QCOMPARE(untrue_phrases(*standard_rules()).join('\n'), "");
    }

    void a_changed_rule_is_noticed() {
        const Value longer = must(parse_setting("diplomacy.deal_turns=31"));
        QVERIFY(!untrue_phrases(*must(patch_rules(standard_rules(), longer))).isEmpty());
    }
};

}  // namespace

HEXMARCH_SUITE(ManualNumbersTest);
#include "manual_numbers_test.moc"
