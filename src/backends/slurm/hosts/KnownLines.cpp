#include "backends/slurm/hosts/KnownLines.h"

namespace deck::slurm {
namespace {

using hosts::KnownLine;
using Weight = KnownLine::Weight;

KnownLine knownLine(Weight weight, const char* pattern, const QString& meaning = {}, const QString& advice = {})
{
    return {QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption), weight, meaning, advice};
}

QList<KnownLine> linesOfNoFault()
{
    return {
        knownLine(
            Weight::Start,
            R"(\b(?:slurm\w+ version \S+ started|Started (?:\w+\.service - )?(?:Slurm|MUNGE)|ready for connections))"),
        knownLine(
            Weight::Stop,
            R"(Terminate signal|Slurmd shutdown completing|got shutdown request|Exiting on signal|Stopping munge|Normal shutdown|Shutdown complete|REQUEST_SHUTDOWN)"),
        knownLine(Weight::Noise,
                  "mpi/pmix|MPI: Cannot create context|Database settings not recommended|Could not open .* state file|"
                  "Trying backup state save file|No .* state file|MailProg is invalid|_print_cred|Zero Bytes were|"
                  "If munged is up|chdir\\(.*\\): Permission denied|Unable to remove pidfile|Ignoring obsolete|"
                  "Node configuration differs from hardware|High latency for|xcpuinfo_hwloc_topo_load")};
}

QList<KnownLine> linesOfStartUp()
{
    return {
        knownLine(
            Weight::Detail, "CLUSTER (?:NAME|ID) MISMATCH",
            Tr::tr("The cluster name or id in the saved state differs from the cluster's current name or id."),
            Tr::tr("Put the old ClusterName back, or point StateSaveLocation at this cluster's state. If the change is "
                   "meant, remove the file clustername there.")),
        knownLine(Weight::Detail, "Can not recover .*(?:state|file)|Incomplete .*(?:state|checkpoint|data) file",
                  Tr::tr("A saved state file is damaged, or from a Slurm version that the daemon cannot read."),
                  Tr::tr("Keep a copy of StateSaveLocation, and restore the file from a backup or its .old copy. "
                         "“slurmctld -i” starts without what cannot be read, and loses those jobs.")),
        knownLine(
            Weight::Detail,
            R"(Incorrect permissions on state save loc|mkdir\(.*\): Permission denied|Unable to (?:initialize slurmd spooldir|open (?:pid|log)file))",
            Tr::tr("The daemon has no permission to write to one of its folders."),
            Tr::tr("Create the folder that the log names, and make the daemon's account its owner.")),
        knownLine(Weight::Detail, "Address already in use", Tr::tr("The daemon's port is taken by another program."),
                  Tr::tr("Find that program with “ss -ltnp”, and end it.")),
        knownLine(Weight::Detail, "Unable to determine this slurmd's NodeName",
                  Tr::tr("The host's name is in no node line of its slurm.conf."),
                  Tr::tr("Correct the host's name, or NodeName and NodeHostname.")),
        knownLine(Weight::Detail, "not a valid controller", Tr::tr("The host's name is not the one in SlurmctldHost."),
                  Tr::tr("Correct the host's name, or SlurmctldHost.")),
        knownLine(Weight::Detail, "Invalid node names in partition|lookup failure for node",
                  Tr::tr("A partition in slurm.conf names a node that has no line of its own."),
                  Tr::tr("Correct the node and partition lines.")),
        knownLine(Weight::Detail, "Duplicated Node(?:Host)?Name", Tr::tr("slurm.conf defines a node twice."),
                  Tr::tr("Keep one line for each node. It may still be in several partitions.")),
        knownLine(Weight::Detail, "No (?:Partition|Node)Name information",
                  Tr::tr("slurm.conf, with the files that it includes, defines no node or no partition."),
                  Tr::tr("Define at least one node and one partition again.")),
        knownLine(Weight::Detail,
                  "Parse error in file|unrecognized key|Unable to process configuration file|Bad value|Invalid "
                  "\\w+(?:Parameters|Flags)",
                  Tr::tr("A configuration file has a line that the daemon cannot read."),
                  Tr::tr("Correct the line that the log names.")),
        knownLine(Weight::Detail, "(?:can't stat|Waiting for) gres.conf file",
                  Tr::tr("A device that gres.conf names does not exist."),
                  Tr::tr("Load the GPU's driver so that its device files exist, repair the GPU, or correct gres.conf "
                         "and the node's line.")),
        knownLine(Weight::Detail, "autodetect nvml|NVML .*(?:fail|not found)|Failed to initialize NVML",
                  Tr::tr("gres.conf asks the daemon to detect GPUs through NVML, but the daemon cannot use NVML."),
                  Tr::tr("Install the driver and a Slurm that was built with NVML, or list the devices in gres.conf.")),
        knownLine(
            Weight::Detail, R"((?:error|fatal):.*cgroup)",
            Tr::tr("The daemon cannot set up the control groups that ProctrackType, TaskPlugin or JobAcctGatherType "
                   "ask for."),
            Tr::tr("Make CgroupPlugin in cgroup.conf match the host's version of cgroups, and install that plugin.")),
        knownLine(Weight::Detail,
                  "Couldn't find the specified plugin|can(?:no|')t find .*plugin|Incompatible Slurm plugin|Dlopen "
                  "of|PluginDir.*(?:No such|not a directory)",
                  Tr::tr("A plugin that the configuration asks for is missing, or is of another version."),
                  Tr::tr("Install the plugin that the log names, or correct the setting.")),
        knownLine(Weight::Detail, "slurmdbd.conf.*(?:should be 6[04]0|not owned by SlurmUser|Permission denied)",
                  Tr::tr("slurmdbd.conf has the wrong owner or mode."),
                  Tr::tr("Make SlurmUser the owner of the file, and set mode 600.")),
        knownLine(Weight::Detail, "database must be up|we have no TRES|we have no association data",
                  Tr::tr("The controller has no saved accounting data, and cannot start until slurmdbd answers."),
                  Tr::tr("Start the database and slurmdbd first.")),
        knownLine(Weight::Detail, "Invalid user for Slurmd?User",
                  Tr::tr("The account in SlurmUser does not exist there."),
                  Tr::tr("Create it, with the same uid as on the other hosts.")),
        knownLine(Weight::Detail,
                  "Keyfile is insecure|is insecure:|Failed to (?:check|find|open) keyfile|Keyfile must be",
                  Tr::tr("The munge key is missing, or the key or one of its folders has the wrong owner or mode."),
                  Tr::tr("The key must belong to the munge account, with mode 400 or 600, in folders that only that "
                         "account and root can write.")),
    };
}

QList<KnownLine> linesOfAccounting()
{
    return {
        knownLine(Weight::Detail, "mysql_real_connect failed: (?:1045|1044|1698|1130)",
                  Tr::tr("The database refuses slurmdbd's login."),
                  Tr::tr("Make StorageUser and StoragePass in slurmdbd.conf match the database's account, and grant "
                         "that account access to its database.")),
        knownLine(Weight::Detail, "mysql_real_connect failed|Can't connect to .*server|server has gone away",
                  Tr::tr("slurmdbd cannot connect to its database."),
                  Tr::tr("Check that the database runs, and StorageHost and StoragePort in slurmdbd.conf.")),
        knownLine(Weight::Detail, "Database schema is too old",
                  Tr::tr("The database is from a Slurm that is too old for this slurmdbd."),
                  Tr::tr("Upgrade through a version in between.")),
        knownLine(Weight::Fault, "mysql_query failed: (?:1205|1206|1114|1030|1021|145|1194)",
                  Tr::tr("The accounting database fails queries: it is locked, full or damaged."),
                  Tr::tr("Check the database's disk and log. Slurm needs innodb_lock_wait_timeout=900 and a large "
                         "innodb_buffer_pool_size.")),
        knownLine(Weight::Detail, "agent queue (?:filling|is full)",
                  Tr::tr("The controller cannot hand its records to slurmdbd.")),
        knownLine(Weight::Fault, "We have more (?:allocated )?time than is possible",
                  Tr::tr("The accounting counts more use than the cluster has, as happens with runaway jobs."),
                  Tr::tr("Look at “sacctmgr show runawayjobs”.")),
    };
}

QList<KnownLine> linesOfCommunication()
{
    return {
        knownLine(Weight::Fault, "Munge decode failed: Invalid credential",
                  Tr::tr("A host sends messages that are signed with another munge key."),
                  Tr::tr("The next lines in the log name the host. Give that host the cluster's key, and restart "
                         "munged there.")),
        knownLine(Weight::Fault, "Munge decode failed: (?:Expired|Rewound) credential",
                  Tr::tr("Messages arrive with a time that is minutes off, so a host's clock is wrong, or the daemon "
                         "is far behind with its work."),
                  Tr::tr("The next lines in the log name the host. Check that host's time service.")),
        knownLine(Weight::Detail, "Munge (?:de|en)code failed: (?:Failed to|Socket)",
                  Tr::tr("The daemon cannot reach munged."), Tr::tr("Start munged.")),
        knownLine(Weight::Fault,
                  "Incompatible versions of client and server|Invalid Protocol Version|protocol_version \\d+ not "
                  "supported|Incompatible RPC version",
                  Tr::tr("A host runs a version of Slurm that is too old or too new for this daemon."),
                  Tr::tr("Upgrade slurmdbd first, then slurmctld, then the nodes and the commands. No part may be "
                         "newer than a part earlier in this order.")),
        knownLine(Weight::Fault,
                  "Security violation, (?:ping|node_registration|kill_job|batch launch|REQUEST_)\\w* ?RPC|Do you have "
                  "SlurmUser configured as uid",
                  Tr::tr("One daemon does not recognise another daemon as SlurmUser, which means that the uid of "
                         "SlurmUser differs between hosts."),
                  Tr::tr("Give SlurmUser the same name and uid on every host.")),
        knownLine(Weight::Fault, R"(Unable to resolve "|getaddrinfo\(.*\) failed)",
                  Tr::tr("A host's name cannot be resolved."),
                  Tr::tr("Add it to /etc/hosts or DNS, or correct it in slurm.conf.")),
        knownLine(Weight::Fault, "server_thread_count over",
                  Tr::tr("The controller has had more requests than it has threads."),
                  Tr::tr("sdiag shows who sends the requests.")),
        knownLine(Weight::Fault, "Too many open files", Tr::tr("The daemon has run out of file descriptors."),
                  Tr::tr("Raise LimitNOFILE in its service, and restart it.")),
    };
}

