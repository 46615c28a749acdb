#pragma once

#include "procedures/bisect/BisectRecord.h"

#include <QTreeWidget>

namespace deck::gui {

/// A row for each probe of a search.
class EvidenceTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit EvidenceTable(QWidget* parent = nullptr);

    /// Evidence only grows, so this adds the rows that are missing.
    void setEvidence(const QList<bisect::Evidence>& evidence);
};

} // namespace deck::gui
