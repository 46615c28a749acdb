#include "cli/Console.h"

#include "base/Text.h"
#include "cli/Terminal.h"

#include <QJsonDocument>
#include <span>

namespace deck::cli {
namespace {

/// In a terminal, where a Chinese character takes two columns.
qsizetype widthOf(const QString& text)
{
    const auto isWide = [](QChar c) {
        return (c >= u'\u2E80' && c <= u'\uD7A3') || (c >= u'\uFF01' && c <= u'\uFF60');
    };
    return text.size() + std::ranges::count_if(text, isWide);
}

/// A column of a table, with its latest cell. Most cells share their text with the one above.
struct TableColumn {
    QString source;
    QString cell;
    qsizetype cellWidth = 0;
    qsizetype width = 0;

    void take(const QString& text)
    {
        // One long value may push its own row out of line, but not widen the column for all.
        constexpr qsizetype widest = 60;
        if (text.isSharedWith(source))
            return;
        source = text;
        cell = oneLine(text);
        cellWidth = widthOf(cell);
        width = std::max(width, std::min(cellWidth, widest));
    }
};

} // namespace

void Console::say(const QString& text) const
{
    writeTo(json ? stderr : stdout, printable(text).toUtf8() + '\n');
}

void Console::table(const QList<QStringList>& rows) const
{
    table(rows.size(), [&](qsizetype row) -> const QStringList& { return rows[row]; });
}

void Console::table(qsizetype rowCount, const std::function<const QStringList&(qsizetype)>& rowAt) const
{
    if (json)
        return;
    std::vector<TableColumn> columns;
    const auto takeRow = [&](qsizetype row) {
        const QStringList& cells = rowAt(row);
        columns.resize(std::max<size_t>(columns.size(), cells.size()));
        for (qsizetype column = 0; column < cells.size(); ++column)
            columns[column].take(cells[column]);
        return std::span(columns).first(cells.size());
    };
    for (qsizetype row = 0; row < rowCount; ++row)
        takeRow(row);
    QString text;
    for (qsizetype row = 0; row < rowCount; ++row) {
        for (const TableColumn& column : takeRow(row)) {
            text += column.cell;
            text.resize(text.size() + std::max<qsizetype>(column.width - column.cellWidth, 0) + 2, ' ');
        }
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
        if (text.size() > 64'000 || row + 1 == rowCount) {
            writeTo(stdout, text.toUtf8());
            text.resize(0);
        }
    }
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
    return answer == "y" || answer == "yes" || answer == Tr::tr("yes");
}

} // namespace deck::cli
