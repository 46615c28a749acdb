#include "backends/slurm/config/ConfigurationText.h"

#include "backends/slurm/SlurmText.h"
#include "base/HostList.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

/// How much of a line counts, and whether the next line continues it.
std::pair<qsizetype, bool> extentOfLine(const QByteArray& line)
{
    qsizetype end = 0;
    for (bool isEscaped = false; end < line.size() && (line[end] != '#' || isEscaped); ++end)
        isEscaped = line[end] == '\\' && !isEscaped;
    while (end > 0 && QByteArrayView(" \t\r\n").contains(line[end - 1]))
        --end;
    qsizetype backslashes = 0;
    while (backslashes < end && line[end - 1 - backslashes] == '\\')
        ++backslashes;
    return {end - backslashes % 2, backslashes % 2 == 1};
}

/// Folded, unless that would change their order.
QString listInOrder(const QStringList& names)
{
    const QString folded = foldHostList(names);
    if (names.size() > 1 && names.first().toInt() > 0)
        return '[' + names.join(',') + ']'; // Ports.
    return hostsNamedBy(folded) == names ? folded : names.join(',');
}

QString writtenValue(const QString& value)
{
    return value.isEmpty() || value.contains(' ') ? '"' + value + '"' : value;
}

QStringList diffLines(char mark, const QByteArray& text)
{
    QStringList lines = QString::fromUtf8(text).split('\n');
    const bool lacksEnd = !lines.last().isEmpty();
    if (!lacksEnd)
        lines.removeLast();
    for (QString& line : lines)
        line.prepend(mark);
    return lacksEnd ? lines << "\\ No newline at end of file" : lines;
}

} // namespace

ConfigurationText::ConfigurationText(const QList<SourceFile>& files)
{
    for (const auto& [path, bytes] : files) {
        m_paths << path;
        QList<Line>& lines = m_files.emplace_back();
        for (qsizetype start = 0; start < bytes.size(); start += lines.last().text.size()) {
            const qsizetype end = bytes.indexOf('\n', start);
            const QByteArray line = end < 0 ? bytes.sliced(start) : bytes.sliced(start, end + 1 - start);
            lines.append({line, line});
        }
    }
    parse();
}

QStringList ConfigurationText::Statement::names() const
{
    const QString& name = pairs[object].value;
    return defines("nodename") ? hostsNamedBy(name) : QStringList{name};
}

QList<ConfigurationText::Statement> ConfigurationText::statementsOf(qsizetype file) const
{
    static const QRegularExpression pair(R"(([\w.]+)\s*=\s*("[^"]*"|\S*))");
    static const QRegularExpression ofObject("^(NodeName|PartitionName|NodeSet|DownNodes|FrontendName)$",
                                             QRegularExpression::CaseInsensitiveOption);
    const QList<Line>& lines = m_files[file];
    QList<Statement> statements;
    bool continues = false;
    for (qsizetype number = 0; number < lines.size(); ++number) {
        const QByteArray& text = lines[number].text;
        // An edit has removed it.
        if (text.isEmpty())
            continue;
        if (!continues)
            statements.append({.file = file, .firstLine = number});
        Statement& statement = statements.last();
        qsizetype end = 0;
        std::tie(end, continues) = extentOfLine(text);
        statement.lastLine = number;
        statement.isComplete = !continues && text.endsWith('\n');
        statement.text += text.first(end);
        for (qsizetype column = 0; column < end; ++column)
            statement.positions.append({number, column});
    }
    for (Statement& statement : statements) {
        for (const auto& match : pair.globalMatch(QString::fromLatin1(statement.text)))
            statement.pairs.append({match.captured(1), QString::fromUtf8(match.captured(2).toLatin1()).remove('"'),
                                    match.capturedStart(), match.capturedStart(2), match.capturedEnd()});
        while (statement.object < statement.pairs.size() && !statement.pairs[statement.object].key.contains(ofObject))
            ++statement.object;
    }
    return statements;
}

