#include "support/Suite.h"

#include <QElapsedTimer>
#include <map>

namespace deck::test {
namespace {

int statusWhenPassed = 0;

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> create)
{
    return suites().emplace(name, std::move(create)).second;
}

int runSuite(QStringList arguments)
{
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        qWarning("Name a suite:");
        for (const auto& entry : suites())
            qWarning("  %s", qPrintable(entry.first));
        return 2;
    }
    // No test may use the keys of whoever runs it.
    qunsetenv("SSH_AUTH_SOCK");
    // Nor may the programs speak that person's language.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // Qt Test would end a case after five minutes, which a busy machine or a benchmark can need.
    qputenv("QTEST_FUNCTION_TIMEOUT", "7200000");
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments) == 0 ? statusWhenPassed : 1;
}

QString sourceFolder()
{
    return SOURCE_DIR;
}

QString samplesFolder()
{
    return sourceFolder() + "/../shared/samples";
}

void noteSkipped(bool mayBeMissingInCi)
{
    statusWhenPassed = qgetenv("CI") == "true" && !mayBeMissingInCi ? 1 : 77;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

bool eventually(const std::function<bool()>& condition)
{
    const auto holds = [&] {
        QElapsedTimer timer;
        timer.start();
        if (condition())
            return true;
        // A condition that logs in or starts a program must leave the processor to the suites beside it.
        QTest::qWait(static_cast<int>(std::min<qint64>(2 * timer.elapsed(), 700)));
        return false;
    };
    return QTest::qWaitFor(holds, patience);
}

QString writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(bytes) < 0)
        qFatal("Cannot write %s", qPrintable(path));
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    return path;
}

} // namespace deck::test
