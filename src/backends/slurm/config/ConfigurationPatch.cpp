#include "backends/slurm/config/ConfigurationPatch.h"

#include "backends/slurm/SlurmCommands.h"
#include "base/Text.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace deck::slurm {
namespace {

constexpr auto editScriptName = "edit-configuration";

// A second hard link would keep the old contents.
constexpr auto printSources = R"sh(echo "$(command -v scontrol)"
for file; do
    real=$(readlink -f -- "$file") && [ -f "$real" ] && [ -r "$real" ] || { echo "$file" >&2; exit 1; }
    may=w
    [ -w "$real" ] && [ -w "${real%/*}" ] || may=r
    echo "$may $(stat -c %h "$real") $(stat -f -c %T "$real" | tr ' ' _) $(head -c "$0" "$real" | base64 -w 0)"
done)sh";

/// For printf's %b.
QString escapedBytes(const QByteArray& bytes)
{
    QString text;
    for (const char byte : bytes) {
        const bool isPlain = byte >= ' ' && byte <= '~' && byte != '\\';
        text += isPlain ? QString(QChar::fromLatin1(byte))
                        : QString("\\0%1").arg(static_cast<uchar>(byte), 3, 8, QChar('0'));
    }
    return text;
}

} // namespace

Result<ConfigurationSources> readSources(FactSet& facts, const QString& path)
{
    constexpr qsizetype mostFiles = 100;
    constexpr qsizetype mostBytes = 4 << 20;
    static const QStringList shares{"nfs", "lustre", "gpfs", "ceph", "fhgfs", "beegfs", "panfs", "smb2", "cifs"};
    ConfigurationSources sources;
    for (QStringList paths{path}; !paths.isEmpty(); paths = ConfigurationText(sources.files).missingFiles()) {
        DECK_LET(output, facts.run({"slurm/configuration-sources",
                                    {QStringList{"sh", "-c", printSources, QString::number(mostBytes + 1)} + paths}}));
        // The error must not quote the output.
        const QList<QByteArray> lines = output.out.split('\n');
        if (output.exitStatus != 0 || lines.size() < paths.size() + 1)
            return fail(
                ErrorKind::Failed,
                Tr::tr("This account cannot read %1 on the head node.").arg(QString::fromUtf8(output.err).trimmed()));
        sources.scontrol = QString::fromUtf8(lines[0]);
        for (qsizetype index = 0; index < paths.size(); ++index) {
            const QList<QByteArray> words = lines[index + 1].split(' ');
            sources.files.append({paths[index], QByteArray::fromBase64(words.value(3))});
            if ((words[0] != "w" && !facts.usesSudo()) || words.value(1) != "1")
                sources.unwritable << paths[index];
            sources.isOnShare |= paths[index] == path && shares.contains(QString::fromLatin1(words.value(2)));
            if (sources.files.size() > mostFiles || sources.files.last().bytes.size() > mostBytes)
                return fail(ErrorKind::Refused,
                            Tr::tr("ClusterDeck edits a configuration of at most %1 files, of at most 4 MiB each.")
                                .arg(mostFiles));
        }
    }
    return sources;
}

QString checksumOf(const QList<SourceFile>& files)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const SourceFile& file : files)
        hash.addData(file.bytes);
    return QString::fromLatin1(hash.result().toHex());
}