void ConfigurationText::parse()
{
    static const QRegularExpression include(R"(^include\s+(\S+))", QRegularExpression::CaseInsensitiveOption);
    m_statements.clear();
    m_missing.clear();
    QSet<qsizetype> entered{0};
    for (QList<Statement> left = statementsOf(0); !left.isEmpty();) {
        const Statement statement = left.takeFirst();
        QString path = include.match(QString::fromUtf8(statement.text)).captured(1);
        if (path.isEmpty()) {
            m_statements << statement;
            continue;
        }
        if (path.contains("%c"))
            path.replace("%c", clusterValues().value("clustername").toLower());
        if (!path.startsWith('/'))
            path.prepend(m_paths.first().section('/', 0, -2) + '/');
        const qsizetype file = m_paths.indexOf(path);
        if (file < 0)
            m_missing << path;
        else if (!entered.contains(file))
            left = statementsOf(file) + left;
        entered << file;
    }
    m_missing.removeDuplicates();
}

QList<Edit> ConfigurationText::settings() const
{
    QList<Edit> all;
    for (const Statement& statement : m_statements) {
        for (const Pair& pair : statement.pairs.first(statement.object))
            all.append({pair.key, pair.value});
    }
    return all;
}

ConfigurationText::Values ConfigurationText::clusterValues() const
{
    Values values;
    for (const Edit& setting : settings())
        values[setting.name.toLower()] = setting.value;
    return values;
}

QMap<QString, ConfigurationText::Values> ConfigurationText::objects(const QString& key) const
{
    QMap<QString, Values> all;
    Values defaults;
    for (const Statement& statement : m_statements) {
        if (!statement.defines(key))
            continue;
        Values values = defaults;
        for (const Pair& pair : statement.pairs.sliced(statement.object + 1))
            values[pair.normalKey()] = pair.value;
        for (const QString& name : statement.names())
            (name.compare("DEFAULT", Qt::CaseInsensitive) == 0 ? defaults : all[name]) = values;
    }
    return all;
}

QMap<QString, QString> ConfigurationText::nodeStates() const
{
    QMap<QString, QString> states;
    const QMap<QString, Values> lines = nodes();
    for (const auto& [name, values] : lines.asKeyValueRange())
        states[name] = values["state"];
    const QMap<QString, Values> marks = objects("downnodes");
    for (const auto& [list, values] : marks.asKeyValueRange()) {
        for (const QString& name : hostsNamedBy(list))
            states[name] += values.value("state", "DOWN");
    }
    return states;
}

QStringList ConfigurationText::nodeLines() const
{
    QStringList lists;
    for (const Statement& statement : m_statements) {
        if (statement.defines("nodename") && statement.pairs[statement.object].value.toUpper() != "DEFAULT")
            lists << statement.pairs[statement.object].value;
    }
    return lists;
}

Result<> ConfigurationText::set(const ConfigurationScope& scope, const QString& key,
                                const std::optional<QString>& value)
{
    if (scope.type == ConfigurationScope::Type::Cluster)
        return setForCluster(key, value);
    const QString kind = scope.type == ConfigurationScope::Type::Nodes ? "NodeName" : "PartitionName";
    DECK_LET(left,
             scope.type == ConfigurationScope::Type::Nodes ? expandHostList(scope.name) : QStringList{scope.name});
    while (!left.isEmpty()) {
        QList<Statement> lines = m_statements;
        lines.removeIf([&](const Statement& one) { return !one.defines(kind) || !one.names().contains(left.first()); });
        if (lines.size() != 1)
            return fail(ErrorKind::BadInput, (lines.isEmpty() ? Tr::tr("slurm.conf has no line %1=%2.")
                                                              : Tr::tr("slurm.conf has more than one line %1=%2."))
                                                 .arg(kind, left.first()));
        const QStringList names = lines.first().names();
        if (!without(names, left).isEmpty()) {
            DECK_TRY(splitOff(lines.first(), left));
        } else {
            DECK_TRY(setIn(lines.first(), key, value));
            left = without(left, names);
        }
    }
    return {};
}

Result<> ConfigurationText::setForCluster(const QString& key, const std::optional<QString>& value)
{
    // Of a key that is given twice, the last counts.
    const QList<Statement> statements = m_statements;
    for (const Statement& statement : QList<Statement>(statements.rbegin(), statements.rend())) {
        for (qsizetype index = statement.object - 1; index >= 0; --index) {
            if (!statement.pairs[index].is(key))
                continue;
            DECK_TRY(setPair(statement, statement.pairs[index], value));
            if (value)
                return {};
        }
    }
    if (!value)
        return {};
    qsizetype place = 0;
    for (const Statement& statement : statements) {
        if (statement.file == 0 && statement.isComplete && statement.object > 0 &&
            statement.object == statement.pairs.size())
            place = statement.lastLine + 1;
    }
    insertLine(0, place, key + '=' + writtenValue(*value));
    return {};
}

