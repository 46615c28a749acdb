#include "gui/usage/EfficiencyPage.h"

#include "gui/widgets/Icons.h"
#include "gui/widgets/PeriodChooser.h"

#include <QClipboard>
#include <QGuiApplication>

namespace deck::gui {

EfficiencyPage::EfficiencyPage(Session& session)
    : ReadPage(session, Tr::tr("Efficiency"), icon("threshold"), columnsOf(usage::efficiencyFields(), {}),
               Tr::tr("There are no such jobs in this period.")),
      m_period(new PeriodChooser)
{
    setObjectName("efficiencyPage");
    list().setSelectionMode(QAbstractItemView::SingleSelection);
    addAboveList(m_period);
    addActionGroup(Tr::tr("Selected job"));
    m_reply = addCommand("copyReply", Tr::tr("Copy a &Reply for the Owner"), icon("copy"), [this] {
        QGuiApplication::clipboard()->setText(usage::replyOn(selection().value(0).job.value_or(JobUsage())));
    });
    addListCommands({});
    connect(m_period, &PeriodChooser::changed, this, [this] { readAgain(); });
}

void EfficiencyPage::choose(usage::By by, Jobs jobs)
{
    m_by = by;
    m_jobs = jobs;
    m_period->setVisible(jobs == Jobs::Ended);
    const QList<Field<usage::Efficiency>> fields = usage::efficiencyFields();
    for (int column = 0; column < fields.size(); ++column) {
        if (fields[column].key == "user" || fields[column].key == "jobs")
            list().setColumnHidden(column, (fields[column].key == "jobs") == (by == usage::By::Job));
    }
    readAgain();
}

EfficiencyPage::Reader EfficiencyPage::reader() const
{
    const std::optional<Period> period = m_jobs == Jobs::Ended ? std::optional(m_period->period()) : std::nullopt;
    return [period, by = m_by](const Cluster& cluster, const Stop& stop) {
        return usage::readEfficiency(cluster, period, by, stop);
    };
}

void EfficiencyPage::showSelection()
{
    const QList<usage::Efficiency> rows = selection();
    const usage::Efficiency sum = rows.value(0);
    setObstacle(m_reply, sum.job ? QString() : Tr::tr("Select a job first."));
    if (rows.isEmpty())
        return details().display(Document().paragraph(
            Tr::tr("The percentages compare what jobs used with what they were given. Memory counts a job's peak. The "
                   "most unused core-hours come first. To see who wastes memory, sort by Unused GiB-hours.")));
    if (sum.job)
        return details().display(Document()
                                     .heading(Tr::tr("Job %1").arg(sum.name) + ": " + sum.job->job.name)
                                     .paragraph(usage::replyOn(*sum.job)));
    details().display(Document().heading(sum.name).properties(
        {{Tr::tr("Jobs that were measured"), QString("%1 / %2").arg(sum.measuredJobs).arg(sum.jobs)},
         {Tr::tr("Unused core-hours"), formatHours(sum.cores.unused())},
         {Tr::tr("Unused GiB-hours"), formatHours(sum.memory.unused())}}));
}

} // namespace deck::gui
