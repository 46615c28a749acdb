#include "backends/slurm/hosts/PowerVerdict.h"

#include "backends/slurm/hosts/SlurmHosts.h"
#include <QRegularExpression>

namespace deck::slurm {
namespace {

// Slurm drops the program's output, so sites send it to a file: one that the program names, one beside the
// controller's log, or that of a cloud vendor's kit.
constexpr auto inspectResumeProgram = R"sh(
[ -e "$program" ] || { [ ! -x "$(dirname -- "$program")" ] || echo program=missing; }
[ ! -f "$program" ] || stat -Lc %A -- "$program" | grep -q x || echo program=not-executable
named=$(head -c 65536 -- "$program" 2>/dev/null | grep -aoE '/[A-Za-z0-9_./-]+\.log')
for log in $(printf '%s\n' $named "$folder"/*power* "$folder"/*resume* /var/log/power_save.log \
    /var/log/parallelcluster/slurm_resume.log /opt/azurehpc/slurm/logs/resume.log | sort -u); do
    [ -f "$log" ] && [ -n "$(find "$log" -mtime -7 ! -name '*.gz')" ] || continue
    line=$(tail -c 262144 -- "$log" 2>/dev/null | grep -aw -A 3 -e "$node" |
        grep -aiE 'error|fail|insufficient|exceed|exhaust|denied|unauthori|not found|unable|cannot' | tail -n 1)
    [ -z "$line" ] || printf 'log=%s\nline=%s\n' "$log" "$line"
done)sh";

/// The program may log anything, so only a cloud's error code goes into a snapshot without names.
QString errorCodeOf(const QString& line)
{
    static const QRegularExpression code(
        R"(\b[A-Z]\w*(?:Capacity|Exceeded|Unauthorized|NotAvailable|EXHAUSTED|EXCEEDED)\w*)");
    if (!line.startsWith("line="))
        return line;
    const auto match = code.match(line);
    return "line=" + (match.hasMatch() ? match.captured() : "(left out)");
}

} // namespace

bool failsToPowerUp(const Node& node)
{
    return node.starting || (node.reason.startsWith("ResumeTimeout") && (node.isPoweredDown || !node.responding));
}

Result<hosts::MaybeVerdict> judgePowerUp(FactSet& facts, const Node& node)
{
    DECK_LET(settings, facts.get(effectiveSettings));
    const QString program = settings["ResumeProgram"];
    if (program.isEmpty())
        return std::nullopt;
    const QString variables =
        QString("program=%1 folder=%2 node=%3")
            .arg(quoteForPosix(program), quoteForPosix(settings["SlurmctldLogFile"].section('/', 0, -2)),
                 quoteForPosix(node.name));
    DECK_LET(readings, hosts::run(facts, {.key = "slurm/power-up/" + node.name,
                                          .host = controllerIn(settings).address,
                                          .there = {{"resume", variables + inspectResumeProgram, errorCodeOf}}}));
    const hosts::Reading reading = readings["resume"];
    if (!reading.value("program").isEmpty())
        return hosts::Verdict{
            .cause = Tr::tr("ResumeProgram, %1, is missing or not executable, so no node is powered up.").arg(program),
            .advice = Tr::tr("Fix ResumeProgram on the controller's host, and resume the node.")};
    if (reading.value("line").isEmpty())
        return std::nullopt;
    // Only another try can show whether it still fails, and an old line may be about an earlier one.
    return hosts::Verdict{
        .outcome = hosts::Verdict::Outcome::Unknown,
        .cause = Tr::tr("The last error that ResumeProgram logged for this node is “%1”.")
                     .arg(reading.value("line").simplified()),
        .evidence = {Tr::tr("That line is in %1.").arg(reading.value("log"))},
        .advice = Tr::tr("Fix that error. Once the node is resumed, Slurm tries to power it up for the next job.")};
}

} // namespace deck::slurm
