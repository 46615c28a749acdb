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
