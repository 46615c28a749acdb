#pragma once

#include <QString>
#include <QStringList>

namespace deck {

/// NAME=VALUE, as the user wrote it.
struct Edit {
    QString name;
    QString value;

    QString text() const { return name + '=' + value; }
    bool operator==(const Edit&) const = default;
};

/// As the value of an Edit, it removes the setting.
inline constexpr auto noValue = "none";

/// With spaces between.
inline QString textOf(const QList<Edit>& edits)
{
    QStringList words;
    for (const Edit& edit : edits)
        words << edit.text();
    return words.join(' ');
}

} // namespace deck
