#include "history/History.h"

#include "history/DatabaseFile.h"

#include <QStandardPaths>

namespace deck {
namespace {

constexpr auto claimsFolderName = "running";
constexpr auto databaseName = "history.sqlite";

} // namespace

QString History::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/clusterdeck";
}

Result<std::shared_ptr<History>> History::open(const QString& folder)
{
    const QDir directory(QDir(folder).absolutePath());
    // A folder that has other things in it may be shared on purpose. The database is private there too.
    const bool isNew = !directory.exists() || directory.isEmpty();
    if (!directory.mkpath(claimsFolderName))
        return fail(ErrorKind::Failed,
                    Tr::tr("The data folder %1 cannot be created.").arg(QDir::toNativeSeparators(directory.path())),
                    Tr::tr("Check its permissions, or choose another with --data-dir."));
    if (isNew)
        QFile::setPermissions(directory.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);

    DECK_LET(opened, openDatabase(directory.filePath(databaseName)));
    const auto history = std::make_shared<History>(directory, std::move(opened.database));
    history->notice = opened.notice;
    return history;
}

QStringList History::clusterNamesIn(const QString& folder)
{
    const QString path = QDir(folder).absoluteFilePath(databaseName);
    if (!QFile::exists(path))
        return {"practice"};
    const auto read = [](Sql& sql) {
        QStringList names;
        for (QSqlQuery rows =
                 sql.run("SELECT name FROM clusters WHERE NOT removed ORDER BY access = 'simulated', name");
             rows.next();)
            names << rows.value(0).toString();
        return names;
    };
    return Database(path).read(read).value_or(QStringList());
}

History::History(const QDir& dataFolder, std::unique_ptr<Database> database)
    : folder(dataFolder), clusters(*database), journal(*database, dataFolder.filePath(claimsFolderName)),
      lastSeen(*database), jobs(*database), findings(*database), health(*database), annotations(*database),
      observations(*database), schedules(*database), alerts(*database, dataFolder.filePath("webhooks")),
      m_database(std::move(database))
{
}

History::~History() = default;

} // namespace deck
