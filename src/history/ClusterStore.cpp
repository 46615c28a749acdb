#include "history/ClusterStore.h"

#include "history/Database.h"

namespace deck {
namespace {

ClusterProfile profileFrom(const QSqlQuery& row)
{
    const auto text = [&](const char* column) { return row.value(column).toString(); };
    const QVariant port = row.value("port");
    const QVariant price = row.value("price");
    return {
        .id = ClusterId{row.value("id").toLongLong()},
        .name = text("name"),
        .access = accessKeys.find(text("access")).value_or(Access::Ssh),
        .ssh = {text("host"), port.isNull() ? std::nullopt : std::optional(port.value<quint16>()), text("user"),
                text("identity_file"), text("known_hosts_file"), text("ssh_config_file"), text("certificate_file"),
                text("jump_hosts"), text("other_hosts").split(',', Qt::SkipEmptyParts), row.value("keychain").toBool()},
        .scheduler = text("scheduler"),
        .setupLine = text("setup_line"),
        .sudo = row.value("sudo").toBool(),
        .readOnly = row.value("read_only").toBool(),
        .scaling = {text("aws_region"), text("aws_profile"), text("aws_endpoint"),
                    text("aws_groups").split('\n', Qt::SkipEmptyParts), text("log_path"),
                    price.isNull() ? std::nullopt : std::optional(price.toDouble()),
                    billingKeys.find(text("billing")).value_or(Billing::PerSecond), text("currency")},
    };
}

constexpr auto profileColumns = R"(name, access, host, port, user, identity_file, known_hosts_file, ssh_config_file,
    scheduler, setup_line, sudo, read_only, certificate_file, jump_hosts, other_hosts, keychain)";
constexpr auto profilePlaces = "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?";

QVariantList valuesOf(const ClusterProfile& profile)
{
    const SshTarget& ssh = profile.ssh;
    return {profile.name,
            accessKeys[profile.access],
            ssh.host,
            nullable<int>(ssh.port),
            ssh.user,
            ssh.identityFile,
            ssh.knownHostsFile,
            ssh.configFile,
            profile.scheduler,
            profile.setupLine,
            profile.sudo,
            profile.readOnly,
            ssh.certificateFile,
            ssh.jumpHosts,
            ssh.otherHosts.join(','),
            ssh.usesKeychain};
}

tl::unexpected<Error> nameIsTaken(const QString& name)
{
    return fail(ErrorKind::BadInput, Tr::tr("There is already a cluster named “%1”.").arg(name),
                Tr::tr("Choose another name. To change that cluster, use Edit Cluster, or “cluster edit”."));
}

} // namespace

Result<QList<ClusterProfile>> ClusterStore::all() const
{
    return m_database.read([](Sql& sql) {
        QList<ClusterProfile> profiles;
        QSqlQuery rows = sql.run(R"(SELECT * FROM clusters LEFT JOIN scaling_settings ON cluster = id
                                    WHERE NOT removed ORDER BY access = 'simulated', name)");
        while (rows.next())
            profiles << profileFrom(rows);
        return profiles;
    });
}

Result<ClusterProfile> ClusterStore::find(const QString& name) const
{
    DECK_LET(profiles, all());
    QStringList names;
    for (const ClusterProfile& profile : profiles) {
        if (profile.name == name)
            return profile;
        names << profile.name;
    }
    return fail(ErrorKind::BadInput, Tr::tr("There is no cluster named “%1”.").arg(name),
                Tr::tr("The clusters are: %1.").arg(names.join(", ")));
}

Result<ClusterProfile> ClusterStore::find(ClusterId id) const
{
    DECK_LET(profiles, all());
    const auto found = std::ranges::find(profiles, id, &ClusterProfile::id);
    if (found == profiles.end())
        return fail(ErrorKind::Refused, Tr::tr("That cluster has been removed from ClusterDeck."));
    return *found;
}

Result<> ClusterStore::checkNameIsFree(const QString& name) const
{
    return find(name) ? nameIsTaken(name) : Result<>();
}

Result<ClusterProfile> ClusterStore::add(ClusterProfile profile)
{
    DECK_TRY(validate(profile));
    DECK_LET(id, m_database.write([&](Sql& sql) {
        return sql.value(QString("INSERT INTO clusters (%1) VALUES (%2) ON CONFLICT DO NOTHING RETURNING id")
                             .arg(profileColumns, profilePlaces),
                         valuesOf(profile));
    }));
    if (id.isNull())
        return nameIsTaken(profile.name);
    profile.id = ClusterId{id.toLongLong()};
    return profile;
}

Result<> ClusterStore::update(const ClusterProfile& profile)
{
    DECK_TRY(validate(profile));
    DECK_TRY(find(profile.id));
    DECK_LET(id, m_database.write([&](Sql& sql) {
        return sql.value(QString("UPDATE OR IGNORE clusters SET (%1) = (%2) WHERE id = ? RETURNING id")
                             .arg(profileColumns, profilePlaces),
                         valuesOf(profile) << qToUnderlying(profile.id));
    }));
    return id.isNull() ? nameIsTaken(profile.name) : Result<>();
}

Result<> ClusterStore::setScheduler(ClusterId id, const QString& scheduler)
{
    return m_database.write([&](Sql& sql) {
        sql.run("UPDATE clusters SET scheduler = ? WHERE id = ?", {scheduler, qToUnderlying(id)});
    });
}

Result<> ClusterStore::setScaling(ClusterId id, const ScalingSettings& settings)
{
    DECK_TRY(validate(settings));
    return m_database.write([&](Sql& sql) {
        sql.run("REPLACE INTO scaling_settings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {qToUnderlying(id), settings.awsRegion, settings.awsProfile, settings.awsEndpoint,
                 settings.awsGroups.join('\n'), settings.logPath, nullable(settings.price),
                 billingKeys[settings.billing], settings.currency});
    });
}

Result<> ClusterStore::remove(ClusterId id)
{
    return m_database.write([&](Sql& sql) {
        sql.run("UPDATE clusters SET removed = 1 WHERE id = ?", {qToUnderlying(id)});
        sql.run("DELETE FROM last_seen WHERE cluster = ?", {qToUnderlying(id)});
    });
}

} // namespace deck
