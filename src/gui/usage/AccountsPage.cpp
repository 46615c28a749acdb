#include "gui/usage/AccountsPage.h"

#include "gui/widgets/Icons.h"

namespace deck::gui {

AccountsPage::AccountsPage(Session& session)
    : ReadPage(session, Tr::tr("Accounts and fair share"), icon("accounts"), columnsOf(usage::accountFields(), {}),
               Tr::tr("There are no accounts, and nobody has a job."))
{
    setObjectName("accountsPage");
    list().setSelectionMode(QAbstractItemView::SingleSelection);
    addActionGroup(Tr::tr("Account or user"));
    m_limits = addTool(entryOf("limits"), [this] { return QStringList{selection().value(0).entry.limitTarget}; });
    m_jobs = addCommand("pivot", Tr::tr("Their Jobs"), icon(SectionId::Jobs), [this] { showJobs(); });
    addListCommands({});
}

void AccountsPage::showJobs()
{
    const usage::AccountRow row = selection().value(0);
    const AccountEntry& entry = row.entry;
    QStringList terms;
    if (!entry.account.isEmpty())
        terms << "account=" + (row.accounts + QSet{entry.account}).values().join(',');
    if (!entry.user.isEmpty())
        terms << "user=\"" + entry.user + '"';
    Q_EMIT pivotWanted(SectionId::Jobs, {{}, terms.join(' ')});
}

void AccountsPage::showSelection()
{
    const QList<usage::AccountRow> rows = selection();
    setObstacle(m_limits, entryOf("limits").obstacle(session()));
    setObstacle(m_jobs, rows.isEmpty() ? Tr::tr("Select an account or a user first.") : QString());
    if (rows.isEmpty())
        return details().display(Document().paragraph(
            Tr::tr("Share and recent use are percentages among the entries of the same parent account. An entry that "
                   "uses more than its share gets a lower fair share, and its jobs get a lower priority.")));

    const usage::AccountRow& row = rows.first();
    QList<QStringList> reasons{{Tr::tr("Waiting"), Tr::tr("Reason")}};
    for (const auto& [reason, count] : row.waitingReasons.asKeyValueRange())
        reasons.append({formatCount(count), reason});
    details().display(Document()
                          .heading(row.title())
                          .properties({{Tr::tr("Running"), formatCount(row.running)},
                                       {Tr::tr("Cores"), formatCount(row.cores)},
                                       {Tr::tr("GPUs"), formatCount(row.gpus)},
                                       {Tr::tr("Limits"), row.entry.limits.join(", ")}},
                                      4)
                          .table(reasons));
}

} // namespace deck::gui
