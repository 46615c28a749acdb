#include "support/Suite.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace deck::test {

/// That they hold every text of the source is checked by `translations/update --check`.
class CataloguesTest : public QObject {
    Q_OBJECT

    /// What a translation must keep: placeholders, options, and whether there is a mnemonic.
    static QStringList marksOf(const QString& text)
    {
        static const QRegularExpression mark(R"(%L?(\d|n)|--[a-z][a-z-]*[a-z]|&(?=\w))");
        QStringList marks;
        for (const auto& match : mark.globalMatch(text))
            marks << match.captured();
        marks.removeDuplicates();
        marks.sort();
        return marks;
    }

private Q_SLOTS:
    void isCompleteAndKeepsThePlaceholders_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("least");
        QTest::newRow("en") << "en" << 10;
        QTest::newRow("de") << "de" << 2000;
        QTest::newRow("zh_CN") << "zh_CN" << 2000;
    }

    void isCompleteAndKeepsThePlaceholders()
    {
        QFETCH(QString, language);
        QFETCH(int, least);
        const QByteArray text = contentsOf(sourceFolder() + "/translations/clusterdeck_" + language + ".ts");
        QVERIFY2(!text.contains("type=\"unfinished\""), "Some texts are not translated yet.");
        QVERIFY(language == "en" || text.contains("Model-translated"));
        QString source;
        bool isPlural = false;
        int count = 0;
        for (QXmlStreamReader xml(text); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message") {
                isPlural = xml.attributes().hasAttribute("numerus");
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == (isPlural ? u"numerusform" : u"translation")) {
                const QString translation = xml.readElementText();
                QVERIFY2(!translation.isEmpty() && marksOf(translation) == marksOf(source), qPrintable(source));
                ++count;
            }
        }
        QVERIFY(count > least);
    }
};

DECK_SUITE(CataloguesTest);

} // namespace deck::test

#include "CataloguesTest.moc"
