#include "backends/gridengine/GridEngineKnownLines.h"

namespace deck::gridengine {

using hosts::KnownLine;

QList<KnownLine> knownLinesOfGridEngine()
{
    using Weight = KnownLine::Weight;
    const auto line = [](Weight weight, const char* pattern, const QString& meaning = {}, const QString& advice = {}) {
        return KnownLine{QRegularExpression(pattern), weight, meaning, advice};
    };
    return {
        line(Weight::Start, R"(\|starting up )"),
        line(Weight::Stop, "controlled shutdown"),
        line(Weight::Noise, "got read error|sequence number file|jvm thread|can't find connection|local configuration "
                            ".* not defined|qmaster "
                            "(?:hard|soft) descriptor|max dynamic event|qmaster will (?:use|accept)|read job database"),
        line(Weight::Fault,
             "client IP resolved to host name|not identical to (?:clients|server) host name|local host name "
             "error|reverse lookup",
             Tr::tr("A host's name and address do not resolve to each other in the same way on every host."),
             Tr::tr("Give the host the same name and address in /etc/hosts or DNS everywhere, never on the line of "
                    "127.0.0.1 or 127.0.1.1. A host with several names needs an entry in host_aliases.")),
        line(Weight::Fault, "can't resolve host|cannot resolve host|can't resolve .*name",
             Tr::tr("A host's name cannot be resolved."), Tr::tr("Add it to /etc/hosts or DNS.")),
        line(Weight::Detail, "is no admin host|no submit and no admin host|neither submit nor admin host",
             Tr::tr("The master does not know that host as an execution or administration host."),
             Tr::tr("Add it with “qconf -ah”, and start sge_execd there.")),
        line(Weight::Detail, "endpoint is not unique",
             Tr::tr("The master already has a daemon under that host's name."),
             Tr::tr("End the other sge_execd, or give each host a name of its own.")),
        line(Weight::Detail, "can't bind socket", Tr::tr("The daemon's port is taken by another program."),
             Tr::tr("Find that program with “ss -ltnp”, and end it.")),
        line(Weight::Fault,
             "DB_RUNRECOVERY|couldn't open (?:berkeley )?database|error (?:starting|closing) a "
             "transaction|(?:error|cannot|can't) (?:spool|writ)\\w+ (?:of )?(?:job|object)",
             Tr::tr("The master cannot read or write its spool."),
             Tr::tr("Check the space and permissions of the spool folder. Copy a damaged Berkeley database, then "
                    "repair it with db_recover.")),
        line(Weight::Detail, "No space left on device", Tr::tr("The daemon cannot write its files."),
             Tr::tr("Check the space, inodes and permissions of the folder that the log names.")),
        line(Weight::Fault, "client \\(.*\\) uses (?:old|newer) GDI version|wrong GDI version",
             Tr::tr("A host runs another version of Grid Engine than the master."),
             Tr::tr("Install the master's version there.")),
        line(Weight::Fault, "cannot register event client|only \\d+ event clients are allowed",
             Tr::tr("The master has no room for more event clients, which “qsub -sync” and DRMAA need."),
             Tr::tr("Raise MAX_DYN_EC in qmaster_params.")),
        line(Weight::Fault, "can't get password entry for user",
             Tr::tr("A host does not know the job's owner, so the job cannot start there."),
             Tr::tr("Check “id USER” on the hosts that the log names, and their connection to LDAP or NIS. Then clear "
                    "the job's error.")),
        line(Weight::Fault, "can't make tmpdir|can't create directory|cannot create directory",
             Tr::tr("A host cannot make a job's temporary or spool folder."),
             Tr::tr("Check the space and permissions of the queue's tmpdir and of execd_spool_dir there. Then clear "
                    "the queue's error.")),
        line(Weight::Detail, "application error returned|exit_status of job start = 100",
             Tr::tr("The job's own script ended with exit status 100, which asks Grid Engine to hold it in error."),
             Tr::tr("The job's output should say why. Clearing the error runs the job again.")),
        line(Weight::Fault, "can not find an unused add_grp_id",
             Tr::tr("A host runs more jobs than gid_range has ids."), Tr::tr("Widen gid_range with “qconf -mconf”.")),
    };
}

} // namespace deck::gridengine
