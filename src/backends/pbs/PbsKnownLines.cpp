#include "backends/pbs/PbsKnownLines.h"

#include "base/Tr.h"

namespace deck::pbs {

QList<hosts::KnownLine> knownLinesOfPbs()
{
    using Weight = hosts::KnownLine::Weight;
    const auto line = [](Weight weight, const char* pattern, const QString& meaning = {}, const QString& advice = {}) {
        return hosts::KnownLine{QRegularExpression(pattern), weight, meaning, advice};
    };
    return {
        line(Weight::Start, "started, initialization type|parse_config;file config"),
        line(Weight::Stop, "caught signal (?:2|15)$|Starting to shutdown the server|Server shutdown completed"),
        line(Weight::Noise, "Unable to read from msg box|daemon_protect|proc_get_btime|;Type \\d+ request received|"
                            ";kill_job$|;delete job request received|;Job Queued at request|hook-related file"),
        line(Weight::Fault, "pro/epilogue failed", Tr::tr("The node's prologue or epilogue failed."),
             Tr::tr("Run the script that the log names on that node, to see why. It must belong to root, and nobody "
                    "else may write to it.")),
        line(Weight::Fault, "No Password Entry for User",
             Tr::tr("A host does not know the job's owner, so the job cannot start there."),
             Tr::tr("Check “id USER” on the hosts that the log names, and their connection to LDAP or NIS. Then clear "
                    "the job's error.")),
        line(Weight::Fault, "Post job file processing error|Unable to copy file",
             Tr::tr("A job's output could not be copied from its node. It is kept in the folder “undelivered” there."),
             Tr::tr("Check that the output folder exists. For a shared file system, add a $usecp line to "
                    "mom_priv/config. Otherwise the user must be able to use scp from the node without a password.")),
        line(Weight::Detail, "not secure|Security violation",
             Tr::tr("PBS refuses a file or folder that somebody other than root may write to."),
             Tr::tr("Correct the owner and mode of the path that the log names. “pbs_probe” lists all such paths.")),
        line(Weight::Detail, "command name .* not found|config file .* (?:error|fail)|parse_config.*failed",
             Tr::tr("pbs_mom cannot read a line of mom_priv/config."), Tr::tr("Correct that line.")),
        line(Weight::Detail, "Failed to (?:start|connect to|initialize) PBS data ?service|PBS server failed to connect",
             Tr::tr("The server cannot reach its database."),
             Tr::tr("Read the newest file in datastore/pg_log, and check the space and owner of that folder.")),
        line(Weight::Detail, "Address already in use", Tr::tr("The daemon's port is taken by another program."),
             Tr::tr("Find that program with “ss -ltnp”, and end it.")),
        line(Weight::Detail, "No space left on device", Tr::tr("The daemon cannot write its files."),
             Tr::tr("Check the space, inodes and permissions of the folder that the log names.")),
    };
}

} // namespace deck::pbs
