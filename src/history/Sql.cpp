#include "history/Sql.h"

#include <QSqlError>

namespace deck {

QSqlQuery Sql::run(const QString& statement, const QVariantList& values)
{
    QSqlQuery query = prepare(statement);
    execute(query, values);
    return query;
}

void Sql::runForEach(const QString& statement, const QList<QVariantList>& rows)
{
    QSqlQuery query = prepare(statement);
    for (const QVariantList& values : rows)
        execute(query, values);
}

void Sql::addTo(const QString& table, const QStringList& keys, const QStringList& sums, const QList<QVariantList>& rows)
{
    QStringList additions;
    for (const QString& sum : sums)
        additions << QString("%1 = %1 + excluded.%1").arg(sum);
    const QStringList columns = keys + sums;
    runForEach(QString("INSERT INTO %1 (%2) VALUES (%3) ON CONFLICT DO UPDATE SET %4")
                   .arg(table, columns.join(','), QStringList(columns.size(), "?").join(','), additions.join(',')),
               rows);
}

QVariant Sql::value(const QString& statement, const QVariantList& values)
{
    QSqlQuery query = run(statement, values);
    return query.next() ? query.value(0) : QVariant();
}

QSqlQuery Sql::prepare(const QString& statement)
{
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!m_failure && !query.prepare(statement))
        m_failure = query.lastError().databaseText();
    return query;
}

void Sql::execute(QSqlQuery& query, const QVariantList& values)
{
    if (m_failure)
        return;
    int position = 0;
    for (const QVariant& value : values) {
        // Qt would store a default-constructed string as NULL.
        const bool isEmptyText = value.typeId() == QMetaType::QString && value.toString().isEmpty();
        query.bindValue(position++, isEmptyText ? QVariant(QString("")) : value);
    }
    if (!query.exec())
        m_failure = query.lastError().databaseText();
}

} // namespace deck
