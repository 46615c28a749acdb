#include "history/Migrations.h"

namespace deck {
namespace {

/// Migration N takes a database from version N - 1 to N. A released one never changes: add another.
const QList<QStringList>& migrations()
{
    static const QList<QStringList> all{
        // 1: clusters, the journal, and the last data seen.
        {
            R"(CREATE TABLE clusters (
                id INTEGER PRIMARY KEY, name TEXT NOT NULL, access TEXT NOT NULL,
                host TEXT NOT NULL DEFAULT '', port INTEGER, user TEXT NOT NULL DEFAULT '',
                identity_file TEXT NOT NULL DEFAULT '', known_hosts_file TEXT NOT NULL DEFAULT '',
                ssh_config_file TEXT NOT NULL DEFAULT '', scheduler TEXT NOT NULL DEFAULT '',
                setup_line TEXT NOT NULL DEFAULT '', sudo INTEGER NOT NULL DEFAULT 0,
                read_only INTEGER NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0))",
            "CREATE UNIQUE INDEX clusters_by_name ON clusters (name) WHERE NOT removed",
            "INSERT INTO clusters (name, access) VALUES ('practice', 'simulated')",
            R"(CREATE TABLE operations (
                id TEXT PRIMARY KEY, cluster INTEGER NOT NULL REFERENCES clusters, kind TEXT NOT NULL,
                title TEXT NOT NULL, actor TEXT NOT NULL, started INTEGER NOT NULL, finished INTEGER,
                status TEXT NOT NULL, summary TEXT NOT NULL DEFAULT '', undoes TEXT REFERENCES operations,
                progress TEXT NOT NULL DEFAULT ''))",
            "CREATE INDEX operations_by_cluster ON operations (cluster, started)",
            "CREATE INDEX operations_by_undone ON operations (undoes)",
            R"(CREATE TABLE steps (
                id INTEGER PRIMARY KEY, operation TEXT NOT NULL REFERENCES operations, started INTEGER NOT NULL,
                command TEXT NOT NULL, outcome TEXT NOT NULL, output TEXT NOT NULL DEFAULT ''))",
            "CREATE INDEX steps_by_operation ON steps (operation)",
            R"(CREATE TABLE changes (
                step INTEGER NOT NULL REFERENCES steps, aspect TEXT NOT NULL, object TEXT NOT NULL,
                old_value TEXT, new_value TEXT, effect TEXT NOT NULL, released INTEGER NOT NULL DEFAULT 0))",
            "CREATE INDEX changes_by_step ON changes (step, aspect, object)",
            R"(CREATE TABLE last_seen (
                cluster INTEGER NOT NULL REFERENCES clusters, part TEXT NOT NULL, time INTEGER NOT NULL,
                layout INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (cluster, part)))",
        },
        // 2: settings of queues, and temporary changes.
        {
            "ALTER TABLE changes ADD COLUMN attribute TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE operations ADD COLUMN revert_at INTEGER",
        },
        // 3: autoscaling, and the jobs that have run.
        {
            R"(CREATE TABLE scaling_settings (
                cluster INTEGER PRIMARY KEY REFERENCES clusters, aws_region TEXT NOT NULL, aws_profile TEXT NOT NULL,
                aws_endpoint TEXT NOT NULL, aws_groups TEXT NOT NULL, log_path TEXT NOT NULL, price REAL,
                billing TEXT NOT NULL))",
            // Ids are used again, and a job may run more than once. One that never ran "started" when it ended.
            R"(CREATE TABLE jobs (
                cluster INTEGER NOT NULL REFERENCES clusters, started INTEGER NOT NULL, id TEXT NOT NULL,
                ran INTEGER NOT NULL, submitted INTEGER NOT NULL, eligible INTEGER NOT NULL, ended INTEGER,
                name TEXT NOT NULL, user TEXT NOT NULL, account TEXT NOT NULL, queue TEXT NOT NULL,
                state TEXT NOT NULL, exit_status INTEGER, cores INTEGER NOT NULL, node_count INTEGER NOT NULL,
                nodes TEXT NOT NULL, polled INTEGER NOT NULL, PRIMARY KEY (cluster, started, id)) WITHOUT ROWID)",
            "CREATE INDEX jobs_by_end ON jobs (cluster, ended)",
            R"(CREATE TABLE job_sources (
                cluster INTEGER PRIMARY KEY REFERENCES clusters, accounted_from INTEGER, accounted_until INTEGER,
                last_poll INTEGER))",
        },
        // 4: diagnoses.
        {
            R"(CREATE TABLE diagnoses (
                id INTEGER PRIMARY KEY, cluster INTEGER NOT NULL REFERENCES clusters, time INTEGER NOT NULL,
                result TEXT NOT NULL))",
            R"(CREATE TABLE muted_findings (
                cluster INTEGER NOT NULL REFERENCES clusters, key TEXT NOT NULL, PRIMARY KEY (cluster, key)))",
        },
        // 5: groups, filters and notes.
        {
            R"(CREATE TABLE annotations (
                cluster INTEGER NOT NULL REFERENCES clusters, kind TEXT NOT NULL, name TEXT NOT NULL,
                text TEXT NOT NULL, PRIMARY KEY (cluster, kind, name)))",
        },
        // 6: more ways to log in.
        {
            "ALTER TABLE clusters ADD COLUMN certificate_file TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE clusters ADD COLUMN jump_hosts TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE clusters ADD COLUMN other_hosts TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE clusters ADD COLUMN keychain INTEGER NOT NULL DEFAULT 0",
        },
    };
    return all;
}

} // namespace

int schemaVersion(Sql& sql)
{
    return sql.value("PRAGMA user_version").toInt();
}

int latestSchemaVersion()
{
    return static_cast<int>(migrations().size());
}

void migrate(Sql& sql, int target)
{
    for (int version = schemaVersion(sql); version < target; ++version) {
        for (const QString& statement : migrations()[version])
            sql.run(statement);
        sql.run("PRAGMA user_version = " + QString::number(version + 1));
    }
}

} // namespace deck
