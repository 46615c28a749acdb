#include "gui/PlanDialog.h"
#include "ui_PlanDialog.h"

#include "gui/widgets/Documents.h"
#include "gui/widgets/Manual.h"

#include <QPushButton>

namespace deck::gui {

QDialog* PlanDialog::propose(QWidget* parent, Session& session, const Cluster& cluster, Planner planner,
                             Applier applier)
{
    auto* dialog = new PlanDialog(parent, session, cluster, std::move(planner), std::move(applier));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

PlanDialog::PlanDialog(QWidget* parent, Session& session, Cluster cluster, Planner planner, Applier applier)
    : QDialog(parent), m_ui(std::make_unique<Ui::PlanDialog>()), m_session(session), m_cluster(std::move(cluster)),
      m_planner(std::move(planner)), m_applier(std::move(applier))
{
    m_ui->setupUi(this);
    Manual::offerIn(*this, "safety.md");
    m_applyButton = m_ui->buttons->button(QDialogButtonBox::Apply);
    m_applyButton->setObjectName("apply");
    m_applyButton->setText(tr("&Apply to %1").arg(m_cluster.profile.title()));
    // A stray Enter, left over from the dialog before, must not change a cluster.
    m_applyButton->setAutoDefault(false);
    m_wrappers = m_ui->buttons->addButton(tr("Show the &Whole Command"), QDialogButtonBox::ActionRole);
    m_wrappers->setAutoDefault(false);
    m_wrappers->setCheckable(true);
    m_wrappers->hide();
    connect(m_wrappers, &QPushButton::toggled, this, [this](bool isWanted) {
        m_ui->plan->display(documentOf(m_plan, isWanted ? Wrappers::Shown : Wrappers::Hidden));
    });
    connect(m_applyButton, &QPushButton::clicked, this, &PlanDialog::apply);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &PlanDialog::reject);
    makePlan();
}

PlanDialog::~PlanDialog() = default;

void PlanDialog::reject()
{
    if (m_applying.isRunning())
        m_applying.requestStop();
    else
        QDialog::reject();
}

void PlanDialog::makePlan()
{
    m_applyButton->setEnabled(false);
    m_ui->problem->hide();
    m_ui->busy->show();
    m_ui->plan->display(Document().paragraph(tr("Reading the present state…")));
    m_planning.start([planner = m_planner, cluster = m_cluster](const Stop& stop) { return planner(cluster, stop); },
                     [this](const Result<Plan>& plan) {
                         if (plan)
                             return showPlan(*plan);
                         m_ui->plan->display(Document().paragraph(tr("No plan could be made. Nothing was changed.")));
                         showFailure(plan.error());
                     });
}

void PlanDialog::showPlan(const Plan& plan)
{
    m_plan = plan;
    m_wrappers->setChecked(false);
    m_wrappers->setVisible(!std::ranges::all_of(plan.steps, &QString::isEmpty, &Step::essence));
    m_ui->busy->hide();
    Document document = documentOf(plan);
    if (plan.steps.isEmpty() && !plan.isOnlyForAFile())
        document.paragraph(tr("Nothing on the cluster needs to change."));
    m_ui->plan->display(document);
    m_applyButton->setEnabled(!plan.isOnlyForAFile());
}

void PlanDialog::apply()
{
    m_applyButton->setEnabled(false);
    m_ui->busy->show();
    m_applying.start([applier = m_applier, cluster = m_cluster,
                      plan = m_plan](const Stop& stop) { return applier(cluster, plan, stop); },
                     [this](const Result<>& applied) {
                         m_session.refresh();
                         if (applied)
                             accept();
                         else
                             showFailure(applied.error());
                     });
}

void PlanDialog::showFailure(const Error& error)
{
    m_ui->busy->hide();
    m_ui->problem->showError(error, {{tr("&Plan Again"), [this] { makePlan(); }}});
}

} // namespace deck::gui
