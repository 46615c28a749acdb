#include "base/HostList.h"

#include "base/Text.h"

#include <QLocale>
#include <QMap>
#include <QRegularExpression>
#include <QSet>

namespace deck {
namespace {

constexpr qsizetype longestName = 255;

tl::unexpected<Error> badHostList(const QString& problem)
{
    return fail(ErrorKind::BadInput, problem, Tr::tr("A host list looks like n[01-16],gpu3."));
}

tl::unexpected<Error> tooManyHosts()
{
    return fail(ErrorKind::BadInput, Tr::tr("The host list has more than %L1 names.").arg(maxHostListSize));
}

Result<QStringList> expandRanges(const QString& ranges)
{
    static const QRegularExpression form(R"(^\h*([0-9]{1,18})(?:\h*[-\x{2013}]\h*([0-9]{1,18}))?\h*$)");
    QStringList numbers;
    for (const QString& range : ranges.simplified().split(',')) {
        const auto match = form.match(range);
        const qint64 first = match.captured(1).toLongLong();
        const qint64 last = match.hasCaptured(2) ? match.captured(2).toLongLong() : first;
        if (!match.hasMatch() || last < first)
            return badHostList(Tr::tr("“%1” is not a number or a rising range.").arg(range));
        if (numbers.size() + last - first >= maxHostListSize)
            return tooManyHosts();
        for (qint64 number = first; number <= last; ++number)
            numbers << QString::number(number).rightJustified(match.capturedLength(1), '0');
    }
    return numbers;
}

Result<QStringList> combine(const QStringList& prefixes, const QStringList& suffixes)
{
    if (prefixes.size() * suffixes.size() > maxHostListSize)
        return tooManyHosts();
    if (prefixes.last().size() + suffixes.last().size() > longestName)
        return badHostList(Tr::tr("A name in the host list has more than %1 characters.").arg(longestName));
    QStringList names;
    for (const QString& prefix : prefixes) {
        for (const QString& suffix : suffixes)
            names << prefix + suffix;
    }
    return names;
}

QString foldNumbers(const QStringList& numbers)
{
    QStringList ranges;
    for (qsizetype first = 0; first < numbers.size();) {
        const auto successor = [&](const QString& number) {
            return QString::number(number.toLongLong() + 1).rightJustified(numbers[first].size(), '0');
        };
        qsizetype last = first;
        while (last + 1 < numbers.size() && numbers[last + 1] == successor(numbers[last]))
            ++last;
        ranges << (first == last ? numbers[first] : numbers[first] + '-' + numbers[last]);
        first = last + 1;
    }
    return numbers.size() == 1 ? numbers[0] : '[' + ranges.join(',') + ']';
}

} // namespace

Result<QStringList> expandHostList(const QString& text)
{
    // Mail quoting, a spreadsheet's quotes and invisible marks part names too.
    static const QRegularExpression token(
        R"(([\w.@:+-]+)|\[([^\[\]]*)\]|((?m:^>[> ]*)|[\s\h,;"\x{FEFF}\x{200B}])|(.))");
    QStringList names;
    QStringList partial{QString()};
    for (const auto& match : token.globalMatch(text + ',')) {
        if (match.hasCaptured(4))
            return badHostList(Tr::tr("The host list has a stray “%1” at position %2.")
                                   .arg(match.captured(4), QString::number(match.capturedStart() + 1)));
        if (match.hasCaptured(3)) {
            if (!partial.first().isEmpty())
                names += std::exchange(partial, {QString()});
            if (names.size() > maxHostListSize)
                return tooManyHosts();
            continue;
        }
        DECK_LET(suffixes, match.hasCaptured(1) ? QStringList{match.captured(1)} : expandRanges(match.captured(2)));
        DECK_LET(longer, combine(partial, suffixes));
        partial = longer;
    }
    names.removeDuplicates();
    return names;
}

QStringList hostsNamedBy(const QString& hostList)
{
    return expandHostList(hostList).value_or(QStringList());
}

Result<QStringList> expandJobList(const QString& text)
{
    static const QRegularExpression tasks(R"((?<![\w.@:+\]-])(\d+)\[([^\]]*)\]([\w.-]*))");
    DECK_LET(names, expandHostList(QString(text).remove(tasks)));
    for (const auto& match : tasks.globalMatch(text)) {
        // A whole array has no index, and a range may have a step.
        for (const QString& index : expandRanges(match.captured(2)).value_or(QStringList{match.captured(2)}))
            names << match.captured(1) + '[' + index + ']' + match.captured(3);
        if (names.size() > maxHostListSize)
            return tooManyHosts();
    }
    return names;
}

QString foldHostList(QStringList names)
{
    static const QRegularExpression numbered("^(.*[^0-9])([0-9]{1,9})$");
    names.removeDuplicates();
    QStringList parts;
    QMap<QString, QStringList> numbersByPrefix;
    for (const QString& name : sortedNaturally(std::move(names))) {
        if (const auto match = numbered.match(name); match.hasMatch())
            numbersByPrefix[match.captured(1)] << match.captured(2);
        else
            parts << name;
    }
    for (const auto& [prefix, numbers] : numbersByPrefix.asKeyValueRange())
        parts << prefix + foldNumbers(numbers);
    return sortedNaturally(parts).join(',');
}

QString briefList(const QStringList& names)
{
    constexpr qsizetype longest = 300;
    const QString folded = foldHostList(names);
    return folded.size() <= longest
               ? folded
               : Tr::tr("%1… (%2 in all)").arg(folded.left(longest), QLocale().toString(names.size()));
}

QString shortHostName(const QString& name)
{
    return name.section('.', 0, 0).toLower();
}

QStringList sortedNaturally(QStringList names)
{
    std::sort(names.begin(), names.end(), naturalLess);
    return names;
}

QStringList without(QStringList all, const QStringList& removed)
{
    const QSet<QString> set(removed.begin(), removed.end());
    all.removeIf([&](const QString& name) { return set.contains(name); });
    return all;
}

QStringList intersection(QStringList all, const QStringList& others)
{
    const QSet<QString> kept(others.begin(), others.end());
    all.removeIf([&](const QString& name) { return !kept.contains(name); });
    return all;
}

} // namespace deck
