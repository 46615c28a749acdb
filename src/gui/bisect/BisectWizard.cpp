#include "gui/bisect/BisectWizard.h"

#include "gui/bisect/MethodPage.h"
#include "gui/bisect/PairsRunPage.h"
#include "gui/bisect/ProbePage.h"
#include "gui/bisect/RunPage.h"
#include "gui/bisect/SuspectsPage.h"
#include "gui/bisect/VerdictPage.h"
#include "gui/health/HealthDialog.h"
#include "gui/widgets/Dialogs.h"
#include "gui/wizard/ReviewPage.h"

namespace deck::gui {

void BisectWizard::start(QWidget* parent, Session& session, const Cluster& cluster, const QStringList& suspects)
{
    (new BisectWizard(parent, session, {.cluster = cluster, .settings = {.suspects = suspects}}))->show();
}

void BisectWizard::resume(QWidget* parent, Session& session, const Cluster& cluster, const OperationId& id)
{
    (new BisectWizard(parent, session, {.cluster = cluster, .resumed = id}))->show();
}

BisectWizard::BisectWizard(QWidget* parent, Session& session, BisectDraft draft)
    : WorkingWizard(parent), m_draft(std::move(draft)), m_run(new RunPage(m_draft)),
      m_pairsRun(new PairsRunPage(m_draft, session))
{
    prepareWizard(*this, tr("Find a Bad Node – %1").arg(m_draft.cluster.profile.title()), "bisection.md");
    setOption(NoBackButtonOnLastPage);
    setOption(NoCancelButtonOnLastPage);
    setButtonText(CommitButton, tr("&Start on %1").arg(m_draft.cluster.profile.title()));
    if (!m_draft.resumed) {
        auto* suspects = new SuspectsPage(m_draft);
        connect(suspects, &SuspectsPage::healthCheckWanted, this, [this, &session] {
            (new HealthDialog(this, session, m_draft.cluster, m_draft.settings.suspects))->show();
        });
        setPage(Suspects, suspects);
        setPage(Probe, new ProbePage(m_draft));
        setPage(Method, new MethodPage(m_draft));
    }
    setPage(Review, new ReviewPage([this](ReviewPage& page) {
                page.prepare(
                    [wanted = m_draft](const Stop& stop) {
                        return wanted.resumed ? bisect::proposeResuming(wanted.cluster, *wanted.resumed, stop)
                                              : bisect::propose(wanted.cluster, wanted.settings, stop);
                    },
                    [this](const bisect::Proposal& proposal) { return m_draft.proposal.emplace(proposal).plan; });
            }));
    setPage(Run, m_run);
    setPage(Verdict, new VerdictPage(m_draft, session));
    setPage(
        PairsReview, new ReviewPage([this](ReviewPage& page) {
            page.prepare(
                [wanted = m_draft](const Stop& stop) { return pairs::propose(wanted.cluster, *wanted.inPairs, stop); },
                [this](const pairs::Proposal& proposal) { return m_draft.pairsProposal.emplace(proposal).plan; });
        }));
    setPage(PairsRun, m_pairsRun);
    resize(860, 640);

    connect(m_run, &RunPage::clusterChanged, &session, &Session::refreshSoon);
    connect(m_run, &RunPage::ended, &session, &Session::refresh);
    connect(m_run, &RunPage::restartWanted, this, [this] {
        setButtonText(CancelButton, tr("Cancel"));
        restart();
    });
    connect(m_pairsRun, &PairsRunPage::ended, &session, &Session::refresh);
}

int BisectWizard::nextId() const
{
    if (currentId() == Probe && m_draft.inPairs)
        return PairsReview;
    return currentId() == Verdict ? -1 : QWizard::nextId();
}

QString BisectWizard::questionAtQuitting() const
{
    return tr("A search is running. Stop the search, restore its nodes, and quit?");
}

bool BisectWizard::isWorking() const
{
    return m_run->isSearching() || m_pairsRun->isTesting();
}

void BisectWizard::stopAndClose()
{
    const auto closeIfTidy = [this](bool tidily) {
        if (tidily)
            reject();
    };
    connect(m_run, &RunPage::ended, this, closeIfTidy);
    connect(m_pairsRun, &PairsRunPage::ended, this, closeIfTidy);
    reject();
}

void BisectWizard::reject()
{
    if (m_run->isSearching())
        m_run->stop();
    else if (m_pairsRun->isTesting())
        m_pairsRun->stop();
    else
        QWizard::reject();
}

} // namespace deck::gui
