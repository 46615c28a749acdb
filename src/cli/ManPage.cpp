#include "cli/Usage.h"

namespace deck::cli {
namespace {

constexpr auto manFrame = R"(.TH CLUSTERDECK\-CLI 1 "" "ClusterDeck %1" "User Commands"
.SH NAME
clusterdeck\-cli \- inspect and repair HPC clusters over SSH
.SH SYNOPSIS
\fBclusterdeck\-cli\fR [\fIOPTION\fR...] \fIVERB\fR...
.SH DESCRIPTION
The command line of ClusterDeck, for Slurm, Grid Engine, PBS, HPC Pack, Moab and Torque.
A verb that changes a cluster prints its plan and asks.
With neither \fB\-\-yes\fR nor \fB\-\-dry\-run\fR, and no terminal, it refuses.
The cluster \fBpractice\fR is simulated, and always there.
.SH OPTIONS
%2.SH VERBS
%3.SH EXIT STATUS
0 done; 1 failed; 2 wrong usage or value; 3 cannot connect or log in; 4 refused by a safety rule.
.SH SEE ALSO
\fBclusterdeck\fR(1), and the manual in \fIshare/doc/clusterdeck\fR under the installation's prefix.
)";

QString roff(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-").replace('\n', ' ');
}

QString roffOfOptions(const Usage& usage)
{
    QString text;
    for (const Usage::Option& option : usage.options)
        text += QString(".TP\n\\fB%1\\fR \\fI%2\\fR\n%3%4\n")
                    .arg(roff(option.names.join(", ")), roff(option.placeholder), roff(option.help),
                         option.isRequired ? " (required)" : "");
    return text;
}

// NOLINTNEXTLINE(misc-no-recursion): verbs nest
QString roffOfVerbs(const Usage& usage, const QString& prefix)
{
    QString text;
    for (const Usage& verb : usage.verbs) {
        if (verb.verbs.empty())
            text += QString(".SS %1\n%2\n%3").arg(roff(prefix + verb.name), roff(verb.help), roffOfOptions(verb));
        text += roffOfVerbs(verb, prefix + verb.name + ' ');
    }
    return text;
}

} // namespace

QString manPage(const Usage& program)
{
    return QString(manFrame).arg(CLUSTERDECK_VERSION, roffOfOptions(program), roffOfVerbs(program, {}));
}

} // namespace deck::cli
