#include "history/Database.h"

#include "history/Migrations.h"

#include <QDir>
#include <QUuid>

namespace deck {

Database::Database(QString path) : m_path(std::move(path))
{
    m_context.moveToThread(&m_thread);
    m_thread.start();
    onOwnThread([this] {
        m_connection = QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString());
        m_connection.setDatabaseName(m_path);
        // The console and the command line may write at the same time.
        m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=10000");
        m_connection.open();
    });
}

Database::~Database()
{
    onOwnThread([this] {
        const QString name = std::exchange(m_connection, {}).connectionName();
        QSqlDatabase::removeDatabase(name);
    });
    m_thread.quit();
    m_thread.wait();
}

Result<> Database::open()
{
    if (!m_connection.isOpen())
        return fail(ErrorKind::Failed, Tr::tr("%1 cannot be opened.").arg(QDir::toNativeSeparators(m_path)),
                    Tr::tr("Check that you may write to its folder, and that Qt's SQLite driver is installed."));
    DECK_LET(version, read(schemaVersion));
    if (version > latestSchemaVersion())
        return fail(ErrorKind::Failed,
                    Tr::tr("%1 was written by a later version of ClusterDeck.").arg(QDir::toNativeSeparators(m_path)),
                    Tr::tr("Use that version, or another data folder."));
    DECK_TRY(runStatements([](Sql& sql) {
        sql.run("PRAGMA synchronous = FULL");
        sql.run("PRAGMA foreign_keys = ON");
    }));
    // This fails at once while another process is starting too; one of them sets it for both.
    std::ignore = runStatements([](Sql& sql) { sql.run("PRAGMA journal_mode = WAL"); });
    return version < latestSchemaVersion() ? write([](Sql& sql) { migrate(sql, latestSchemaVersion()); }) : Result<>();
}

Result<> Database::runTransaction(const char* begin, const std::function<void(Sql&)>& work)
{
    return runStatements([&](Sql& sql) {
        sql.run(begin);
        work(sql);
        sql.run("COMMIT");
        if (sql.failure())
            m_connection.rollback();
    });
}

Result<> Database::runStatements(const std::function<void(Sql&)>& work)
{
    Sql sql(m_connection);
    onOwnThread([&] { work(sql); });
    if (sql.failure())
        return fail(
            ErrorKind::Failed,
            Tr::tr("The history in %1 cannot be used: %2").arg(QDir::toNativeSeparators(m_path), *sql.failure()),
            Tr::tr("Check the free space and the permissions there, and that no other program has locked it."));
    return {};
}

void Database::onOwnThread(const std::function<void()>& work)
{
    QMetaObject::invokeMethod(&m_context, work, Qt::BlockingQueuedConnection);
}

} // namespace deck
