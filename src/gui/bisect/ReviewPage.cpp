#include "gui/bisect/ReviewPage.h"
#include "ui_ReviewPage.h"

namespace deck::gui {

ReviewPage::ReviewPage(BisectDraft& draft) : m_ui(std::make_unique<Ui::ReviewPage>()), m_draft(draft)
{
    m_ui->setupUi(this);
    setCommitPage(true);
}

ReviewPage::~ReviewPage() = default;

void ReviewPage::initializePage()
{
    m_draft.proposal.reset();
    m_ui->problem->hide();
    m_ui->busy->show();
    m_ui->plan->display({});
    m_planning.start(
        [draft = m_draft](const Stop& stop) {
            return draft.resumed ? bisect::proposeResuming(draft.cluster, *draft.resumed, stop)
                                 : bisect::propose(draft.cluster, draft.settings, stop);
        },
        [this](const Result<bisect::Proposal>& proposal) {
            m_ui->busy->hide();
            if (!proposal)
                return m_ui->problem->showError(proposal.error(), {{tr("Try Again"), [this] { initializePage(); }}});
            m_draft.proposal = *proposal;
            m_ui->plan->display(documentOf(proposal->plan));
            Q_EMIT completeChanged();
        });
}

} // namespace deck::gui
