#pragma once

#include "gui/Session.h"
#include "gui/bisect/Draft.h"
#include "gui/wizard/WorkingWizard.h"

#include <QWizard>

namespace deck::gui {

class PairsRunPage;
class RunPage;

/// Finds a bad node. It is not modal, so that the console stays usable during a long search.
class BisectWizard : public WorkingWizard {
    Q_OBJECT

public:
    static void start(QWidget* parent, Session& session, const Cluster& cluster, const QStringList& suspects);
    static void resume(QWidget* parent, Session& session, const Cluster& cluster, const OperationId& id);

    bool isWorking() const override;
    QString questionAtQuitting() const override;
    /// Closes once the nodes are back. If that fails, the wizard stays open and says so.
    void stopAndClose() override;
    /// During a search, this stops it and leaves the wizard open.
    void reject() override;
    int nextId() const override;

private:
    enum Page { Suspects, Probe, Method, Review, Run, Verdict, PairsReview, PairsRun };

    BisectWizard(QWidget* parent, Session& session, BisectDraft draft);

    BisectDraft m_draft;
    RunPage* m_run;
    PairsRunPage* m_pairsRun;
};

} // namespace deck::gui
