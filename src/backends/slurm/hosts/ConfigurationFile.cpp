#include "backends/slurm/hosts/ConfigurationFile.h"

#include "backends/slurm/SlurmConfiguration.h"
#include "base/HostList.h"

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
        } else if (line != "" && tolower(line) !~ /^[a-z]*(pass|secret|token|authalt|jobcomp)[a-z]*=/) print line
    }
    close(file)
}
BEGIN { show(top, 0) }')sh";

QStringList namesIn(const QString& line, const QString& key)
{
    // A name at the very end of a long line may have been cut.
    constexpr qsizetype longLine = 400;
    const QStringList words = line.split(' ');
    for (const QString& word : words.mid(0, words.size() - (line.size() >= longLine ? 1 : 0))) {
        if (word.startsWith(key + '=', Qt::CaseInsensitive))
            return expandHostList(word.section('=', 1).remove('"')).value_or(QStringList());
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

/// Puts the controller that is in charge first among the hosts.
QMap<QString, QString> withActiveControllerFirst(QMap<QString, QString> values, const QString& text)
{
    static const QRegularExpression active(R"(^Slurmctld\(\w+\) at (\S+) is UP$)", QRegularExpression::MultilineOption);
    const QString name = active.match(text).captured(1);
    QStringList hosts = values["SlurmctldHost"].split(',');
    std::stable_partition(hosts.begin(), hosts.end(),
                          [&](const QString& host) { return host.section('(', 0, 0) == name; });
    values["SlurmctldHost"] = hosts.join(',');
    return values;
}

Result<Settings> readEffectiveSettings(FactSet& facts)
{
    if (const auto& running = facts.get(runningConfiguration))
        return Settings(withActiveControllerFirst(*running, facts[configurationText]));
    DECK_LET(file, facts.get(slurmConfOfHead));
    return Settings(file.settings);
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
        for (const QString& word : line.contains('"') ? QStringList{line} : line.split(' ')) {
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
    if (key.endsWith("Debug", Qt::CaseInsensitive) || key.startsWith("Auth", Qt::CaseInsensitive))
        return false;
    if (const auto figure = number.match(inFile); figure.hasMatch())
        return number.match(running).hasMatch() && number.match(running).captured() != figure.captured();
    if (!inFile.contains(plain) || inFile.contains(truth) || inFile.endsWith("/none"))
        return false;
    return std::ranges::any_of(inFile.split(','),
                               [&](const QString& word) { return !running.contains(word, Qt::CaseInsensitive); });
}

Settings::Settings(const QMap<QString, QString>& values)
{
    for (const auto& [key, value] : values.asKeyValueRange())
        m_values[key.toLower()] = value;
}

int Settings::number(const QString& key, int otherwise) const
{
    static const QRegularExpression start(R"(^\d{1,9}\b)");
    const auto match = start.match((*this)[key]);
    return match.hasMatch() ? match.capturedView().toInt() : otherwise;
}

std::optional<int> Settings::parameter(const QString& key, const QString& name) const
{
    for (const QString& word : (*this)[key].split(',')) {
        if (word.startsWith(name + '=', Qt::CaseInsensitive))
            return word.section('=', 1).toInt();
    }
    return std::nullopt;
}

constexpr Fact<ConfigurationFile> slurmConfOfHead{{"configuration-file", Cost::Cheap}, readConfigurationFile};
constexpr Fact<Settings> effectiveSettings{{"settings", Cost::Cheap}, readEffectiveSettings};

} // namespace deck::slurm