QString ConfigurationPatch::toAttribute(const QString& summary) const
{
    QJsonArray items;
    for (const Splice& splice : splices)
        items << QJsonArray{splice.file, splice.offset, QString::fromLatin1(splice.removed),
                            QString::fromLatin1(splice.inserted)};
    const QJsonObject json{{"paths", QJsonArray::fromStringList(paths)},
                           {"before", checksumBefore},
                           {"splices", items},
                           {"scontrol", scontrol},
                           {"reconfigures", reconfigures},
                           {"checks", QJsonArray::fromStringList(checks)},
                           {"updates", QJsonArray::fromStringList(updates)},
                           {"updates_back", QJsonArray::fromStringList(updatesBack)}};
    return oneLine(summary) + '\n' + QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

ConfigurationPatch ConfigurationPatch::of(const Change& change)
{
    const QJsonDocument json = QJsonDocument::fromJson(change.setting.attribute.section('\n', 1).toUtf8());
    const auto strings = [&](const char* key) { return json[key].toVariant().toStringList(); };
    ConfigurationPatch patch{.paths = strings("paths"),
                             .checksumBefore = json["before"].toString(),
                             .scontrol = json["scontrol"].toString(),
                             .reconfigures = json["reconfigures"].toBool(),
                             .checks = strings("checks"),
                             .updates = strings("updates"),
                             .updatesBack = strings("updates_back")};
    for (const QJsonValue item : json["splices"].toArray())
        patch.splices.append(
            {item[0].toInt(), item[1].toInt(), item[2].toString().toLatin1(), item[3].toString().toLatin1()});
    patch.isUndo = change.before != patch.checksumBefore;
    if (patch.isUndo) {
        patch.splices = reversed(patch.splices);
        patch.checks.clear();
        std::swap(patch.updates, patch.updatesBack);
    }
    return patch;
}

constexpr SettingKind configurationVersion{
    .key = "configuration-file",
    .of = SettingKind::Of::Cluster,
    .undo = SettingKind::Undo::SetsOldValue,
    .absence = SettingKind::Absence::DoesNotOccur,
    .undoOrder = SettingKind::Order{35, 35},
    .objectsPerCommand = 1,
    .settlingTime = usualSettlingTime,
    .tookEffect = hasNewValue,
    .describe = [](const SettingValue& value) { return Tr::tr("checksum %1").arg(value.value_or(QString()).left(8)); }};

const KindRegistration configurationRegistration{configurationVersion};

Result<> observeConfiguration(Observations& observations, const QList<Setting>& settings, FactSet& facts)
{
    for (const Setting& setting : settings) {
        if (setting.kind != configurationVersion)
            continue;
        DECK_LET(sources, readSources(facts, setting.object));
        observations[setting] = {checksumOf(sources.files)};
    }
    return {};
}

Command editCommand(const Change& change)
{
    const ConfigurationPatch patch = ConfigurationPatch::of(change);
    QStringList arguments{patch.paths.join('\n'),
                          change.before.value_or(QString()),
                          change.after.value_or(QString()),
                          patch.scontrol,
                          patch.reconfigures ? "reconfigure" : "write",
                          patch.checks.join('\n'),
                          patch.updates.join('\n'),
                          patch.updatesBack.join('\n')};
    for (auto splice = patch.splices.rbegin(); splice != patch.splices.rend(); ++splice)
        arguments << patch.paths[splice->file] << QString::number(splice->offset)
                  << QString::number(splice->removed.size()) << escapedBytes(splice->inserted);
    // The arguments come first, because a plan shows only the start of a long command.
    Command command = query(
        {"sh", "-c", "set -- " + Command{arguments}.text() + '\n' + scriptResource(":/slurm/edit-configuration.sh"),
         editScriptName});
    command.privileged = true;
    command.timeout = 10min;
    // It also makes the controller read the files.
    command.doesUnseenWork = true;
    return command;
}

std::optional<Error> explainEditFailure(const Command& command, const CommandOutput& output)
{
    const QMap<int, QString> reasons{
        {70, Tr::tr("Somebody else is editing slurm.conf, or has just done so. Nothing was changed.")},
        {71, Tr::tr("The new file could not be written with the owner and mode of the old one. Nothing was changed.")},
        {72, Tr::tr("Slurm cannot read the new file, so it was not put in place. Nothing was changed.")},
        {73, Tr::tr("The controller did not take the new settings, so the old file is back in place.")},
        {74, Tr::tr("The controller did not take the new settings, and no longer answers. The old file is back in "
                    "place. Start slurmctld now.")},
        {75, Tr::tr("The controller did not take the new settings, and the old file could not be put back. Its copy is "
                    "in the same folder.")},
        {76, Tr::tr("The controller did not take the new settings, so the old file is back in place. A partition may "
                    "still run with a new value. Check that with “scontrol show partition”.")}};
    if (command.words.last() != editScriptName || !reasons.contains(output.exitStatus))
        return std::nullopt;
    return Error{ErrorKind::Failed, reasons[output.exitStatus], output.complaint(), transcript(command, output)};
}

} // namespace deck::slurm
