#pragma once

#include "procedures/health/Sweeping.h"

#include <QTableView>

namespace deck::gui {

class HealthModel;

/// A row for each node, and a column for each check.
class HealthMatrix : public QTableView {
    Q_OBJECT

public:
    explicit HealthMatrix(QWidget* parent = nullptr);

    void display(const QList<health::NodeHealth>& results, const QList<health::Check>& checks);
    QStringList selectedNodes() const;
    /// Nothing unless exactly one node is selected.
    std::optional<health::NodeHealth> selectedResult() const;
    /// That of the current column.
    std::optional<health::Check> currentCheck() const;

private:
    HealthModel* m_model;
};

} // namespace deck::gui
