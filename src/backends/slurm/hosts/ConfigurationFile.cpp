#include "backends/slurm/hosts/ConfigurationFile.h"

#include "backends/slurm/SlurmConfiguration.h"
#include "base/HostList.h"

#include <QDir>
#include <QRegularExpression>

namespace deck::slurm {
namespace {

// An included file that is named without a folder lies beside slurm.conf.
constexpr auto printConfiguration = R"sh(
for file in "$SLURM_CONF" "$usual" /etc/slurm/slurm.conf /etc/slurm-llnl/slurm.conf /usr/local/etc/slurm.conf \
    "$(dirname "$(command -v scontrol)")/../etc/slurm.conf" /run/slurm/conf/slurm.conf; do
    [ -f "$file" ] && break
done
[ -r "$file" ] || exit 2
echo "$file"
awk -v top="$file" -v folder="$(dirname "$file")" '
function show(file, depth,    line, more, words) {
    while ((getline line <file) > 0) {
        while (line ~ /\\\r?$/ && (getline more <file) > 0) { sub(/\\\r?$/, "", line); line = line more }
        sub(/#.*/, "", line); gsub(/[ \t\r]+/, " ", line); sub(/^ /, "", line); sub(/ $/, "", line); gsub(/ ?= ?/, "=", line)
        if (tolower(line) ~ /^include / && depth < 4) {
            split(line, words, " ")
            if (words[2] ~ /^\//) show(words[2], depth + 1); else show(folder "/" words[2], depth + 1)
        } else if (line != "" && tolower(line) !~ /^[a-z]*(pass|secret|token|authalt|jobcomp|storageparameters)[a-z]*=/) print line
    }
    close(file)
}
BEGIN { show(top, 0) }')sh";

QStringList namesIn(const QString& line, const QString& key)
{
    // A name at the very end of a long line may have been cut.
    constexpr qsizetype longLine = 400;
    QStringList words = line.split(' ');
    if (line.size() >= longLine)
        words.removeLast();
    for (const QString& word : std::as_const(words)) {
        if (word.startsWith(key + '=', Qt::CaseInsensitive))
            return hostsNamedBy(word.section('=', 1).remove('"'));
    }
    return {};
}

Result<ConfigurationFile> readConfigurationFile(FactSet& facts)
{
    const QString usualPath = facts.get(runningConfiguration).value_or(QMap<QString, QString>()).value("SLURM_CONF");
    DECK_LET(readings, hosts::run(facts, {.key = "slurm/configuration-file",
                                          .there = {{"file", configurationProbe(usualPath)}}}));
    if (!readings["file"].succeeded())
        return fail(ErrorKind::Failed, Tr::tr("The head node has no slurm.conf that this account can read."));
    return ConfigurationFile::in(readings["file"]);
}

} // namespace

ConfigurationFile ConfigurationFile::in(const hosts::Reading& reading)
{
    static const QRegularExpression ofObject("^(NodeName|PartitionName|NodeSet|DownNodes|FrontendName)=",
                                             QRegularExpression::CaseInsensitiveOption);
    const QStringList printed = reading.succeeded() ? reading.lines() : QStringList();
    ConfigurationFile file{.path = printed.value(0), .lines = printed.mid(1)};
    for (const QString& line : std::as_const(file.lines)) {
        if (line.contains(ofObject))
            continue;
        const QStringList words = line.contains('"') ? QStringList{line} : line.split(' ');
        for (const QString& word : words) {
            const QString key = word.section('=', 0, 0).toLower();
            const QString value = word.section('=', 1).remove('"');
            const bool addsToList = key == "slurmctldhost" && file.settings.contains(key);
            file.settings[key] = addsToList ? file.settings[key] + ',' + value : value;
        }
    }
    return file;
}

QStringList ConfigurationFile::namesGivenAs(const QString& key) const
{
    QStringList names;
    for (const QString& line : lines)
        names += namesIn(line, key);
    names.removeIf([](const QString& name) { return name.compare("DEFAULT", Qt::CaseInsensitive) == 0; });
    return names;
}

QString ConfigurationFile::lineOf(const QString& node) const
{
    const auto found =
        std::ranges::find_if(lines, [&](const QString& line) { return namesIn(line, "NodeName").contains(node); });
    return found == lines.end() ? QString() : *found;
}

QMap<QString, QString> ConfigurationFile::valuesOf(const QString& node) const
{
    QMap<QString, QString> values;
    const QString own = lineOf(node);
    for (const QString& line : lines) {
        if (line != own && !line.startsWith("NodeName=DEFAULT ", Qt::CaseInsensitive))
            continue;
        for (const QString& pair : line.toLower().remove('"').split(' '))
            values[pair.section('=', 0, 0)] = pair.section('=', 1);
        if (line == own)
            return values;
    }
    return {};
}

QString configurationProbe(const QString& usualPath)
{
    return "usual=" + quoteForPosix(usualPath) + printConfiguration;
}

bool differsFromRunning(const QString& key, const QString& inFile, const QString& running)
{
    static const QRegularExpression number(R"(^\d+(?= |$))");
    static const QRegularExpression plain(R"(^[A-Za-z/][\w/.,=-]*$)");
    static const QRegularExpression truth("^(yes|no|true|false|none|unlimited|infinite)$",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString name = key.toLower();
    if (name.endsWith("debug") || (name.startsWith("auth") && name != "authtype"))
        return false;
    // Newer versions show no plugin in place of "none", and call the plain topology by other names.
    if (inFile.endsWith("/none"))
        return !running.isEmpty() && !running.contains("none") && name != "topologyplugin";
    if (const auto figure = number.match(inFile); figure.hasMatch())
        return number.match(running).hasMatch() && number.match(running).captured() != figure.captured();
    if (!inFile.contains(plain) || inFile.contains(truth))
        return false;
    // Several Prolog lines run as a list.
    if (inFile.startsWith('/') && running.startsWith('/') && !inFile.contains(','))
        return std::ranges::count(running.split(','), QDir::cleanPath(inFile), QDir::cleanPath) == 0;
    return std::ranges::any_of(inFile.split(','),
                               [&](const QString& word) { return !running.contains(word, Qt::CaseInsensitive); });
}

constexpr Fact<ConfigurationFile> slurmConfOfHead{{"configuration-file", Cost::Cheap}, readConfigurationFile};
} // namespace deck::slurm
