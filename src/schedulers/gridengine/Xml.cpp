#include "schedulers/gridengine/Xml.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace deck::gridengine {
namespace {

constexpr size_t deepestNesting = 64;

void mend(QString& text)
{
    static const QRegularExpression spoolKeyTag("<(/?)JATASK:[^>]*>");
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    text.remove(0, text.indexOf('<'));
    text.replace(spoolKeyTag, R"(<\1element>)");
    text.replace(forbidden, QChar(QChar::ReplacementCharacter));
    text.replace("%lt;", "&lt;");
}

} // namespace

QString Element::operator[](QStringView child) const
{
    const auto found = std::ranges::find_if(children, [&](const Element& element) { return element.name == child; });
    return found == children.end() ? QString() : found->text;
}

QList<const Element*> Element::find(std::initializer_list<QStringView> names) const
{
    QList<const Element*> found;
    for (std::vector<const Element*> pending{this}; !pending.empty();) {
        const Element* element = pending.back();
        pending.pop_back();
        if (std::ranges::find(names, QStringView(element->name)) != names.end())
            found << element;
        for (size_t index = element->children.size(); index > 0; --index)
            pending.push_back(&element->children[index - 1]);
    }
    return found;
}

Result<Element> parseXml(QString text, QStringView root)
{
    const QString opening = text.left(2000);
    if (opening.contains("<unknown_jobs") && !text.contains('<' + root.toString()))
        return Element();
    if (opening.contains("<comunication_error"))
        return fail(ErrorKind::SchedulerDown, Tr::tr("The Grid Engine master does not answer."),
                    Tr::tr("Check that sge_qmaster is running."), opening);
    mend(text);

    QXmlStreamReader reader(text);
    reader.setNamespaceProcessing(false);
    std::vector<Element> open;
    while (!reader.atEnd() && open.size() < deepestNesting) {
        const QXmlStreamReader::TokenType token = reader.readNext();
        if (token == QXmlStreamReader::StartElement) {
            open.push_back({reader.qualifiedName().toString(), {}, reader.attributes()});
        } else if (token == QXmlStreamReader::Characters && !open.empty() && open.back().children.empty()) {
            open.back().text += reader.text();
        } else if (token == QXmlStreamReader::EndElement && open.size() > 1) {
            open[open.size() - 2].children.push_back(std::move(open.back()));
            open.pop_back();
        } else if (token == QXmlStreamReader::EndElement && open.back().name == root) {
            return std::move(open.back());
        }
    }
    // A job's environment may be in the text, so no more than its first lines are kept.
    return fail(ErrorKind::Failed,
                Tr::tr("Grid Engine's XML cannot be read: %1")
                    .arg(reader.hasError() ? reader.errorString() : Tr::tr("it is of another kind")),
                Tr::tr("Check that qstat and qhost on the head node are Grid Engine's own."), opening.left(300));
}

} // namespace deck::gridengine
