#pragma once

#include "history/Schedule.h"

#include <QMap>

namespace deck {

class Database;

enum class MailSecurity { StartTls, Tls, None };

inline const EnumKeys<MailSecurity> mailSecurityKeys{
    {MailSecurity::StartTls, "starttls"}, {MailSecurity::Tls, "tls"}, {MailSecurity::None, "none"}};

/// It holds no secret. The password is in the system's keychain, or in a file of the user's.
struct MailServer {
    QString host;
    quint16 port = 587;
    MailSecurity security = MailSecurity::StartTls;
    QString sender;
    QString user;
    QString passwordFile;
    QString authorityFile; ///< Certificates to trust in place of the system's.
    QDateTime refused;     ///< When the server turned the file's password down, if it did.
};

/// How the last try to reach a cluster with nobody present went.
struct Visit {
    QDateTime time;
    QString problem;
    bool needsPerson = false;
};

/// All that governs the work that goes on by itself.
class ScheduleStore {
public:
    explicit ScheduleStore(Database& database) : m_database(database) {}

    Result<Schedule> add(Schedule schedule);
    /// It keeps its runs. With a new day or time, nothing is due before the next such time.
    Result<Schedule> update(Schedule schedule);
    Result<> remove(ScheduleId id);
    /// Without those of removed clusters.
    Result<QList<Schedule>> all() const;
    Result<Schedule> find(ScheduleId id) const;
    Result<> save(ScheduleId id, const ScheduleRun& run);
    Result<> noteAskedRun(ScheduleId id, const QDateTime& time, const QString& result);

    Result<QMap<ClusterId, Visit>> visits() const;
    Result<> save(ClusterId cluster, const Visit& visit);

    Result<MailServer> mailServer() const;
    Result<> save(const MailServer& server);

    /// For how long observations and jobs are kept. Zero is for ever.
    Result<std::chrono::days> retention() const;
    Result<> setRetention(std::chrono::days retention);

private:
    Database& m_database;
};

} // namespace deck
