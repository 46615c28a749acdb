#include "base/FilterIndex.h"

#include <future>

namespace deck {
namespace {

enum class CellKind { Text, List, Aliases };

/// Marks the rows whose value matches, and leaves the marks of the others.
void markMatching(const Term& term, const FilterIndex::Values& values, CellKind kind, std::vector<char>& hits)
{
    std::vector<char> matching(values.distinct.size());
    const auto test = [&](qsizetype from, qsizetype until) {
        // Each match locks its pattern, so threads that shared one would wait for each other.
        Term own = term;
        own.pattern = QRegularExpression(term.pattern.pattern(), term.pattern.patternOptions());
        for (qsizetype code = from; code < until; ++code) {
            const QString& cell = values.distinct[code];
            if (kind != CellKind::Aliases || !cell.isEmpty())
                matching[code] = static_cast<char>(own.matches(cell, kind != CellKind::Text));
        }
    };
    // A regular expression over 100,000 ids is worth a second core.
    const qsizetype half = values.distinct.size() / 2;
    auto firstHalf = std::async(half > 10'000 ? std::launch::async : std::launch::deferred, test, 0, half);
    test(half, values.distinct.size());
    firstHalf.get();
    for (size_t row = 0; row < hits.size(); ++row)
        hits[row] = static_cast<char>(hits[row] | matching[values.codes[row]]);
}

} // namespace

FilterIndex::FilterIndex(int rowCount, QList<Field<int>> fields)
    : m_rowCount(rowCount), m_fields(std::move(fields)), m_texts(m_fields.size()), m_aliases(m_fields.size())
{
}

const FilterIndex::Values& FilterIndex::read(LazyValues& lazy, const std::function<QString(const int&)>& textOf) const
{
    Values& values = lazy.values;
    std::call_once(lazy.isRead, [&] {
        QHash<QString, int> codes;
        values.codes.reserve(m_rowCount);
        for (int row = 0; row < m_rowCount; ++row) {
            const QString text = textOf(row);
            // From 1, so that a new entry is 0.
            int& code = codes[text];
            if (code == 0) {
                values.distinct << text;
                code = static_cast<int>(values.distinct.size());
            }
            values.codes.push_back(code - 1);
        }
        values.distinct.squeeze();
    });
    return values;
}

const FilterIndex::Values& FilterIndex::textsOf(qsizetype field) const
{
    return read(m_texts[field], m_fields[field].text);
}

const FilterIndex::Values& FilterIndex::aliasesOf(qsizetype field) const
{
    return read(m_aliases[field], m_fields[field].aliases);
}

void FilterIndex::mark(const Term& term, qsizetype field, std::vector<char>& hits) const
{
    const Field<int>& searched = m_fields[field];
    if (searched.number && term.number) {
        for (int row = 0; row < m_rowCount; ++row)
            hits[row] = static_cast<char>(hits[row] || term.matches(searched.number(row)));
        return;
    }
    Term meant = term;
    if (searched.hasTasksInBrackets && term.relation == Term::Relation::IsAmong)
        meant.names = term.jobIds;
    if (searched.aliases)
        markMatching(meant, aliasesOf(field), CellKind::Aliases, hits);
    if (!searched.aliases || term.relation != Term::Relation::IsExactly)
        markMatching(meant, textsOf(field), searched.isList ? CellKind::List : CellKind::Text, hits);
    // A row that includes an unwanted item includes wanted ones too.
    if (!searched.includesAny || term.isNegated)
        return;
    const QSet<QString> ids = term.namedJobIds();
    for (int row = 0; row < m_rowCount; ++row)
        hits[row] = static_cast<char>(hits[row] || searched.includesAny(row, ids));
}

std::vector<char> FilterIndex::select(const QList<Term>& terms) const
{
    std::vector<char> isSelected(m_rowCount, 1);
    for (const Term& term : terms) {
        std::vector<char> hits(m_rowCount);
        for (qsizetype field = 0; field < m_fields.size(); ++field) {
            if (term.field.isEmpty() ? m_fields[field].isSearchedByDefault() : term.field == m_fields[field].key)
                mark(term, field, hits);
        }
        for (int row = 0; row < m_rowCount; ++row)
            isSelected[row] = static_cast<char>(isSelected[row] && (hits[row] != 0) != term.isNegated);
    }
    return isSelected;
}

} // namespace deck