QList<KnownLine> linesOfRunning()
{
    return {
        knownLine(Weight::Detail,
                  "Can't save state|Error (?:writing|creating) file|No space left on device|Disk quota exceeded",
                  Tr::tr("The daemon cannot write its files."),
                  Tr::tr("Check the space, inodes and permissions of the folder that the log names.")),
        knownLine(Weight::Fault, "Saving to StateSaveLocation took",
                  Tr::tr("Saving the controller's state is slow, which delays everything."),
                  Tr::tr("Move StateSaveLocation to a fast disk that nothing else keeps busy.")),
        knownLine(Weight::Fault, "power_save (?:program .* not|module disabled, (?:Invalid|NULL))",
                  Tr::tr("Power saving is off, because its programs or settings cannot be used."),
                  Tr::tr("Make ResumeProgram and SuspendProgram executable for SlurmUser, and restart slurmctld.")),
        knownLine(Weight::Fault, R"((?:error|fatal):.*(?:job_submit/lua|job_submit\.lua))",
                  Tr::tr("The site's job_submit.lua has an error."),
                  Tr::tr("Correct the line of the script that the log names.")),
        knownLine(
            Weight::Fault, "(?:prolog|epilog)_?slurmctld.*(?:exit status|fail|can not be executed)",
            Tr::tr("PrologSlurmctld or EpilogSlurmctld fails. A job whose prolog fails is requeued or cancelled."),
            Tr::tr("Run the script as SlurmUser on the controller's host, and fix it.")),
        knownLine(Weight::Fault, "(?:MailProg|mail).* (?:returned error|can not be executed)",
                  Tr::tr("The controller cannot send mail about jobs."),
                  Tr::tr("Check MailProg, by running it as SlurmUser.")),
        knownLine(Weight::Fault,
                  "User not found on host|(?:getpwuid|getpwnam)\\w*.*(?:fail|no record|not found)|uid "
                  "\\d+ not found",
                  Tr::tr("A job's owner is unknown to a host, so the job cannot start there."),
                  Tr::tr("Check that “id USER” gives the same uid on the head node and on that host.")),
        knownLine(Weight::Fault, "spank:.*(?:fail|No such file|cannot open)",
                  Tr::tr("A SPANK plugin fails, so jobs cannot start."),
                  Tr::tr("Install the plugin that the log names, or take it out of plugstack.conf.")),
        knownLine(Weight::Detail, "Could not open stdin file",
                  Tr::tr("The job's input file could not be opened on the node."),
                  Tr::tr("Check that the file of --input exists there, and that the job's owner may read it.")),
        knownLine(
            Weight::Fault, "missing from batch node",
            Tr::tr("A node did not know of a job that it should have been running, so the job was requeued or ended."),
            Tr::tr("Look at the log of that node's slurmd. If nodes start jobs slowly, raise BatchStartTimeout.")),
    };
}

} // namespace

QList<KnownLine> knownLinesOfSlurm()
{
    return linesOfNoFault() + linesOfAccounting() + linesOfCommunication() + linesOfRunning() + linesOfStartUp();
}

} // namespace deck::slurm