Result<> ConfigurationText::setIn(const Statement& statement, const QString& key, const std::optional<QString>& value)
{
    for (qsizetype index = statement.pairs.size() - 1; index > statement.object; --index) {
        if (!statement.pairs[index].is(key))
            continue;
        DECK_TRY(setPair(statement, statement.pairs[index], value));
        if (value)
            return {};
    }
    if (!value)
        return {};
    DECK_TRY(checkHasNoSecret(statement));
    // After a key without a value, the new pair would be taken for that value.
    const Pair& last = statement.pairs.last();
    const qsizetype end = last.valueStart == last.end ? statement.pairs[statement.object].end : last.end;
    replace(statement, end, end, ' ' + key + '=' + writtenValue(*value));
    return {};
}

Result<> ConfigurationText::setPair(const Statement& statement, const Pair& pair, const std::optional<QString>& value)
{
    if (value == pair.value)
        return {};
    DECK_TRY(checkHasNoSecret(statement));
    if (value) {
        replace(statement, pair.valueStart, pair.end, writtenValue(*value));
        return {};
    }
    replace(statement, std::max<qsizetype>(pair.start - 1, 0), pair.end, {});
    QByteArray& line = m_files[statement.file][statement.firstLine].text;
    if (statement.firstLine == statement.lastLine && line.trimmed().isEmpty())
        line.clear();
    parse();
    return {};
}

Result<> ConfigurationText::splitOff(const Statement& statement, const QStringList& nodes)
{
    static const QStringList onePerNode{"nodename", "nodeaddr", "nodehostname", "bcastaddr", "port"};
    DECK_TRY(checkHasNoSecret(statement));
    const QStringList names = statement.names();
    const QSet<QString> leaving(nodes.begin(), nodes.end());
    QStringList newLine;
    for (qsizetype index = statement.pairs.size() - 1; index >= statement.object; --index) {
        const Pair& pair = statement.pairs[index];
        const QStringList list =
            onePerNode.contains(pair.key.toLower()) ? hostsNamedBy(pair.value) : QStringList{pair.value};
        if (list.size() != 1 && list.size() != names.size())
            return fail(ErrorKind::Refused,
                        Tr::tr("The line of %1 cannot be split, because its %2 does not have one value for each node.")
                            .arg(briefList(names), pair.key),
                        Tr::tr("Edit all of its nodes together, or split the line by hand."));
        QStringList staying;
        QStringList going;
        for (qsizetype node = 0; list.size() > 1 && node < names.size(); ++node)
            (leaving.contains(names[node]) ? going : staying) << list[node];
        newLine.prepend(pair.key + '=' + writtenValue(going.isEmpty() ? pair.value : listInOrder(going)));
        if (!staying.isEmpty())
            replace(statement, pair.valueStart, pair.end, listInOrder(staying));
    }
    insertLine(statement.file, statement.isComplete ? statement.lastLine + 1 : statement.firstLine, newLine.join(' '));
    return {};
}

Result<> ConfigurationText::checkHasNoSecret(const Statement& statement) const
{
    for (const Pair& pair : statement.pairs) {
        if (isSecretKey(pair.key))
            return fail(ErrorKind::Refused,
                        Tr::tr("The line to edit in %1 also has %2, which ClusterDeck must not show or store.")
                            .arg(m_paths[statement.file], pair.key),
                        Tr::tr("Put %1 on a line of its own first.").arg(pair.key));
    }
    return {};
}

/// What stands before `from` keeps its place, so one statement can be edited from its end to its start.
void ConfigurationText::replace(const Statement& statement, qsizetype from, qsizetype to, const QString& text)
{
    QList<Line>& lines = m_files[statement.file];
    for (qsizetype index = to - 1; index >= from; --index)
        lines[statement.positions[index].line].text.remove(statement.positions[index].column, 1);
    const Position place = statement.positions[from < to ? from : from - 1];
    lines[place.line].text.insert(place.column + (from < to ? 0 : 1), text.toUtf8());
    parse();
}

