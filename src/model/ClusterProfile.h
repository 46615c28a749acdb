#pragma once

#include "base/EnumKeys.h"
#include "base/Result.h"
#include "model/Ids.h"

#include <QStringList>

namespace deck {

enum class Access { Ssh, SystemSsh, Local, Simulated, Recorded };

inline const EnumKeys<Access> accessKeys{{Access::Ssh, "ssh"},
                                         {Access::SystemSsh, "system-ssh"},
                                         {Access::Local, "local"},
                                         {Access::Simulated, "simulated"},
                                         {Access::Recorded, "recorded"}};

/// Whatever is empty comes from the SSH configuration, or from SSH's defaults.
struct SshTarget {
    QString host;
    std::optional<quint16> port;
    QString user;
    QString identityFile;
    QString knownHostsFile;
    QString configFile;
    QString certificateFile;
    QString jumpHosts;      ///< As ProxyJump takes them.
    QStringList otherHosts; ///< Head nodes to fail over to, each as parseSshAddress() takes it.
    bool usesKeychain = false;

    /// Itself, and then the same for each of the other hosts.
    QList<SshTarget> headNodes() const;

    /// Expands "~", and makes the files independent of the working folder.
    void makePathsAbsolute();
};

/// From [user@]host[:port].
Result<SshTarget> parseSshAddress(const QString& text);

/// The login name on this computer.
QString localUser();

enum class Billing { PerSecond, Hourly };

inline const EnumKeys<Billing> billingKeys{{Billing::PerSecond, "per-second"}, {Billing::Hourly, "hourly"}};

struct ScalingSettings {
    QString awsRegion; ///< While it is empty, `aws` is never run.
    QString awsProfile;
    QString awsEndpoint;
    QStringList awsGroups;       ///< Empty for all in the region.
    QString logPath;             ///< Of the autoscaler's log on the head node. Empty for its usual place.
    std::optional<double> price; ///< Of one node for an hour.
    Billing billing = Billing::PerSecond;
    QString currency; ///< Such as "EUR". It only labels amounts.
};

/// How to reach a cluster. It holds no secrets.
struct ClusterProfile {
    ClusterId id{};
    QString name;
    Access access = Access::Ssh;
    SshTarget ssh;
    QString scheduler; ///< The key of a registered back end, or empty until one is detected.
    QString setupLine;
    bool sudo = false;
    bool readOnly = false;
    ScalingSettings scaling;

    /// The name, marked when the cluster is simulated.
    QString title() const;
    bool usesSsh() const { return access == Access::Ssh || access == Access::SystemSsh; }
    QString address() const;
};

Result<> validate(const ClusterProfile& profile);
Result<> validate(const ScalingSettings& settings);

} // namespace deck
