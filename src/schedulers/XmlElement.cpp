#include "schedulers/XmlElement.h"

#include <QRegularExpression>

namespace deck {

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

Element readElement(QXmlStreamReader& reader)
{
    constexpr size_t deepestNesting = 64;
    reader.setNamespaceProcessing(false);
    std::vector<Element> open;
    const auto closeInnermost = [&] {
        open[open.size() - 2].children.push_back(std::move(open.back()));
        open.pop_back();
    };
    while (!reader.atEnd()) {
        const QXmlStreamReader::TokenType token = reader.readNext();
        if (token == QXmlStreamReader::StartElement && open.size() == deepestNesting)
            reader.raiseError();
        else if (token == QXmlStreamReader::StartElement)
            open.push_back({reader.qualifiedName().toString(), {}, reader.attributes()});
        else if (token == QXmlStreamReader::Characters && !open.empty() && open.back().children.empty())
            open.back().text += reader.text();
        else if (token == QXmlStreamReader::EndElement && open.size() == 1)
            break;
        else if (token == QXmlStreamReader::EndElement)
            closeInnermost();
    }
    while (open.size() > 1)
        closeInnermost();
    return open.empty() ? Element() : std::move(open.back());
}

void replaceForbiddenCharacters(QString& text)
{
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    text.replace(forbidden, QChar(QChar::ReplacementCharacter));
}

} // namespace deck
