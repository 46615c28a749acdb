#pragma once

#include "base/Result.h"
#include "base/Utc.h"

#include <QDateTime>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <optional>

namespace deck {

/// Runs the statements of one transaction. After a failure the rest do nothing, and the transaction reports it.
class Sql {
public:
    explicit Sql(const QSqlDatabase& database) : m_database(database) {}

    /// Values are always bound, never written into the statement.
    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    void runForEach(const QString& statement, const QList<QVariantList>& rows);
    /// The first column of the first row, or a null.
    QVariant value(const QString& statement, const QVariantList& values = {});

    /// Each row holds the keys, and then what is added to the sums.
    void addTo(const QString& table, const QStringList& keys, const QStringList& sums, const QList<QVariantList>& rows);

    QSqlQuery prepare(const QString& statement);
    void execute(QSqlQuery& query, const QVariantList& values);

    /// Fails the transaction, for rows that make no sense.
    void refuse(const QString& reason) { m_failure = reason; }
    const std::optional<QString>& failure() const { return m_failure; }

private:
    const QSqlDatabase& m_database;
    std::optional<QString> m_failure;
};

template <typename T>
QVariant nullable(const std::optional<T>& value)
{
    return value ? QVariant::fromValue(*value) : QVariant();
}

inline std::optional<QString> optionalText(const QVariant& value)
{
    return value.isNull() ? std::nullopt : std::optional(value.toString());
}

/// Times are stored as milliseconds since 1970.
inline QVariant sqlNow()
{
    return QDateTime::currentMSecsSinceEpoch();
}

inline QDateTime timeFrom(const QVariant& value)
{
    return value.isNull() ? QDateTime() : QDateTime::fromMSecsSinceEpoch(value.toLongLong(), utcZone);
}

/// There are millions of jobs, so their times are whole seconds since 1970.
inline QDateTime timeFromSeconds(const QVariant& value)
{
    return value.isNull() ? QDateTime() : QDateTime::fromSecsSinceEpoch(value.toLongLong(), utcZone);
}

} // namespace deck
