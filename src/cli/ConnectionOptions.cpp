#include "cli/ConnectionOptions.h"

#include "wiring/BackEnds.h"

namespace deck::cli {

void ConnectionOptions::addTo(Syntax& verb)
{
    verb.option("--host", "HOST", host, Tr::tr("The head node"));
    verb.flag("--local", local, Tr::tr("This computer is the head node"));
    verb.option("--port", port, 0, 65535, Tr::tr("The SSH port; 0 uses the port from the SSH configuration"));
    verb.option("--user", "USER", user, Tr::tr("The login name"));
    verb.option("--identity", "FILE", identityFile, Tr::tr("A private key"));
    verb.option("--known-hosts", "FILE", knownHostsFile, Tr::tr("Instead of ~/.ssh/known_hosts"));
    verb.option("--ssh-config", "FILE", configFile, Tr::tr("Instead of ~/.ssh/config"));
    verb.option("--certificate", "FILE", certificateFile,
                Tr::tr("The key's certificate; not needed if it is beside the key as KEY-cert.pub"));
    verb.option("--jump", "HOSTS", jumpHosts, Tr::tr("Jump hosts, as for ssh -J"));
    verb.option("--other-host", "HOST[:PORT]", otherHosts, Tr::tr("Head nodes to fail over to"));
    verb.flag("--no-other-hosts", noOtherHosts, Tr::tr("Do not fail over to another head node"));
    verb.toggle("system-ssh", systemSsh, Tr::tr("Connect with the ssh program"));
    verb.toggle("keychain", keychain, Tr::tr("Keep passwords and passphrases in the system's keychain"));
    QStringList schedulers;
    for (const BackEnd& backEnd : backEnds())
        schedulers << backEnd.key;
    verb.option("--scheduler", "KIND", scheduler,
                Tr::tr("%1; detected at the first connection unless given").arg(schedulers.join(", ")));
    verb.option("--setup", "LINE", setupLine, Tr::tr("A shell line to run before each command"));
    verb.toggle("sudo", sudo, Tr::tr("Make changes through sudo -n"));
    verb.toggle("read-only", readOnly, Tr::tr("Refuse every change"));
}

Result<ClusterProfile> ConnectionOptions::appliedTo(ClusterProfile profile) const
{
    const auto set = [](auto& setting, const auto& given) { setting = given.value_or(setting); };
    SshTarget& ssh = profile.ssh;
    const bool isLocal = local || (profile.access == Access::Local && !host);
    ssh.host = host.value_or(isLocal ? QString() : ssh.host);
    if (isLocal != ssh.host.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Give either --host, or --local on the head node itself."));
    if (isLocal)
        profile.access = Access::Local;
    else
        profile.access = systemSsh.value_or(profile.access == Access::SystemSsh) ? Access::SystemSsh : Access::Ssh;

    if (port)
        ssh.port = *port == 0 ? std::nullopt : std::optional(static_cast<quint16>(*port));
    set(ssh.user, user);
    set(ssh.identityFile, identityFile);
    set(ssh.knownHostsFile, knownHostsFile);
    set(ssh.configFile, configFile);
    set(ssh.certificateFile, certificateFile);
    set(ssh.jumpHosts, jumpHosts);
    if (noOtherHosts || !otherHosts.isEmpty())
        ssh.otherHosts = otherHosts;
    set(ssh.usesKeychain, keychain);
    ssh.makePathsAbsolute();
    set(profile.scheduler, scheduler);
    set(profile.setupLine, setupLine);
    set(profile.sudo, sudo);
    set(profile.readOnly, readOnly);
    if (!profile.scheduler.isEmpty())
        DECK_TRY(findBackEnd(profile.scheduler));
    return profile;
}

} // namespace deck::cli
