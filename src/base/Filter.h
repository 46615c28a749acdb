#pragma once

#include "base/Field.h"
#include "base/Result.h"

#include <QRegularExpression>
#include <QSet>

/// The filter language of the console's search boxes and of the command line's lists. FilterIndex applies it.
namespace deck {

/// One word of a filter. A row must meet them all.
struct Term {
    enum class Relation {
        Contains,
        Matches,
        IsAmong,
        IsExactly, ///< For options. Case counts, no name is a host list, and aliases replace the shown text.
        Below,
        Above
    };

    static Term exactly(const QString& field, const QStringList& values);
    /// The ids that it spells out, whichever way the scheduler writes tasks.
    QSet<QString> namedJobIds() const;

    QString field; ///< Empty for any.
    Relation relation = Relation::Contains;
    bool isNegated = false;
    QString text;
    QRegularExpression pattern;
    QSet<QString> names;  ///< In lower case for IsAmong.
    QSet<QString> jobIds; ///< For IsAmong, they replace the names where a field has tasks in brackets.
    std::optional<double> number;

    /// Neither heeds isNegated. A cell that is a list, folded or with commas, is among the names if any member is.
    bool matches(const QString& cell, bool isList) const;
    bool matches(double cell) const;
};

/// What to do about a word such as  user:  or  name:"fan . In a search box it is still being typed; in a script it is
/// a mistake.
enum class UnfinishedWords { Allow, Refuse };

struct FieldKeys {
    QStringList all;
    QStringList numeric;
    QHash<QString, QString> bySynonym;
};

template <typename Row>
FieldKeys keysOf(const QList<Field<Row>>& fields)
{
    FieldKeys keys;
    for (const Field<Row>& field : fields) {
        keys.all << field.key;
        for (const QString& synonym : field.synonyms)
            keys.bySynonym[synonym] = field.key;
        if (field.number)
            keys.numeric << field.key;
    }
    return keys;
}

/// From words such as  gpu  n[01-16]  /^rack\d/  user:ann  state=idle  load>4  -reason:"fan test".
Result<QList<Term>> parseFilter(const QString& text, const FieldKeys& fields, UnfinishedWords unfinished);

} // namespace deck
