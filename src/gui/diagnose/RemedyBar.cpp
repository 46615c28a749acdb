#include "gui/diagnose/RemedyBar.h"

#include "gui/PlanDialog.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Documents.h"
#include "gui/widgets/Icons.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace deck::gui {

RemedyBar::RemedyBar(Session& session) : m_session(session)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 2);
    column->setSpacing(2);
    hide();
}

void RemedyBar::offer(const Cluster& cluster, const QList<Finding>& findings, const FindingSource& source,
                      const QString& obstacle)
{
    constexpr int mostButtons = 4;
    constexpr int longestLabel = 80;
    // One of them may be what is being clicked.
    for (QPushButton* button : findChildren<QPushButton*>(Qt::FindDirectChildrenOnly)) {
        layout()->removeWidget(button);
        button->hide();
        button->deleteLater();
    }
    for (const Finding& finding : findings) {
        for (const Remedy& remedy : finding.allRemedies().mid(0, mostButtons - layout()->count())) {
            const QString label = oneLine(remedy.label(cluster.scheduler->traits().words));
            auto* button =
                new QPushButton(icon("done"), tr("Fix: %1…").arg(label.left(longestLabel).replace('&', "&&")));
            button->setAutoDefault(false);
            button->setEnabled(obstacle.isEmpty());
            button->setToolTip(plainToolTip(obstacle.isEmpty() ? label : obstacle));
            connect(button, &QPushButton::clicked, this, [=, this] { propose(cluster, finding, remedy, source); });
            layout()->addWidget(button);
            layout()->setAlignment(button, Qt::AlignLeft);
        }
    }
    setVisible(layout()->count() > 0);
}

void RemedyBar::propose(const Cluster& cluster, const Finding& finding, const Remedy& remedy,
                        const FindingSource& source)
{
    const auto after = std::make_shared<Recheck>();
    QDialog* dialog = PlanDialog::propose(
        window(), m_session, cluster,
        [=](const Cluster& target, const Stop& stop) -> Result<Plan> {
            // The finding on the screen may be hours old.
            DECK_LET(now, currentFinding(target, finding.id(), source, stop));
            if (!now.allRemedies().contains(remedy))
                return fail(ErrorKind::Stale, tr("The finding has changed, and this remedy no longer suits it."),
                            tr("Look at the finding again."));
            return planRemedy(target, remedy, stop);
        },
        [=](const Cluster& target, const Plan& plan, const Stop& stop) -> Result<> {
            DECK_TRY(applyRemedy(target, remedy, plan, stop));
            *after = recheck(target, finding, source, stop);
            return {};
        });
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const QString done = tr("Done: %1").arg(remedy.label(cluster.scheduler->traits().words));
        if (after->findings.isEmpty())
            showNote(window(), done + "\n\n" + after->headline());
        else
            showDocument(
                window(), tr("Fix"),
                Document().paragraph(done).heading(after->headline()).append(documentOf(after->findings, {}, {})));
        Q_EMIT applied();
    });
}

} // namespace deck::gui
