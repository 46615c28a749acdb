#include "backends/moab/MoabXml.h"

#include <QRegularExpression>

namespace deck::moab {
namespace {

void mendRecords(QString& text)
{
    static const QRegularExpression environment("<Variable_List>[^<]*</Variable_List>");
    static const QRegularExpression bareAmpersand(R"(&(?!(?:amp|lt|gt|quot|apos|#\d+);))");
    text.remove(environment);
    // Torque leaves "&" as it is, and writes this byte for "<".
    text.replace(bareAmpersand, "&amp;").replace(QChar(0x0E), "&lt;").replace("]]>", "]]&gt;");
    replaceForbiddenCharacters(text);
}

} // namespace

Result<QList<Element>> recordsOf(QString text, const QString& name)
{
    static const QRegularExpression end(R"((</Data>|<Data/>)\s*$)");
    if (!end.match(text.right(200)).hasMatch())
        return fail(ErrorKind::Failed, Tr::tr("The XML of Moab or Torque is missing or cut short."),
                    Tr::tr("Check that the commands on the head node are Moab's and Torque's own, and not wrappers."),
                    text.left(200));
    mendRecords(text);

    QList<qsizetype> starts;
    for (const auto& match : QRegularExpression('<' + name + R"([\s/>])").globalMatch(text))
        starts << match.capturedStart();
    starts << text.size();
    QList<Element> records;
    for (qsizetype index = 0; index + 1 < starts.size(); ++index) {
        QXmlStreamReader reader(text.mid(starts[index], starts[index + 1] - starts[index]));
        if (Element record = readElement(reader); record.name == name)
            records << std::move(record);
    }
    return records;
}

} // namespace deck::moab
