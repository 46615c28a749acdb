#pragma once

#include "base/Text.h"
#include "base/Units.h"

#include <QSet>
#include <functional>
#include <limits>

namespace deck {

/// The number of a row that has none. It sorts first, and meets no comparison.
inline constexpr double noNumber = -std::numeric_limits<double>::infinity();

/// One fact about each row of a list: a field in a filter, and a column in the console. Any thread may read it.
template <typename Row>
struct Field {
    QString key; ///< Its name in a filter. Never translated, and never changed once released.
    QString title;
    int width = 10; ///< In characters.
    std::function<QString(const Row&)> text;
    std::function<double(const Row&)> number;   ///< If set, rows are compared and sorted by it.
    std::function<QString(const Row&)> aliases; ///< Untranslated words that find the row too, with commas between.
    /// If set, a row may stand for several items. It tells whether the row has any of those with these names.
    std::function<bool(const Row&, const QSet<QString>&)> includesAny;
    bool isList = false;             ///< The text is a host list, or has commas between its members.
    bool hasTasksInBrackets = false; ///< In a filter, "7[3]" is then a task of job 7, and not 73.
    bool isOptional = false;         ///< Hidden at first, and searched only by its key.
    QStringList synonyms;            ///< The schedulers' own words, which a filter takes in place of the key.

    /// Whether a word that names no field looks here.
    bool isSearchedByDefault() const { return !number && !isOptional; }

    /// The same field for something that leads to a row, such as the row's number.
    template <typename Handle, typename Find>
    Field<Handle> through(const Find& rowOf) const
    {
        const auto adapt = [&]<typename Value, typename... More>(
                               const std::function<Value(const Row&, More...)>& read) {
            std::function<Value(const Handle&, More...)> adapted;
            if (read)
                adapted = [rowOf, read](const Handle& handle, More... more) { return read(rowOf(handle), more...); };
            return adapted;
        };
        return {.key = key,
                .title = title,
                .width = width,
                .text = adapt(text),
                .number = adapt(number),
                .aliases = adapt(aliases),
                .includesAny = adapt(includesAny),
                .isList = isList,
                .hasTasksInBrackets = hasTasksInBrackets,
                .isOptional = isOptional,
                .synonyms = synonyms};
    }
};

template <typename Handle, typename Row, typename Find>
QList<Field<Handle>> fieldsThrough(const QList<Field<Row>>& fields, const Find& rowOf)
{
    QList<Field<Handle>> adapted;
    for (const Field<Row>& field : fields)
        adapted << field.template through<Handle>(rowOf);
    return adapted;
}

template <typename Row>
Field<Row> optionalField(Field<Row> field)
{
    field.isOptional = true;
    return field;
}

/// It sorts by the time, since a local date does not sort as text.
template <typename Row>
Field<Row> timeField(const char* key, const QString& title, const std::function<QDateTime(const Row&)>& timeOf)
{
    return {.key = key,
            .title = title,
            .width = 18,
            .text = [timeOf](const Row& row) { return formatTime(timeOf(row)); },
            .number =
                [timeOf](const Row& row) {
                    const QDateTime time = timeOf(row);
                    return time.isValid() ? static_cast<double>(time.toSecsSinceEpoch()) : noNumber;
                }};
}

template <typename Row>
Field<Row> withSynonyms(Field<Row> field, const QStringList& synonyms)
{
    field.synonyms = synonyms;
    return field;
}

/// A filter gives sizes in GiB.
template <typename Row>
Field<Row> sizeField(const char* key, const QString& title,
                     const std::function<std::optional<Mebibytes>(const Row&)>& sizeOf)
{
    return {.key = key,
            .title = title,
            .text =
                [sizeOf](const Row& row) {
                    const std::optional<Mebibytes> size = sizeOf(row);
                    return size ? formatSize(*size) : QString();
                },
            .number =
                [sizeOf](const Row& row) {
                    const std::optional<Mebibytes> size = sizeOf(row);
                    return size ? static_cast<double>(size->count) / 1024 : noNumber;
                }};
}

/// `textOf` also words a number that is missing.
template <typename Row>
Field<Row> numberField(const char* key, const QString& title,
                       const std::function<std::optional<double>(const Row&)>& numberOf,
                       QString (*textOf)(std::optional<double>))
{
    return {.key = key,
            .title = title,
            .text = [=](const Row& row) { return textOf(numberOf(row)); },
            .number = [=](const Row& row) { return numberOf(row).value_or(noNumber); }};
}

} // namespace deck
