#pragma once

#include "base/Result.h"

#include <QTest>

#include <functional>
#include <memory>

namespace deck::test {

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> create);

/// Runs the suite that the first argument names, and passes the other arguments to Qt Test.
int runSuite(QStringList arguments);

/// Makes the program report that it skipped. With CI=true that is a failure, unless `mayBeMissingInCi`.
void noteSkipped(bool mayBeMissingInCi = false);

QString sourceFolder();
/// Published scheduler output, kept beside the project.
QString samplesFolder();

QByteArray contentsOf(const QString& path);
/// Only its owner may read it. Returns the path.
QString writeFile(const QString& path, const QByteArray& bytes);

/// Generous, because a test waits for a condition and never for the time to pass.
inline const int patience = 1000 * qEnvironmentVariable("CLUSTERDECK_PATIENCE", "120").toInt();

/// Runs the event loop until the condition holds.
bool eventually(const std::function<bool()>& condition);

/// The value of a result that must have succeeded. Otherwise the test fails, and goes on with an empty value.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        QTest::qFail(qPrintable(result.error().text() + '\n' + result.error().details), __FILE__, __LINE__);
    if constexpr (!std::is_void_v<T>)
        return result ? std::move(*result) : T();
}

/// The error of a result that must have failed in this way.
template <typename T>
Error mustFail(ErrorKind kind, const Result<T>& result)
{
    if (!result.failedWith(kind))
        QTest::qFail(result ? "No error" : qPrintable("Another error: " + result.error().text()), __FILE__, __LINE__);
    return result ? Error() : result.error();
}

} // namespace deck::test

#define DECK_SUITE(Class)                                                                                              \
    const bool registered##Class = deck::test::registerSuite(#Class, [] { return std::make_unique<Class>(); })

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString whole = QString() + (text); /* A reference could point into a temporary list. */                 \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)

#define SKIP_UNLESS(condition, message)                                                                                \
    do {                                                                                                               \
        if (!(condition)) {                                                                                            \
            deck::test::noteSkipped();                                                                                 \
            QSKIP(message);                                                                                            \
        }                                                                                                              \
    } while (false)
