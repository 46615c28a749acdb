#include "base/Filter.h"

#include "base/HostList.h"

#include <QLocale>

namespace deck {
namespace {

Result<Term> termOf(const QString& field, const QString& sign, const QString& value, bool isQuoted)
{
    Term term{.field = field, .text = value};
    bool isNumber = false;
    // As the columns show it, with separators for thousands, or else with either decimal mark.
    if (const double shown = QLocale().toDouble(value, &isNumber); isNumber && QLocale() != QLocale::c())
        term.number = shown;
    else if (const double number = QString(value).replace(',', '.').toDouble(&isNumber); isNumber)
        term.number = number;
    if (sign == "<" || sign == ">") {
        term.relation = sign == "<" ? Term::Relation::Below : Term::Relation::Above;
        if (!isNumber)
            return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a number.").arg(value));
    } else if (!isQuoted && value.size() > 2 && value.startsWith('/') && value.endsWith('/')) {
        term.relation = Term::Relation::Matches;
        term.pattern = QRegularExpression(value.sliced(1).chopped(1), QRegularExpression::CaseInsensitiveOption);
        if (!term.pattern.isValid())
            return fail(ErrorKind::BadInput,
                        Tr::tr("%1 is not a valid regular expression: %2.").arg(value, term.pattern.errorString()));
    } else if (const bool isList = !isQuoted && (value.contains('[') || value.contains(',')); isList || sign == "=") {
        term.relation = Term::Relation::IsAmong;
        const QString list = isList ? value.toLower() : QString();
        DECK_LET(jobIds, expandJobList(list));
        const QStringList names = hostsNamedBy(list);
        term.names = QSet(names.begin(), names.end()) << value.toLower();
        term.jobIds = names == jobIds ? term.names : QSet(jobIds.begin(), jobIds.end()) << value.toLower();
    }
    return term;
}

Result<> checkField(const QString& field, const QString& sign, const FieldKeys& fields)
{
    if (!fields.all.contains(field))
        return fail(ErrorKind::BadInput,
                    Tr::tr("There is no field “%1”. Use quotes to search for that text.").arg(field),
                    Tr::tr("The fields are: %1.").arg(fields.all.join(", ")));
    if (sign.size() > 1)
        return fail(ErrorKind::BadInput, Tr::tr("Filters have no operator “%1”.").arg(sign),
                    Tr::tr("Use “:”, “=”, “<” or “>”. For the opposite, put a minus before the field's name."));
    if ((sign == "<" || sign == ">") && !fields.numeric.contains(field))
        return fail(ErrorKind::BadInput, Tr::tr("The field “%1” is not a number.").arg(field),
                    Tr::tr("Use “:” or “=” to search its text."));
    return {};
}

Result<> checkFinished(const QString& word, const QString& value, bool lacksClosingQuote)
{
    if (lacksClosingQuote)
        return fail(ErrorKind::BadInput, Tr::tr("The closing quote is missing after: %1").arg(word));
    if (value.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("“%1” has no value to search for.").arg(word));
    return {};
}

} // namespace

Term Term::exactly(const QString& field, const QStringList& values)
{
    return {.field = field, .relation = Relation::IsExactly, .names = QSet(values.begin(), values.end())};
}

QSet<QString> Term::namedJobIds() const
{
    return relation == Relation::Contains ? QSet{text} : jobIds + names;
}

bool Term::matches(const QString& cell, bool isList) const
{
    const auto isNamed = [this](const QString& member) { return names.contains(member); };
    switch (relation) {
    case Relation::Contains: return cell.contains(text, Qt::CaseInsensitive);
    case Relation::Matches: return pattern.match(cell).hasMatch();
    case Relation::IsExactly: return isList ? std::ranges::any_of(cell.split(','), isNamed) : isNamed(cell);
    case Relation::IsAmong: break;
    default: return false;
    }
    const QString lower = cell.toLower();
    if (!isList || (!lower.contains(',') && !lower.contains('[')))
        return names.contains(lower);
    const QStringList members = expandHostList(lower).value_or(lower.split(','));
    return std::ranges::any_of(members, isNamed);
}

bool Term::matches(double cell) const
{
    if (cell == noNumber)
        return false;
    if (relation == Relation::Below || relation == Relation::Above)
        return relation == Relation::Below ? cell < number : cell > number;
    return cell == number;
}

Result<QList<Term>> parseFilter(const QString& text, const FieldKeys& fields, UnfinishedWords unfinished)
{
    static const QRegularExpression word(R"re((?=\S)(?<minus>-(?=\S))?)re"
                                         R"re((?:(?<field>[A-Za-z]+)(?<sign>[!=<>]=|[:=<>]))?)re"
                                         R"re((?:"(?<quoted>[^"]*)(?<closing>")?|(?<plain>/.+?/(?=\s|$)|\S*)))re");
    QList<Term> terms;
    for (const auto& match : word.globalMatch(text)) {
        const QString typed = match.captured(u"field").toLower();
        const QString field = fields.bySynonym.value(typed, typed);
        const QString sign = match.captured(u"sign");
        const QString value = match.captured(u"quoted") + match.captured(u"plain");
        const bool isQuoted = match.hasCaptured(u"quoted");
        if (!field.isEmpty())
            DECK_TRY(checkField(field, sign, fields));
        if (unfinished == UnfinishedWords::Refuse)
            DECK_TRY(checkFinished(match.captured(), value, isQuoted && !match.hasCaptured(u"closing")));
        if (value.isEmpty())
            continue;
        DECK_LET(term, termOf(field, sign, value, isQuoted));
        term.isNegated = match.hasCaptured(u"minus");
        terms << term;
    }
    return terms;
}

} // namespace deck
