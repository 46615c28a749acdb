#include "backends/gridengine/Xml.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

void repair(QString& text)
{
    static const QRegularExpression spoolKeyTag("<(/?)JATASK:[^>]*>");
    text.remove(0, text.indexOf('<'));
    text.replace(spoolKeyTag, R"(<\1element>)");
    replaceForbiddenCharacters(text);
    text.replace("%lt;", "&lt;");
}

} // namespace

Result<Element> parseXml(QString text, QStringView root)
{
    const QString opening = text.left(2000);
    if (opening.contains("<unknown_jobs") && !text.contains('<' + root.toString()))
        return Element();
    if (opening.contains("<comunication_error"))
        return fail(ErrorKind::SchedulerDown, Tr::tr("The Grid Engine master does not answer."),
                    Tr::tr("Check that sge_qmaster is running."), opening);
    repair(text);

    QXmlStreamReader reader(text);
    if (Element element = readElement(reader); !reader.hasError() && element.name == root)
        return element;
    // A job's environment may be in the text, so no more than its first lines are kept.
    return fail(ErrorKind::Failed,
                Tr::tr("Grid Engine's XML cannot be read: %1")
                    .arg(reader.hasError() ? reader.errorString() : Tr::tr("it is not the expected kind of document")),
                Tr::tr("Check that qstat and qhost on the head node are Grid Engine's own."), opening.left(300));
}

} // namespace deck::gridengine
