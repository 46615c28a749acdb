#pragma once

#include "gui/diagnose/RemedyBar.h"
#include "gui/lists/ListSection.h"

namespace deck::gui {

class DiagnosticsSection : public ListSection<Finding> {
    Q_OBJECT

public:
    explicit DiagnosticsSection(Session& session);

    void diagnose();

private:
    static QList<Column<Finding>> columns();
    void followCluster();
    void showDiagnosis(const Result<Diagnosis>& diagnosis);
    void showSelection() override;
    void showOverview();
    void toggleMuted();

    QAction* m_diagnose;
    QAction* m_open;
    QAction* m_mute;
    QList<QAction*> m_pivots;
    RemedyBar* m_remedies;
    Diagnosis m_diagnosis;
    Task m_diagnosing;
    Task m_loading;
};

} // namespace deck::gui
