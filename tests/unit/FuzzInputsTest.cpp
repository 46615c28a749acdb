#include "support/Parsers.h"
#include "support/Suite.h"

#include <QDirIterator>

namespace deck::test {

/// The fuzzer's seeds and findings. A parser fails by crashing, which the sanitizers make certain.
class FuzzInputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noInputCrashesAParser()
    {
        for (const auto& [family, parse] : parserFamilies().asKeyValueRange()) {
            QDirIterator files(sourceFolder() + "/tests/fuzz/inputs/" + family, QDir::Files);
            QVERIFY2(files.hasNext(), qPrintable(family));
            while (files.hasNext())
                parse(contentsOf(files.next()));
        }
    }
};

DECK_SUITE(FuzzInputsTest);

} // namespace deck::test

#include "FuzzInputsTest.moc"
