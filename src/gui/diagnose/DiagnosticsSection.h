#pragma once

#include "gui/diagnose/RemedyBar.h"
#include "gui/lists/ListSection.h"

namespace deck::gui {

class DiagnosticsSection : public ListSection<Finding> {
    Q_OBJECT

public:
    explicit DiagnosticsSection(Session& session);

    void diagnose();

protected:
    void showEvent(QShowEvent* event) override;

private:
    static QList<Column<Finding>> columns();
    void loadLatest();
    void checkAfterWizard();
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
    QDateTime m_wizardOpened; ///< From a finding. What it changes is checked again.
    Task m_diagnosing;
    Task m_loading;
};

} // namespace deck::gui
