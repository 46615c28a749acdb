#pragma once

#include "base/Field.h"

namespace deck::gui {

/// Builds formatted text. Every argument is escaped, so nothing from a cluster can become markup.
class Document {
public:
    using Property = std::pair<QString, QString>;

    Document& append(const Document& other);
    Document& heading(const QString& text);
    Document& paragraph(const QString& text);
    Document& warning(const QString& text);
    Document& footnote(const QString& text);
    Document& code(const QString& text);
    Document& bullets(const QStringList& items);
    /// In `columns` pairs of columns. Those without a value are left out.
    Document& properties(QList<Property> pairs, int columns = 1);
    /// The first row holds the headings. Columns that are empty are left out, and so are rows beyond the first 200.
    Document& table(const QList<QStringList>& rows);

    /// With the fields of these keys.
    template <typename Row>
    Document& table(const QList<Row>& rows, const QList<Field<Row>>& fields, const QStringList& keys)
    {
        QList<QStringList> cells(rows.size() + 1);
        for (const QString& key : keys) {
            const Field<Row>& field = *std::ranges::find(fields, key, &Field<Row>::key);
            cells.first() << field.title;
            for (qsizetype row = 0; row < std::min(rows.size(), mostTableRows); ++row)
                cells[row + 1] << field.text(rows[row]);
        }
        return table(cells);
    }

    /// It opens scrolled to its end, as a log should.
    Document& showEnd()
    {
        m_showsEnd = true;
        return *this;
    }

    const QString& html() const { return m_html; }
    bool showsEnd() const { return m_showsEnd; }

private:
    static constexpr qsizetype mostTableRows = 200;

    QString m_html;
    bool m_showsEnd = false;
};

} // namespace deck::gui
