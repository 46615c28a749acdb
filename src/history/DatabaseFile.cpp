#include "history/DatabaseFile.h"

#include "base/HostList.h"
#include "base/Paths.h"
#include "history/Migrations.h"

#include <QDir>
#include <QLockFile>
#include <QSqlRecord>
#include <QTemporaryDir>

namespace deck {
namespace {

QString nameBeside(const QString& path, const QString& what)
{
    const QString time = QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-zzz");
    return QFileInfo(path).dir().filePath(QString("history-%1-%2.sqlite").arg(what, time));
}

/// SQLite gives its companion files the same permissions.
void makePrivate(const QString& path)
{
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
}

/// Nothing if it is damaged. Only the journal is searched for damage, since all of a large file would take seconds.
Result<std::optional<int>> versionOf(Database& database)
{
    const Result<int> version = database.read(schemaVersion);
    if (version && *version > latestSchemaVersion())
        return fail(
            ErrorKind::Failed,
            Tr::tr("%1 was written by a later version of ClusterDeck.").arg(QDir::toNativeSeparators(database.path())),
            Tr::tr("Use that version, or another data folder."));
    const Result<bool> isSound = version.value_or(0) == 0 ? Result<bool>(true) : database.read([](Sql& sql) {
        return std::ranges::all_of(
            QStringList{"clusters", "operations", "steps", "changes"},
            [&](const QString& table) { return sql.value("PRAGMA quick_check(" + table + ')') == "ok"; });
    });
    if (isSound == false || QFile::exists(database.damageMark()))
        return std::nullopt;
    DECK_TRY(version);
    DECK_TRY(isSound);
    return *version;
}

Result<> bringUpToDate(Database& database, int version)
{
    makePrivate(database.path());
    if (version > 0 && version < latestSchemaVersion()) {
        const QString backup = nameBeside(database.path(), QString("version%1").arg(version));
        if (const Result<> saved =
                database.runStatements([&](Sql& sql) { sql.run("VACUUM INTO ?", {pathForLibraries(backup)}); });
            !saved) {
            QFile::remove(backup);
            return saved;
        }
        makePrivate(backup);
    }
    DECK_TRY(database.configure());
    return version < latestSchemaVersion() ? database.write([](Sql& sql) { migrate(sql, latestSchemaVersion()); })
                                           : Result<>();
}

/// Up to the first row that cannot be read. Those whose cluster or operation is lost are left out.
void copyRows(const QString& table, Database& from, Database& into)
{
    std::ignore = from.read([&](Sql& source) {
        QSqlQuery rows = source.run("SELECT * FROM " + table);
        QStringList columns;
        for (int index = 0; index < rows.record().count(); ++index)
            columns << '"' + rows.record().fieldName(index) + '"';
        std::ignore = into.write([&](Sql& target) {
            QSqlQuery insertion =
                target.prepare(QString("INSERT INTO %1 (%2) VALUES (%3)")
                                   .arg(table, columns.join(','), QStringList(columns.size(), "?").join(',')));
            while (rows.next()) {
                for (int index = 0; index < columns.size(); ++index)
                    insertion.bindValue(index, rows.value(index));
                insertion.exec();
            }
        });
    });
}

Result<OpenedDatabase> replaceDamaged(const QString& path)
{
    const QString aside = nameBeside(path, "damaged");
    const QTemporaryDir scratch(path + ".rescue");
    Database::retireConnectionsTo(path);
    for (const QString suffix : {"-wal", ""}) {
        // Even reading may write to a database, so the rows come from a copy.
        QFile::copy(path + suffix, scratch.filePath("copy" + suffix));
        if (QFile::exists(path + suffix) && !QFile::rename(path + suffix, aside + suffix))
            return fail(ErrorKind::Failed,
                        Tr::tr("%1 is damaged, and cannot be set aside.").arg(QDir::toNativeSeparators(path)),
                        Tr::tr("Close every other ClusterDeck, and check the folder's permissions."));
    }
    QFile::remove(path + "-shm");
    auto database = std::make_unique<Database>(path);
    QFile::remove(database->damageMark());
    DECK_TRY(bringUpToDate(*database, 0));

    Database damaged(scratch.filePath("copy"));
    // With this, SQLite reads what is left of a file that is shorter than it should be.
    std::ignore = damaged.runStatements([](Sql& sql) { sql.run("PRAGMA writable_schema = ON"); });
    DECK_LET(tables, database->read([](Sql& sql) {
        return sql.value("SELECT group_concat(name) FROM sqlite_master WHERE type = 'table'").toString();
    }));
    // The sums of jobs are made anew from the jobs.
    for (const QString& table : without(tables.split(','), {"job_changes", "job_sums", "sqlite_sequence"}))
        copyRows(table, damaged, *database);
    return OpenedDatabase{std::move(database),
                          Tr::tr("The history was damaged, and has been set aside as %1. The readable data was copied "
                                 "to a new history. Check the list of clusters, and use “recover --foreign” to find "
                                 "drained nodes that the history no longer records.")
                              .arg(QDir::toNativeSeparators(aside))};
}

} // namespace

Result<OpenedDatabase> openDatabase(const QString& path)
{
    auto database = std::make_unique<Database>(path);
    DECK_LET(version, versionOf(*database));
    QLockFile lock(path + ".lock");
    if (version != latestSchemaVersion()) {
        // Another process may be at the same work, or have done it.
        database.reset();
        lock.setStaleLockTime(0);
        if (!lock.tryLock(120'000))
            return fail(
                ErrorKind::Failed, Tr::tr("%1 cannot be prepared.").arg(QDir::toNativeSeparators(path)),
                Tr::tr("Check the free space and the permissions there, and that no other program has locked it."));
        database = std::make_unique<Database>(path);
        DECK_LET(afterWaiting, versionOf(*database));
        version = afterWaiting;
    }
    if (!version) {
        database.reset();
        return replaceDamaged(path);
    }
    DECK_TRY(bringUpToDate(*database, *version));
    return OpenedDatabase{std::move(database)};
}

} // namespace deck
