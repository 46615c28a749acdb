#include "history/Database.h"

#include "base/Paths.h"
#include "base/Thread.h"

#include <QDir>
#include <QStorageInfo>
#include <QUuid>

namespace deck {
namespace {

/// It grows by a byte each time that the database is set aside.
QString tallyOfReplacements(const QString& path)
{
    return path + ".replaced";
}

} // namespace

bool isSafeForWriteAheadLog(const QByteArray& fileSystemType, const QByteArray& device)
{
    static const QByteArrayList local{"ext2",     "ext3", "ext4",  "xfs",     "btrfs",    "zfs",  "f2fs",
                                      "bcachefs", "jfs",  "tmpfs", "overlay", "ecryptfs", "ntfs", "refs"};
    // Windows gives a share the type that it has on its server.
    const bool isShare = device.startsWith(R"(\\)") && !device.startsWith(R"(\\?\Volume)");
    return !isShare && local.contains(fileSystemType.toLower());
}

Database::Database(QString path)
    : m_path(std::move(path)), m_replacements(QFileInfo(tallyOfReplacements(m_path)).size())
{
    m_context.moveToThread(&m_thread);
    m_thread.start();
    onOwnThread([this] {
        lowerThreadPriority();
        m_connection = QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString());
        m_connection.setDatabaseName(pathForLibraries(m_path));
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

void Database::retireConnectionsTo(const QString& path)
{
    if (QFile tally(tallyOfReplacements(path)); tally.open(QFile::Append))
        tally.write("\n");
}

Result<> Database::checkNotRetired() const
{
    if (QFileInfo(tallyOfReplacements(m_path)).size() <= m_replacements)
        return {};
    return fail(ErrorKind::Failed,
                Tr::tr("The history in %1 was damaged, and has been replaced.").arg(QDir::toNativeSeparators(m_path)),
                Tr::tr("Start ClusterDeck again."));
}

Result<> Database::configure()
{
    DECK_TRY(runStatements([](Sql& sql) {
        sql.run("PRAGMA synchronous = FULL");
        sql.run("PRAGMA foreign_keys = ON");
        // Otherwise a row that is replaced would not count as deleted.
        sql.run("PRAGMA recursive_triggers = ON");
    }));
    const QStorageInfo storage(QFileInfo(m_path).absolutePath());
    const QString mode = isSafeForWriteAheadLog(storage.fileSystemType(), storage.device()) ? "WAL" : "DELETE";
    // This fails at once while another process is starting too; one of them sets it for both.
    std::ignore = runStatements([&](Sql& sql) { sql.run("PRAGMA journal_mode = " + mode); });
    return {};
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
    const QString path = QDir::toNativeSeparators(m_path);
    if (!m_connection.isOpen())
        return fail(ErrorKind::Failed, Tr::tr("%1 cannot be opened.").arg(path),
                    Tr::tr("Check that you may write to its folder, and that Qt's SQLite driver is installed."));
    Sql sql(m_connection);
    onOwnThread([&] { work(sql); });
    if (!sql.failure())
        return {};
    const bool isDamaged = sql.failure()->contains("disk image is malformed") ||
                           sql.failure()->contains("not a database") || sql.failure()->startsWith("malformed database");
    if (isDamaged)
        std::ignore = QFile(damageMark()).open(QFile::WriteOnly); // Without the mark, the next failure tries again.
    return fail(
        ErrorKind::Failed, Tr::tr("The history in %1 cannot be used: %2").arg(path, *sql.failure()),
        isDamaged ? Tr::tr("Start ClusterDeck again. It then sets the file aside, and keeps what can be read.")
                  : Tr::tr("Check the free space and the permissions there, and that no other program has locked it."));
}

void Database::onOwnThread(const std::function<void()>& work)
{
    QMetaObject::invokeMethod(&m_context, work, Qt::BlockingQueuedConnection);
}

} // namespace deck
