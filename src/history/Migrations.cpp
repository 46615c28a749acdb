#include "history/Migrations.h"

namespace deck {
namespace {

/// Part of migration 8.
QString jobTrigger(const char* name, const char* event, const char* row, int sign)
{
    return QString(R"(CREATE TRIGGER %1 %2 ON jobs WHEN %3.ended IS NOT NULL BEGIN
                          INSERT INTO job_changes SELECT %4, * FROM jobs
                          WHERE cluster = %3.cluster AND started = %3.started AND id = %3.id; END)")
        .arg(name, event, row, QString::number(sign));
}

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
        // 7: what the polls saw.
        {
            R"(CREATE TABLE observations (
                cluster INTEGER NOT NULL REFERENCES clusters, start INTEGER NOT NULL, until INTEGER NOT NULL,
                PRIMARY KEY (cluster, start)) WITHOUT ROWID)",
            R"(CREATE TABLE totals (
                cluster INTEGER NOT NULL REFERENCES clusters, start INTEGER NOT NULL, observed, cores, in_service,
                in_use, running, waiting, idle, mixed, busy, draining, offline, down, alarm, error, maintenance,
                powered_down, other, PRIMARY KEY (cluster, start)) WITHOUT ROWID)",
            R"(CREATE TABLE nodes (
                id INTEGER PRIMARY KEY, cluster INTEGER NOT NULL REFERENCES clusters, name TEXT NOT NULL,
                UNIQUE (cluster, name)))",
            R"(CREATE TABLE node_events (
                node INTEGER NOT NULL REFERENCES nodes, time INTEGER NOT NULL, state TEXT, reason TEXT NOT NULL,
                author TEXT NOT NULL, cores INTEGER NOT NULL, memory INTEGER NOT NULL, gpus INTEGER NOT NULL,
                queues TEXT NOT NULL, features TEXT NOT NULL, PRIMARY KEY (node, time)) WITHOUT ROWID)",
            R"(CREATE TABLE node_usage (
                cluster INTEGER NOT NULL REFERENCES clusters, time INTEGER NOT NULL, lasts INTEGER NOT NULL,
                frame BLOB NOT NULL, PRIMARY KEY (cluster, time)))",
            "CREATE INDEX passing_usage ON node_usage (cluster, time) WHERE NOT lasts",
            R"(CREATE TABLE group_samples (
                cluster INTEGER NOT NULL REFERENCES clusters, time INTEGER NOT NULL, name TEXT NOT NULL,
                live INTEGER NOT NULL, idle INTEGER NOT NULL, PRIMARY KEY (cluster, time, name)) WITHOUT ROWID)",
        },
        // 8: sums of jobs. Triggers note each change of an ended job, and rollUpJobs() works those in.
        {
            "ALTER TABLE jobs ADD COLUMN ending TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE job_sources ADD COLUMN imported INTEGER",
            "ALTER TABLE job_sources ADD COLUMN longest_run INTEGER NOT NULL DEFAULT 0",
            "CREATE TABLE job_changes AS SELECT 1 AS sign, * FROM jobs WHERE ended IS NOT NULL",
            jobTrigger("job_added", "AFTER INSERT", "NEW", 1),
            jobTrigger("job_removed", "BEFORE DELETE", "OLD", -1),
            jobTrigger("job_changing", "BEFORE UPDATE", "OLD", -1),
            jobTrigger("job_changed", "AFTER UPDATE", "NEW", 1),
            R"(CREATE TABLE job_sums (
                cluster INTEGER NOT NULL REFERENCES clusters, dimension INTEGER NOT NULL, start INTEGER NOT NULL,
                name TEXT NOT NULL, core_seconds, ran, ended, completed, failed, cancelled, started, wait_seconds,
                turnaround_seconds, lost_core_seconds, over_minute, over_hour, over_day,
                PRIMARY KEY (cluster, dimension, start, name)) WITHOUT ROWID)",
        },
        // 9: scheduled reports.
        {
            R"(CREATE TABLE schedules (
                id INTEGER PRIMARY KEY AUTOINCREMENT, cluster INTEGER NOT NULL REFERENCES clusters, kind TEXT NOT NULL,
                grouping TEXT NOT NULL, format TEXT NOT NULL, cadence TEXT NOT NULL,
                day INTEGER NOT NULL CHECK (day BETWEEN 1 AND iif(cadence = 'weekly', 7, 31)), time TEXT NOT NULL,
                zone TEXT NOT NULL, folder TEXT NOT NULL, recipients TEXT NOT NULL, created INTEGER NOT NULL))",
            R"(CREATE TABLE schedule_runs (
                schedule INTEGER NOT NULL REFERENCES schedules ON DELETE CASCADE, date TEXT NOT NULL,
                tried INTEGER NOT NULL, attempts INTEGER NOT NULL, delivered INTEGER NOT NULL, result TEXT NOT NULL,
                PRIMARY KEY (schedule, date)))",
            R"(CREATE TABLE visits (
                cluster INTEGER PRIMARY KEY REFERENCES clusters, time INTEGER NOT NULL, problem TEXT NOT NULL,
                needs_person INTEGER NOT NULL))",
            R"(CREATE TABLE mail_server (
                id INTEGER PRIMARY KEY, host TEXT NOT NULL, port INTEGER NOT NULL, security TEXT NOT NULL,
                sender TEXT NOT NULL, user TEXT NOT NULL, password_file TEXT NOT NULL, authority_file TEXT NOT NULL,
                refused INTEGER))",
            "CREATE TABLE retention (id INTEGER PRIMARY KEY, days INTEGER NOT NULL)",
        },
        // 10: projects, time suspended, and how jobs ended. What was imported is corrected, and read again when needed.
        {
            "ALTER TABLE jobs ADD COLUMN project TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE jobs ADD COLUMN suspended INTEGER NOT NULL DEFAULT 0",
            "ALTER TABLE jobs ADD COLUMN broke_limit INTEGER NOT NULL DEFAULT 0",
            "ALTER TABLE job_changes ADD COLUMN project TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE job_changes ADD COLUMN suspended INTEGER NOT NULL DEFAULT 0",
            "ALTER TABLE job_changes ADD COLUMN broke_limit INTEGER NOT NULL DEFAULT 0",
            "ALTER TABLE job_sources ADD COLUMN complete_from INTEGER",
            "ALTER TABLE job_sources ADD COLUMN blind_spot TEXT NOT NULL DEFAULT ''",
            "UPDATE job_sources SET accounted_until = imported WHERE accounted_until > imported",
            "UPDATE jobs SET broke_limit = 1 WHERE ending IN ('TIMEOUT', 'OUT_OF_MEMORY', 'DEADLINE', 'failed 37')",
            R"(UPDATE jobs SET state = 'cancelled', ending = '' WHERE state = 'failed' AND (
                ending IN ('REQUEUED', 'failed 25') OR (ending = 'failed 100' AND exit_status IN (137, 143))))",
            R"(UPDATE jobs SET state = 'cancelled' WHERE state = 'failed' AND exit_status = 143
                AND cluster IN (SELECT id FROM clusters WHERE scheduler = 'moab'))",
            R"(UPDATE jobs SET state = 'other' WHERE name GLOB 'clusterdeck-*-*' AND length(name) >= 29
                AND state != 'other')",
            R"(UPDATE jobs SET project = account, account = '' WHERE account != ''
                AND cluster IN (SELECT id FROM clusters WHERE scheduler = 'gridengine'))",
            // HPC Pack's microseconds were taken for milliseconds.
            R"(UPDATE jobs SET cores = max((cores + 500) / 1000, 1) WHERE NOT polled
                AND cluster IN (SELECT id FROM clusters WHERE scheduler = 'hpcpack'))",
        },
        {
            "ALTER TABLE changes ADD COLUMN provider TEXT NOT NULL DEFAULT ''",
            // Until now a cluster had at most one provider for each kind of setting.
            R"(UPDATE changes SET provider = coalesce((
                SELECT CASE WHEN c.access = 'simulated' THEN 'practice'
                            WHEN changes.aspect != 'node-power' THEN 'aws'
                            WHEN c.scheduler = 'hpcpack' THEN 'grow-shrink'
                            ELSE 'power-saving' END
                FROM steps s JOIN operations o ON o.id = s.operation JOIN clusters c ON c.id = o.cluster
                WHERE s.id = changes.step), '')
                WHERE aspect IN ('group-size', 'instance', 'node-power'))",
        },
        {
            R"(CREATE TABLE node_health (
                cluster INTEGER NOT NULL REFERENCES clusters, source TEXT NOT NULL, node TEXT NOT NULL,
                time INTEGER NOT NULL, result TEXT NOT NULL, PRIMARY KEY (cluster, source, node)))",
            R"(CREATE TABLE health_offences (
                cluster INTEGER NOT NULL REFERENCES clusters, day INTEGER NOT NULL, node TEXT NOT NULL,
                rule TEXT NOT NULL, time INTEGER NOT NULL, PRIMARY KEY (cluster, day, node, rule)))",
            R"(CREATE TABLE site_checks (
                cluster INTEGER NOT NULL REFERENCES clusters, name TEXT NOT NULL, command TEXT NOT NULL,
                exit_status INTEGER NOT NULL, text TEXT NOT NULL, timeout INTEGER NOT NULL,
                PRIMARY KEY (cluster, name)))",
        },
        // 13: GPUs, memory and QOS; the accounting's node events; alerts. Jobs are read again when they are needed.
        {
            "ALTER TABLE jobs ADD COLUMN qos TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE jobs ADD COLUMN memory INTEGER",
            "ALTER TABLE jobs ADD COLUMN gpus INTEGER NOT NULL DEFAULT 0",
            "ALTER TABLE job_changes ADD COLUMN qos TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE job_changes ADD COLUMN memory INTEGER",
            "ALTER TABLE job_changes ADD COLUMN gpus INTEGER NOT NULL DEFAULT 0",
            "ALTER TABLE job_sums ADD COLUMN gpu_seconds NOT NULL DEFAULT 0",
            "ALTER TABLE job_sources ADD COLUMN counts_gpus INTEGER NOT NULL DEFAULT 0",
            "UPDATE job_sources SET complete_from = NULL",
            "ALTER TABLE totals ADD COLUMN gpus_observed NOT NULL DEFAULT 0",
            "ALTER TABLE totals ADD COLUMN gpus NOT NULL DEFAULT 0",
            "ALTER TABLE totals ADD COLUMN gpus_in_use NOT NULL DEFAULT 0",
            "ALTER TABLE totals ADD COLUMN memory NOT NULL DEFAULT 0",
            "ALTER TABLE totals ADD COLUMN memory_in_use NOT NULL DEFAULT 0",
            "ALTER TABLE scaling_settings ADD COLUMN currency TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE schedules ADD COLUMN asked INTEGER",
            "ALTER TABLE schedules ADD COLUMN asked_result TEXT NOT NULL DEFAULT ''",
            R"(CREATE TABLE accounted_events (
                cluster INTEGER NOT NULL REFERENCES clusters, node TEXT NOT NULL, start INTEGER NOT NULL,
                until INTEGER NOT NULL, state TEXT NOT NULL, reason TEXT NOT NULL, cores INTEGER NOT NULL,
                nodes INTEGER NOT NULL, gpus INTEGER NOT NULL))",
            R"(CREATE TABLE alert_channels (
                id INTEGER PRIMARY KEY AUTOINCREMENT, cluster INTEGER NOT NULL REFERENCES clusters, form TEXT NOT NULL,
                address TEXT NOT NULL, severity TEXT NOT NULL, maintenance_start INTEGER, maintenance_end INTEGER))",
            R"(CREATE TABLE alerted_faults (
                channel INTEGER NOT NULL REFERENCES alert_channels ON DELETE CASCADE, rule TEXT NOT NULL,
                node TEXT NOT NULL, summary TEXT NOT NULL, gaps TEXT NOT NULL, seen INTEGER NOT NULL, cleared INTEGER,
                flaps INTEGER NOT NULL, objects TEXT NOT NULL, node_out INTEGER NOT NULL))",
            R"(CREATE TABLE alert_messages (
                id INTEGER PRIMARY KEY, channel INTEGER NOT NULL REFERENCES alert_channels ON DELETE CASCADE,
                created INTEGER NOT NULL, content TEXT NOT NULL, tried INTEGER, attempts INTEGER NOT NULL DEFAULT 0,
                delivered INTEGER NOT NULL DEFAULT 0, result TEXT NOT NULL DEFAULT ''))",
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
