#include "site/Aliases.h"
#include "model/Job.h"

#include <QRegularExpression>
#include <QSet>

namespace deck {
namespace {

struct NameSpan {
    qsizetype start = 0;
    qsizetype end = 0;
    QString group;
};

/// In order of their starts.
QList<NameSpan> findNames(const QString& text, const QStringList& patterns)
{
    QList<NameSpan> found;
    for (const QString& pattern : patterns) {

        const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
        const QStringList groups = expression.namedCaptureGroups();
        for (const auto& match : expression.globalMatch(text)) {
            for (int index = 1; index < groups.size(); ++index) {
                if (!groups[index].isEmpty() && match.capturedLength(index) > 0)
                    found.append({match.capturedStart(index), match.capturedEnd(index), groups[index]});
            }
        }
    }
    std::ranges::stable_sort(found, {}, &NameSpan::start);
    return found;
}

template <typename Replacement>
QString replaceMatches(const QString& text, const QRegularExpression& expression, const Replacement& replacementOf)
{
    QString replaced;
    qsizetype done = 0;
    for (const auto& match : expression.globalMatch(text)) {
        replaced += QStringView(text).sliced(done, match.capturedStart() - done);
        replaced += replacementOf(match);
        done = match.capturedEnd();
    }
    return replaced + text.sliced(done);
}

/// What a scheduler prints where there is no name.
bool isPlaceholder(const QString& name)
{
    static const QSet<QString> placeholders{"", "(null)", "N/A", "n/a", "NONE", "None", "ALL", "*"};
    return placeholders.contains(name);
}

/// With another character for each that would end a path in prose.
QString asOneWord(QString path)
{
    static const QRegularExpression gap(R"([\s"'<>&,;:()“”])");
    return path.replace(gap, "?");
}

/// In prose, a job named "test" or "error" cannot be told from the word.
bool isEverydayWord(const QString& name)
{
    static const QRegularExpression shortWord(R"(\A(?:[A-Za-z][a-z]{0,6}|[\d.]+)\z)");
    return shortWord.match(name).hasMatch();
}

} // namespace

void Aliases::learn(const QString& text, const QStringList& patterns)
{
    for (const NameSpan& span : findNames(text, patterns)) {
        const QString name = text.sliced(span.start, span.end - span.start);
        if (span.group == "path" && name.contains('/') && asOneWord(name) != name)
            m_pathsWithGaps.insert(name, asOneWord(name));
        else if (span.group != "prose" && span.group != "path")
            aliasOf(span.group, name);
    }
}

QString Aliases::replace(const QString& text, const QStringList& patterns)
{
    QString replaced;
    qsizetype done = 0;
    for (const NameSpan& span : findNames(text, patterns)) {
        if (span.start < done)
            continue;
        replaced += QStringView(text).sliced(done, span.start - done);
        replaced += aliasOf(span.group, text.sliced(span.start, span.end - span.start));
        done = span.end;
    }
    return replaced + text.sliced(done);
}

QString Aliases::replaceInProse(const QString& text)
{
    static const QRegularExpression pathOrWord(
        R"re(((?<![\w.\])/:-])/[^\s"'<>&,;:()“”]+|(?<=[\w.]:)/[\w.][^\s"'<>&,;:()“”]*|(?:\b[A-Z]:|\\\\\w+)\\[^\s"'<>&,;:()“”]+)|\w(?:[\w.@-]*\w)?)re",
        QRegularExpression::UseUnicodePropertiesOption);
    QString joined = text;
    // Backwards, so that a path comes before the shorter ones that it starts with.
    for (auto path = m_pathsWithGaps.cend(); text.contains('/') && path != m_pathsWithGaps.cbegin();) {
        --path;
        joined.replace(path.key(), path.value());
    }
    return replaceMatches(joined, pathOrWord, [this](const QRegularExpressionMatch& match) {
        return match.hasCaptured(1) ? aliasOfPath(match.captured()) : aliasOfWord(match.captured());
    });
}

QString Aliases::aliasOf(const QString& group, const QString& name)
{
    if (group == "user")
        return aliasOfList(m_users, "user", name);
    if (group == "account")
        return aliasOfList(m_accounts, "account", name);
    // ClusterDeck knows its own probe jobs by their names.
    if (group == "job")
        return isProbeJobName(name) ? name : aliasIn(m_jobs, "name", name);
    return group == "path" ? aliasOfPath(name) : replaceInProse(name);
}

QString Aliases::aliasIn(Table& table, const char* stem, const QString& name) const
{
    if (isPlaceholder(name) || m_kept.contains(name))
        return name;
    if (!table.contains(name))
        table.insert(name, stem + QString::number(table.size() + 1));
    return table[name];
}

QString Aliases::aliasOfList(Table& table, const char* stem, const QString& names) const
{
    // A "-" before a name excludes it. A user may be known only by number, or as DOMAIN\name.
    static const QRegularExpression name(R"(\(null\)|[^,\s\\-][^,\s\\]*)");
    return replaceMatches(names, name, [&](const QRegularExpressionMatch& match) {
        const bool isNumber =
            std::ranges::all_of(match.capturedView(), [](QChar character) { return character.isDigit(); });
        return isNumber ? match.captured() : aliasIn(table, stem, match.captured());
    });
}

QString Aliases::aliasOfPath(const QString& path)
{
    static const QRegularExpression part(R"([^/\\]*[^/\\.])");
    static const QSet<QString> usual{"bin",  "dev", "etc", "home", "lib",     "local", "log",
                                     "null", "opt", "run", "sbin", "scratch", "sh",    "spool",
                                     "tmp",  "usr", "var", "C:",   "bash",    "csh",   "tcsh"};
    if (isPlaceholder(path))
        return path;
    return replaceMatches(path, part, [this](const QRegularExpressionMatch& match) {
        const QString name = match.captured();
        if (usual.contains(name))
            return name;
        return m_users.contains(name) ? m_users[name] : aliasIn(m_pathParts, "path", asOneWord(name));
    });
}

QString Aliases::aliasOfWord(const QString& word) const
{
    static const QRegularExpression piece(R"([^\W_]+)", QRegularExpression::UseUnicodePropertiesOption);
    const auto ofPerson = [this](const QString& name) { return m_users.value(name, m_accounts.value(name, name)); };
    if (ofPerson(word) != word)
        return ofPerson(word);
    if (m_jobs.contains(word) && !isEverydayWord(word))
        return m_jobs[word];
    if (const qsizetype at = word.indexOf('@'); at > 0 && ofPerson(word.first(at)) != word.first(at))
        return ofPerson(word.first(at)) + word.sliced(at);
    // As in the reservation "alice_1".
    return replaceMatches(word, piece,
                          [&](const QRegularExpressionMatch& match) { return ofPerson(match.captured()); });
}

QString withoutCredentials(QString text)
{
    static const QRegularExpression assigned(
        R"re((?i)((?:pass(?:word|wd|phrase)|secret|token|api[_-]?key|access[_-]?key)\w*(?: ?= ?|: )))re"
        // In quotes, it may have spaces. The quote that ends a string of JSON or XML opens no value.
        R"re((?:(\\?["']|&quot;|&apos;)(?![,}\]/>\s])[^\n\x1F]{1,200}?\2|[^\s"'<>,;\\\x1F]+))re");
    static const QRegularExpression inAddress(R"((://[^\s/:@]+:)[^\s/@\x1F]+(?=@))");
    return text.replace(assigned, R"(\1\2hidden\2)").replace(inAddress, R"(\1hidden)");
}

} // namespace deck
