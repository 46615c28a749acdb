#include "cli/Console.h"

#include "cli/Terminal.h"
#include "core/Text.h"

#include <QJsonDocument>

#include <cstdio>

namespace deck::cli {
namespace {

void writeTo(FILE* stream, const QByteArray& bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

} // namespace

void Console::say(const QString& text) const
{
    writeTo(json ? stderr : stdout, printable(text).toUtf8() + '\n');
}

void Console::table(QList<QStringList> rows) const
{
    if (json)
        return;
    // One long value may push its own row out of line, but not widen the column for all.
    constexpr qsizetype widest = 40;
    QList<qsizetype> widths(rows.first().size());
    for (QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            row[column] = oneLine(row[column]);
            widths[column] = std::max(widths[column], std::min(row[column].size(), widest));
        }
    }
    QString line;
    for (const QStringList& row : rows) {
        line.resize(0);
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += row[column];
            line.resize(line.size() + std::max<qsizetype>(widths[column] - row[column].size(), 0) + 2, ' ');
        }
        while (line.endsWith(' '))
            line.chop(1);
        const QByteArray bytes = (line += '\n').toUtf8();
        std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
    }
    std::fflush(stdout);
}

void Console::warn(const QString& text)
{
    writeTo(stderr, printable(text).toUtf8() + '\n');
}

void Console::printJson(const QJsonObject& object, const QByteArray& jobs)
{
    QByteArray text = QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
    if (!jobs.isEmpty()) {
        writeTo(stdout, "{\"jobs\":");
        writeTo(stdout, jobs);
        text.front() = object.isEmpty() ? ' ' : ',';
    }
    writeTo(stdout, text);
}

std::optional<QString> Console::ask(const QString& question) const
{
    writeTo(stderr, printable(question).toUtf8() + ' ');
    return readLine(stop);
}

std::optional<QString> Console::askSecret(const QString& question) const
{
    setEcho(false);
    std::optional<QString> answer = ask(question);
    setEcho(true);
    warn({});
    return answer;
}

bool Console::confirm(const QString& question) const
{
    const QString answer = ask(question + " [y/N]").value_or(QString()).trimmed().toLower();
    return answer == "y" || answer == "yes";
}

} // namespace deck::cli