void ConfigurationText::insertLine(qsizetype file, qsizetype before, const QString& text)
{
    const auto endsAsOnWindows = [](const Line& line) { return line.original.endsWith("\r\n"); };
    const char* end = std::ranges::any_of(m_files[file], endsAsOnWindows) ? "\r\n" : "\n";
    m_files[file].insert(before, {.text = text.toUtf8() + end});
    parse();
}

QList<Splice> ConfigurationText::splices() const
{
    QList<Splice> all;
    for (qsizetype file = 0; file < m_files.size(); ++file) {
        qsizetype offset = 0;
        bool followsNewLine = false;
        for (const auto& [original, text] : m_files[file]) {
            if (original.isEmpty() && followsNewLine) {
                all.last().inserted += text;
            } else if (original != text) {
                const qsizetype same = std::ranges::mismatch(original, text).in1 - original.begin();
                Splice splice{file, offset + same, original.sliced(same), text.sliced(same)};
                while (!splice.removed.isEmpty() && !splice.inserted.isEmpty() &&
                       splice.removed.back() == splice.inserted.back()) {
                    splice.removed.chop(1);
                    splice.inserted.chop(1);
                }
                all << splice;
            }
            followsNewLine = original.isEmpty() && (followsNewLine || !text.isEmpty());
            offset += original.size();
        }
    }
    return all;
}

bool isSecretKey(const QString& key)
{
    static const QRegularExpression secret(secretKeyWords(), QRegularExpression::CaseInsensitiveOption);
    return key.contains(secret);
}

QList<SourceFile> spliced(QList<SourceFile> files, const QList<Splice>& splices)
{
    // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 cannot compile std::views
    for (auto splice = splices.rbegin(); splice != splices.rend(); ++splice)
        files[splice->file].bytes.replace(splice->offset, splice->removed.size(), splice->inserted);
    return files;
}

QList<Splice> reversed(QList<Splice> splices)
{
    QHash<qsizetype, qsizetype> growth;
    for (Splice& splice : splices) {
        splice.offset += growth[splice.file];
        growth[splice.file] += splice.inserted.size() - splice.removed.size();
        std::swap(splice.removed, splice.inserted);
    }
    return splices;
}

QStringList diffOf(const QList<SourceFile>& files, const QList<Splice>& splices)
{
    QStringList diff;
    qsizetype growth = 0;
    for (qsizetype index = 0; index < splices.size(); ++index) {
        const auto& [file, offset, removed, inserted] = splices[index];
        const QByteArray& bytes = files[file].bytes;
        if (index == 0 || splices[index - 1].file != file) {
            diff << "--- " + files[file].path << "+++ " + files[file].path;
            growth = 0;
        }
        const QByteArray head = bytes.first(offset);
        const QByteArray start = head.sliced(head.lastIndexOf('\n') + 1);
        const bool isOfWholeLines =
            start.isEmpty() && (removed + inserted).endsWith('\n') && (removed.isEmpty() || inserted.isEmpty());
        const QByteArray tail = bytes.sliced(offset + removed.size());
        const qsizetype lineEnd = tail.contains('\n') ? tail.indexOf('\n') + 1 : tail.size();
        const QByteArray rest = isOfWholeLines ? QByteArray() : tail.first(lineEnd);
        const QByteArray before = start + removed + rest;
        const QByteArray after = start + inserted + rest;
        const auto linesIn = [](const QByteArray& text) {
            return text.isEmpty() ? 0 : text.chopped(1).count('\n') + 1;
        };
        const qsizetype oldLines = linesIn(before);
        const qsizetype newLines = linesIn(after);
        const qsizetype above = head.count('\n');
        diff << QString("@@ -%1,%2 +%3,%4 @@")
                    .arg(above + (oldLines > 0 ? 1 : 0))
                    .arg(oldLines)
                    .arg(above + growth + (newLines > 0 ? 1 : 0))
                    .arg(newLines)
             << diffLines('-', before) << diffLines('+', after);
        growth += newLines - oldLines;
    }
    return diff;
}

} // namespace deck::slurm
