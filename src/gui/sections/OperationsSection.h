#pragma once

#include "gui/lists/ListSection.h"

namespace deck::gui {

/// The log of what ClusterDeck has done to the cluster, and the way to take it back.
class OperationsSection : public ListSection<OperationRecord> {
    Q_OBJECT

public:
    explicit OperationsSection(Session& session);

private:
    struct Contents {
        QList<StepRecord> steps;
        bool hasReversibleChanges = false;
    };

    static QList<Column<OperationRecord>> columns(const QHash<QString, QString>& objects);
    void showOperations();
    void showSelection() override;
    void showContents(const OperationRecord& record, const Contents& contents);

    QAction* m_undo;
    QAction* m_restore;
    QAction* m_resume;
    QAction* m_report;
    QList<QAction*> m_pivots;
    OperationId m_shown;
    QStringList m_objects;
    Task m_loading;
};

} // namespace deck::gui
