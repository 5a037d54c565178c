#include "core/text/calendar_words.h"

#include <QDate>
#include <QLocale>

#include "core/model/pieces.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class CalendarWordsTest : public QObject {
    Q_OBJECT

private slots:
    void turns_have_no_date() {
        QCOMPARE(date_of({}, 12), "");
        QCOMPARE(turn_words({}, 12), "turn 12");
    }

    void there_is_no_year_0() {
        const Calendar years{CalendarUnit::years, 1, -218};
        QCOMPARE(turn_words(years, 12), "turn 12 (206 BC)");
        QCOMPARE(date_of(years, 217), "1 BC");
        QCOMPARE(date_of(years, 218), "AD 1");
        QCOMPARE(date_of({CalendarUnit::years, 50, 966}, 2), "1066");
        QCOMPARE(date_of({CalendarUnit::years, 1, 0}, 0), "AD 1");
        const Calendar seasons{CalendarUnit::months, 3, -1, 10};
        QCOMPARE(date_of(seasons, 0), "October 1 BC");
        QCOMPARE(date_of(seasons, 1), "January AD 1");
        QCOMPARE(date_of({CalendarUnit::days, 1, -1, 12, 31}, 1), "1 January AD 1");
    }

    void a_day_that_the_month_lacks_is_its_last() {
        QCOMPARE(date_of({CalendarUnit::days, 1, 1900, 2, 31}, 0), "28 February 1900");
        QCOMPARE(date_of({CalendarUnit::days, 1, 2000, 2, 31}, 0), "29 February 2000");
    }

    void days_agree_with_another_calendar_up_to_the_last_turn() {
        const Calendar days{CalendarUnit::days, 1000, 1066, 10, 14};
        for (int turn = max_turn; turn >= 0; turn -= 4000) {
            const QDate date = QDate(1066, 10, 14).addDays(qint64{turn} * days.step);
            const QString expected = QString("%1 %2 %3")
                                         .arg(date.day())
                                         .arg(QLocale::c().monthName(date.month()))
                                         .arg(date.year());
            QCOMPARE(QString::fromStdString(date_of(days, turn)), expected);
        }
        QCOMPARE(date_of({CalendarUnit::years, 1000, 20'000}, max_turn), "1000020000");
    }
};

}  // namespace

HEXMARCH_SUITE(CalendarWordsTest);

}  // namespace hexmarch::test

#include "calendar_words_test.moc"
