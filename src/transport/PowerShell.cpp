#include "transport/PowerShell.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QXmlStreamReader>

namespace deck {
namespace {

constexpr QByteArrayView resultMarker = "--clusterdeck-result--";

QString scriptText(const QString& name)
{
    QFile file(":/powershell/" + name);
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Needs no quoting in any shell, and stays far below the 8,191 characters of cmd.exe.
QString powerShellLauncher()
{
    const QByteArray utf16 = QStringEncoder(QStringConverter::Utf16LE)(scriptText("Start.ps1"));
    return "powershell.exe -NoProfile -NonInteractive -EncodedCommand " + QString::fromLatin1(utf16.toBase64());
}

Result<CommandOutput> unwrap(const Command& command, const CommandOutput& raw)
{
    // A profile or a warning may print before the result, and the console's code page spoils all but ASCII.
    const qsizetype start = raw.out.lastIndexOf(resultMarker);
    const QByteArray encoded = start < 0 ? QByteArray() : raw.out.mid(start + resultMarker.size());
    const QJsonObject result =
        QJsonDocument::fromJson(QByteArray::fromBase64(encoded.left(encoded.indexOf('\n')))).object();
    if (result.isEmpty()) {
        const CommandOutput plain{raw.exitStatus, raw.out.left(start),
                                  plainErrorText(QString::fromUtf8(raw.err)).toUtf8()};
        return fail(ErrorKind::Failed, Tr::tr("PowerShell on the head node gave no result: %1").arg(plain.complaint()),
                    Tr::tr("Check that it is a Windows machine, with powershell.exe on the PATH."),
                    transcript(command, plain));
    }
    if (result.contains("error"))
        return CommandOutput{1, {}, result["error"].toString().toUtf8()};
    const QJsonArray data = result["data"].toArray();
    if (command.isShellLine)
        return CommandOutput{data[0]["status"].toInt(), data[0]["text"].toString().toUtf8(),
                             plainErrorText(data[0]["errors"].toString()).toUtf8()};
    return CommandOutput{0, QJsonDocument(data).toJson(QJsonDocument::Compact)};
}

} // namespace

PowerShell::PowerShell(std::shared_ptr<Transport> transport, const ClusterProfile& profile, QString prelude)
    : m_transport(std::move(transport)), m_setupLine(profile.setupLine), m_prelude(std::move(prelude))
{
}

Result<CommandOutput> PowerShell::run(const Command& command, const Stop& stop) const
{
    const QString name = command.isShellLine ? "Invoke-Line.ps1" : command.words.first();
    QJsonObject environment;
    for (const auto& [variable, value] : command.environment.set.asKeyValueRange())
        environment[variable] = value;
    const QJsonObject request{{"setup", m_setupLine},
                              {"prelude", scriptText(m_prelude)},
                              {"name", name},
                              {"script", scriptText(name)},
                              {"environment", environment},
                              {"parameters", command.isShellLine
                                                 ? QJsonObject{{"Line", command.text()},
                                                               {"Prelude", m_setupLine + '\n' + scriptText(m_prelude)},
                                                               {"Seconds", static_cast<int>(command.timeout.count())}}
                                                 : command.parameters.value_or(QJsonObject())}};
    const QByteArray input = scriptText("Invoke-Request.ps1").toUtf8().toBase64() + ' ' +
                             QJsonDocument(request).toJson(QJsonDocument::Compact).toBase64() + '\n';
    Result<CommandOutput> raw = m_transport->execute({powerShellLauncher(), input, command.timeout}, stop);
    if (!raw && raw.error().details.isEmpty())
        raw.error().details = "> " + command.text();
    return raw ? unwrap(command, *raw) : raw;
}

QString plainErrorText(const QString& clixml)
{
    static const QRegularExpression document("<Objs.*?</Objs>", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression escape(R"(_x001B_\[[\d;]*m|_x000D_)");
    QString text = QString(clixml).remove(document).remove("#< CLIXML");
    for (const auto& match : document.globalMatch(clixml)) {
        for (QXmlStreamReader reader(match.captured()); !reader.atEnd();) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.attributes().value("S") == u"Error")
                text += reader.readElementText().remove(escape).replace("_x000A_", "\n");
        }
    }
    return text.trimmed();
}

} // namespace deck
