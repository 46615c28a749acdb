#pragma once

#include <QList>
#include <QXmlStreamReader>

#include <vector>

namespace deck {

struct Element { // NOLINT(misc-no-recursion): a tree copies its children
    QString name;
    QString text;
    QXmlStreamAttributes attributes;
    std::vector<Element> children;

    /// The text of the first child of that name, or nothing.
    QString operator[](QStringView child) const;
    QString attribute(const char* key) const { return attributes.value(QLatin1String(key)).toString(); }
    /// At any depth and in document order, because versions wrap the same items differently.
    QList<const Element*> find(std::initializer_list<QStringView> names) const;
};

/// The first element of the text. If the reader has an error afterwards, it is as much as came before that.
Element readElement(QXmlStreamReader& reader);

/// Replaces the characters that no XML may hold.
void replaceForbiddenCharacters(QString& text);

} // namespace deck
