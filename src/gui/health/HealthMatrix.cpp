#include "gui/health/HealthMatrix.h"

#include "base/Text.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Icons.h"

#include <QHeaderView>
#include <QPainter>

namespace deck::gui {

/// The first column has the nodes' names.
class HealthModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(const QList<health::NodeHealth>& newResults, const QList<health::Check>& newChecks)
    {
        beginResetModel();
        results = newResults;
        checks = newChecks;
        endResetModel();
    }

    int rowCount(const QModelIndex& = {}) const override { return static_cast<int>(results.size()); }
    int columnCount(const QModelIndex& = {}) const override { return static_cast<int>(checks.size()) + 1; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const health::NodeHealth& result = results[index.row()];
        if (index.column() == 0 && role == Qt::DisplayRole)
            return oneLine(result.node);
        if (role != Qt::DecorationRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
            return {};
        const health::Outcome outcome =
            index.column() == 0 ? result.worst() : result.outcomeOf(checks[index.column() - 1].key);
        if (role == Qt::DecorationRole)
            return icon(outcome);
        const QString text =
            (index.column() == 0 ? result.node : checks[index.column() - 1].key) + ": " + label(outcome);
        return role == Qt::ToolTipRole ? plainToolTip(text) : text;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical || section == 0)
            return {};
        const health::Check& check = checks[section - 1];
        if (role == Qt::ToolTipRole)
            return plainToolTip(label(check.area) + ": " + check.description);
        return role == Qt::DisplayRole ? check.key : QVariant();
    }

    QList<health::NodeHealth> results;
    QList<health::Check> checks;
};

namespace {

/// Writes upwards, so that a column is no wider than its icon.
class UprightHeader : public QHeaderView {
public:
    explicit UprightHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        painter->save();
        painter->fillRect(rect, palette().window());
        painter->setPen(palette().color(QPalette::WindowText));
        painter->translate(rect.bottomLeft());
        painter->rotate(-90);
        painter->drawText(QRect(margin, 0, rect.height(), rect.width()), Qt::AlignVCenter, titleOf(section));
        painter->restore();
    }

    QSize sectionSizeFromContents(int section) const override
    {
        return {defaultSectionSize(), fontMetrics().horizontalAdvance(titleOf(section)) + 2 * margin};
    }

private:
    static constexpr int margin = 6;

    QString titleOf(int section) const { return model()->headerData(section, Qt::Horizontal).toString(); }
};

} // namespace

HealthMatrix::HealthMatrix(QWidget* parent) : QTableView(parent), m_model(new HealthModel(this))
{
    const int side = fontMetrics().height() + 8;
    setHorizontalHeader(new UprightHeader(this));
    setModel(m_model);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(side);
        header->setDefaultSectionSize(side);
    }
    verticalHeader()->hide();
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setIconSize({14, 14});
}

void HealthMatrix::display(const QList<health::NodeHealth>& results, const QList<health::Check>& checks)
{
    qsizetype longestName = 8;
    for (const health::NodeHealth& result : results)
        longestName = std::max(longestName, result.node.size());
    m_model->reset(results, checks);
    setColumnWidth(0, fontMetrics().horizontalAdvance('0') * static_cast<int>(longestName + 5));
}

QStringList HealthMatrix::selectedNodes() const
{
    QStringList names;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            names << m_model->results.at(row).node;
    }
    return names;
}

std::optional<health::NodeHealth> HealthMatrix::selectedResult() const
{
    if (selectedNodes().size() != 1)
        return std::nullopt;
    return m_model->results.at(selectionModel()->selection().first().top());
}

std::optional<health::Check> HealthMatrix::currentCheck() const
{
    const int column = currentIndex().column();
    return column > 0 ? std::optional(m_model->checks.at(column - 1)) : std::nullopt;
}

} // namespace deck::gui
