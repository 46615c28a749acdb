#pragma once

#include "core/Result.h"

#include <QList>
#include <QXmlStreamAttributes>

#include <vector>

namespace deck::gridengine {

struct Element {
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

/// Mends what Grid Engine is known to get wrong. It is an error unless the root has this name; a reply that only
/// lists unknown jobs gives an empty root.
Result<Element> parseXml(QString text, QStringView root);

} // namespace deck::gridengine
