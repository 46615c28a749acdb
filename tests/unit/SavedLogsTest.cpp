#include "base/Utc.h"
#include "diagnosis/LogFile.h"
#include "diagnosis/deferral/MoabLog.h"
#include "procedures/Thresholds.h"
#include "support/Cases.h"
#include "support/Suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace deck::test {

/// Logs and numbers as people really save and type them.
class SavedLogsTest : public QObject {
    Q_OBJECT

    QStringList entriesOf(const QString& text) const
    {
        QStringList entries;
        for (const LogLine& line : readLogLines(text, m_now))
            entries << line.time.toUTC().toString(Qt::ISODate) + line.message;
        return entries;
    }

    Result<LogFile> read(
        const QByteArray& bytes, const std::function<void(int)>& show = [](int) {}) const
    {
        return readLogFile(writeFile(m_folder.filePath("log"), bytes), show, {});
    }

    static QByteArray through(const QString& command, const QByteArray& bytes)
    {
        QProcess process;
        process.startCommand(command);
        process.write(bytes);
        process.closeWriteChannel();
        process.waitForFinished(patience);
        return process.readAll();
    }

    bool m_hasUnixTools = !QStandardPaths::findExecutable("fold").isEmpty();
    QTemporaryDir m_folder;
    QDateTime m_now{{2026, 6, 1}, {0, 0}, utcZone};
    QByteArray m_clean = QByteArray(extensionLine) + deferralLine + idleNodesLog;

private Q_SLOTS:
    void readsEachLayoutOfTheTime()
    {
        for (const char* time :
             {"2026/03/07 04:25:02", "03/07/2026 04:25:02", "3/7/2026 4:25:02 AM", "7.3.2026 04:25:02",
              "03/07 04:25:02", "Sat Mar  7 04:25:02 2026", "Sat Mar  7 04:25:02 UTC 2026", "Mar 7, 2026 04:25:02",
              "07/Mar/2026:05:25:02 +0100", "7 Mar 2026 04:25:02", "2026-03-07 04:25:02,123", "1772857502.123456"})
            QCOMPARE(entriesOf(QString(idleNodesLog).replace("Mar  7 04:25:02", time)), entriesOf(idleNodesLog));
    }

    void oneDateTellsWhetherTheDayComesFirst()
    {
        QCOMPARE(entriesOf("12/11/2025 04:25:02 a\n13/11/2025 04:25:02 b\n"),
                 QStringList({"2025-11-12T04:25:02Za", "2025-11-13T04:25:02Zb"}));
        VERIFY_CONTAINS(notesOnLog("12/11/2025 04:25:02 a\n").join(' '), "month first");
    }

    void joinsWrappedLines()
    {
        SKIP_UNLESS(m_hasUnixTools, "fold, fmt, cut or gzip is missing.");
        for (const char* wrapper : {"fold -w 80", "fold -w 132", "fold -s -w 72", "fmt -s -g 76 -w 76"}) {
            const QByteArray wrapped = through(wrapper, m_clean);
            QCOMPARE(entriesOf(wrapped), entriesOf(m_clean));
            QCOMPARE(entriesOf("Look:\r\n> > " + QString(wrapped).replace("\n", "\r\n> > ") + "\r\nThanks"),
                     entriesOf(m_clean));
            QCOMPARE(notesOnLog(wrapped), QStringList());
        }
    }

    void saysWhenLinesWereCut()
    {
        SKIP_UNLESS(m_hasUnixTools, "fold, fmt, cut or gzip is missing.");
        QCOMPARE(notesOnLog(m_clean) + notesOnLog(idleNodesLog), QStringList());
        VERIFY_CONTAINS(notesOnLog(through("cut -c -80", m_clean)).join(' '), "cut after 80");
        VERIFY_CONTAINS(must(read(m_clean.chopped(9))).notes.join(' '), "may be incomplete");
    }

    void readsUtf16AndGzip()
    {
        SKIP_UNLESS(m_hasUnixTools, "fold, fmt, cut or gzip is missing.");
        const QByteArray utf16 =
            QStringEncoder(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom)(QString(m_clean));
        const QByteArray packed = through("gzip", m_clean);
        for (const QByteArray& bytes : {utf16, QByteArray("\xEF\xBB\xBF" + m_clean), packed, through("gzip", utf16)})
            QCOMPARE(must(read(bytes)).text, m_clean);
        QCOMPARE(must(read(packed + packed)).text, m_clean + m_clean);
        VERIFY_CONTAINS(must(read(packed.chopped(20))).notes.join(' '), "ends early");
        VERIFY_CONTAINS(mustFail(ErrorKind::BadInput, read(packed.chopped(8) + "12345678")).message, "damaged");
        VERIFY_CONTAINS(mustFail(ErrorKind::BadInput, read("BZh91AY")).message, "not with gzip");
    }

    void findsTheFewLinesThatMatterInALongLog()
    {
        const QByteArray chatter = QByteArray("Feb  3 09:13:00 sched1 moab[5120]: iteration ends\n").repeated(500'000);
        QList<int> progress;
        const LogFile log = must(read(m_clean + chatter + chatter, [&](int percent) { progress << percent; }));
        QVERIFY(log.text.startsWith(m_clean) && log.text.size() < maxLogCharactersKept / 4 && log.notes.isEmpty());
        QVERIFY(progress.size() > 10 && progress.last() == 100);

        QVERIFY(must(read(QByteArray(m_clean + chatter).replace('\n', '\r'))).text.startsWith(m_clean));

        const LogFile dense = must(read(m_clean.repeated(50'000)));
        QVERIFY(dense.text.size() < 2 * maxLogCharactersKept && dense.text.endsWith(m_clean));
        VERIFY_CONTAINS(dense.notes.join(' '), "only the latest");
    }

    void refusesAHugeLogAtOnce()
    {
        QFile sparse(writeFile(m_folder.filePath("huge"), m_clean));
        QVERIFY(sparse.resize(maxLogBytes + 1));
        VERIFY_CONTAINS(mustFail(ErrorKind::BadInput, readLogFile(sparse.fileName(), {}, {})).message, "16");
    }

    void takesADecimalCommaWhereItIsNoThousands()
    {
        QCOMPARE(must(parseEdits({"np_load_avg=1,75"})).first().value, "1.75");
        QCOMPARE(withDecimalPoint({"mem_free", "1,5G"}).value, "1.5G");
        QCOMPARE(withDecimalPoint({"slots", "1,500"}).value, "1,500");
        QCOMPARE(withDecimalPoint({"AllowAccounts", "1001,1002"}).value, "1001,1002");
    }
};

DECK_SUITE(SavedLogsTest);

} // namespace deck::test

#include "SavedLogsTest.moc"
