#include "site/Command.h"
#include "base/Text.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace deck {
namespace {

/// For people only: PowerShell itself gets the value as data. It takes curly quotes for quotes too.
QString powerShellLiteral(const QJsonValue& value)
{
    static const QRegularExpression quote(R"((['\x{2018}-\x{201B}]))");
    if (value.isBool())
        return value.toBool() ? "$true" : "$false";
    return value.isDouble() ? QString::number(value.toInteger())
                            : '\'' + value.toString().replace(quote, R"(\1\1)") + '\'';
}

QString powerShellText(const QString& name, const QJsonObject& parameters)
{
    QStringList words{name};
    for (const QString& key : parameters.keys()) {
        const QJsonValue value = parameters[key];
        const QJsonArray items = value.isArray() ? value.toArray() : QJsonArray{value};
        QStringList literals;
        for (const QJsonValue item : items)
            literals << powerShellLiteral(item);
        words << '-' + key + (value.isBool() ? ':' : ' ') + literals.join(',');
    }
    return words.join(' ');
}

} // namespace

Command Command::shellLine(const QString& line)
{
    return {.words = {line}, .isShellLine = true};
}

Command Command::powerShell(const QString& name, const QJsonObject& parameters)
{
    return {.words = {name}, .parameters = parameters};
}

QString Command::text() const
{
    if (parameters)
        return powerShellText(words.first(), *parameters);
    if (isShellLine)
        return words.first();
    QStringList quoted;
    for (const QString& word : words)
        quoted << quoteForPosix(word);
    return quoted.join(' ');
}

QString CommandOutput::complaint() const
{
    const QByteArray& source = err.trimmed().isEmpty() ? out : err;
    const QStringList lines = QString::fromUtf8(source.right(600)).trimmed().split('\n');
    return lastOf(lines, 3).join('\n');
}

bool CommandOutput::mentions(std::initializer_list<const char*> phrases) const
{
    const QString text = excerpt();
    return std::ranges::any_of(phrases, [&](const char* phrase) { return text.contains(phrase, Qt::CaseInsensitive); });
}

QString CommandOutput::excerpt() const
{
    const auto cut = [](const QByteArray& bytes) {
        constexpr qsizetype half = 2048;
        return QString::fromUtf8(bytes.size() > 2 * half ? bytes.first(half) + "\n…\n" + bytes.last(half) : bytes);
    };
    return (cut(out).trimmed() + '\n' + cut(err)).trimmed();
}

QString transcript(const Command& command, const CommandOutput& output)
{
    return QStringList{"$ " + command.text(), output.excerpt(), Tr::tr("Exit status %1").arg(output.exitStatus)}.join(
        '\n');
}

Error plainFailure(const Command& command, const CommandOutput& output)
{
    const QString& program = command.words.first();
    Error error{
        ErrorKind::Failed, Tr::tr("%1 failed: %2").arg(program, output.complaint()), {}, transcript(command, output)};
    if (output.complaint().contains("sudo:"))
        error.advice = Tr::tr("This account needs a sudo rule that runs %1 without a password.").arg(program);
    else if (output.exitStatus == 127)
        error.advice =
            Tr::tr("If %1 is not on the PATH, give the cluster a set-up line that puts it there.").arg(program);
    return error;
}

QString quoteForPosix(const QString& word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    if (plain.match(word).hasMatch())
        return word;
    return '\'' + QString(word).replace('\'', R"('\'')") + '\'';
}

} // namespace deck
