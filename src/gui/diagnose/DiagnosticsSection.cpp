#include "gui/diagnose/DiagnosticsSection.h"

#include "diagnosis/RuleIds.h"
#include "gui/widgets/Documents.h"
#include "gui/widgets/Icons.h"
#include "procedures/diagnose/Diagnosing.h"

#include <QAction>

namespace deck::gui {

DiagnosticsSection::DiagnosticsSection(Session& session)
    : ListSection(session, label(SectionId::Diagnostics), icon(SectionId::Diagnostics), columns()),
      m_remedies(new RemedyBar(session))
{
    setObjectName("diagnosticsSection");
    list().setSelectionMode(QAbstractItemView::SingleSelection);
    addActionGroup(tr("Diagnosis"));
    m_diagnose = addCommand("diagnose", tr("&Diagnose Now"), icon("diagnose"), [this] { diagnose(); });
    addActionGroup(tr("Selected finding"));
    const ToolEntry noTool = entryOf(Tool::None);
    m_open = addCommand("openWizard", noTool.label, icon(noTool.iconName), [this] {
        m_wizardOpened = QDateTime::currentDateTimeUtc();
        openTool(window(), this->session(), selection().value(0).next);
    });
    m_mute = addCommand("mute", tr("&Mute"), icon("inactive"), [this] { toggleMuted(); });
    addActionGroup(tr("Pivot to"));
    const auto subjects = [this] { return selection().value(0).subjects; };
    m_pivots << addPivot(SectionId::Nodes, "node", subjects) << addPivot(SectionId::Jobs, "job", subjects);
    addBelowDetails(m_remedies);
    connect(m_remedies, &RemedyBar::applied, this, &DiagnosticsSection::followCluster);
    addListCommands({});
    connect(&list(), &QAbstractItemView::activated, m_open, &QAction::trigger);
    connect(&session, &Session::clusterChanged, this, &DiagnosticsSection::followCluster);
    connect(&session, &Session::operationsChanged, this, &DiagnosticsSection::checkAfterWizard);
}

QList<Column<Finding>> DiagnosticsSection::columns()
{
    const auto count = [](int number) { return number > 0 ? QLocale().toString(number) : QString(); };
    return {
        {"finding",
         tr("Finding"),
         72,
         &Finding::summary,
         {},
         [](const Finding& finding) { return icon(finding.severity); }},
        {"cores", tr("Cores"), 6, [=](const Finding& finding) { return count(finding.coresAffected); },
         &Finding::coresAffected},
        {"jobs", tr("Jobs"), 6, [=](const Finding& finding) { return count(finding.jobsAffected); },
         &Finding::jobsAffected},
        Column<Finding>{"subject", tr("Nodes and jobs"), 14,
                        [](const Finding& finding) { return foldHostList(finding.subjects); }}
            .asList()
            .asOptional(),
        {"rule", tr("Rule"), 12, [](const Finding& finding) { return finding.rule.text; }},
    };
}

void DiagnosticsSection::diagnose()
{
    const std::optional<Cluster> cluster = session().cluster();
    if (!cluster || m_diagnosing.isRunning())
        return;
    m_loading.abandon();
    list().clearSelection();
    m_diagnosing.start([cluster](const Stop& stop) { return deck::diagnose(*cluster, stop); },
                       [this](const Result<Diagnosis>& diagnosis) { showDiagnosis(diagnosis); });
    showDiagnosis(m_diagnosis);
}

void DiagnosticsSection::followCluster()
{
    m_diagnosing.abandon();
    m_loading.abandon();
    m_wizardOpened = {};
    showDiagnosis(Diagnosis());
    loadLatest();
}

void DiagnosticsSection::showEvent(QShowEvent*)
{
    // The overview or the timer may have made a newer one.
    if (!m_diagnosing.isRunning())
        loadLatest();
}

void DiagnosticsSection::checkAfterWizard()
{
    const auto hasEndedSince = [this](const OperationRecord& record) {
        return !record.isUnfinished() && record.finished >= m_wizardOpened;
    };
    if (!m_wizardOpened.isValid() || std::ranges::none_of(session().operations(), hasEndedSince))
        return;
    m_wizardOpened = QDateTime::currentDateTimeUtc();
    m_diagnosing.abandon();
    diagnose();
}

void DiagnosticsSection::loadLatest()
{
    if (session().profile())
        m_loading.start([history = session().history(),
                         id = session().profile()->id](const Stop&) { return history->findings.latest(id); },
                        [this](const Result<Diagnosis>& diagnosis) { showDiagnosis(diagnosis); });
}

void DiagnosticsSection::showDiagnosis(const Result<Diagnosis>& diagnosis)
{
    if (diagnosis)
        m_diagnosis = *diagnosis;
    else
        showError(window(), diagnosis.error());
    const QString empty =
        m_diagnosis.time.isValid()
            ? m_diagnosis.allClear()
            : tr("This cluster has not been diagnosed yet. Choose Diagnose Now: it changes nothing on the cluster.");
    load([findings = m_diagnosis.findings,
          whenEmpty = m_diagnosing.isRunning() ? tr("Diagnosing…") : empty]() -> Listing {
        ListingOf<Finding> listing(findings, columns(), whenEmpty);
        listing.add({}, tr("Findings"), "diagnose", [](const Finding& finding) { return !finding.isMuted; });
        for (const auto& [severity, title] : {std::pair{Severity::Error, tr("Faults")},
                                              {Severity::Warning, tr("Warnings")},
                                              {Severity::Info, tr("Notes")}})
            listing.add(tr("By severity"), title, severity, [wanted = severity](const Finding& finding) {
                return !finding.isMuted && finding.severity == wanted;
            });
        listing.add({}, tr("Muted"), "inactive", &Finding::isMuted);
        return listing;
    });
    showSelection();
}

void DiagnosticsSection::showSelection()
{
    const QList<Finding> selected = selection();
    const Finding finding = selected.value(0);
    const QString unselected = selected.isEmpty() ? tr("Select a finding first.") : QString();
    setObstacle(m_diagnose, m_diagnosing.isRunning() ? tr("Diagnosing…") : obstacleToReading(session()));
    const ToolEntry tool = entryOf(finding.next.tool);
    setObstacle(m_open, selected.isEmpty() ? unselected : tool.obstacle(session()));
    setObstacle(m_mute, obstacleToKeeping(unselected));
    for (QAction* pivot : m_pivots)
        setObstacle(pivot, finding.subjects.isEmpty() ? tr("Select a finding about nodes or jobs.") : QString());
    m_remedies->offer(session().cluster().value_or(Cluster()), selected, {}, obstacleToChanges());
    m_open->setText(tool.label);
    m_open->setIcon(icon(tool.iconName));
    m_mute->setText(finding.isMuted ? tr("Un&mute") : tr("&Mute"));
    if (selected.isEmpty())
        showOverview();
    else
        details().display(documentOf(selected, {}, {}));
}

void DiagnosticsSection::showOverview()
{
    Document document;
    if (m_diagnosing.isRunning())
        document.heading(tr("Diagnosing…"));
    else if (const Finding first = m_diagnosis.findings.value(0); first.rule == rule::schedulerDown)
        document.heading(tr("Diagnosis of %1").arg(formatTime(m_diagnosis.time)))
            .append(documentOf({first}, m_diagnosis.notes, {}));
    else if (m_diagnosis.time.isValid())
        document.heading(tr("Diagnosis of %1").arg(formatTime(m_diagnosis.time)))
            .paragraph(
                tr("Findings that affect the most cores or jobs come first. Select a finding to see its evidence."))
            .bullets(m_diagnosis.notes);
    details().display(document);
}

void DiagnosticsSection::toggleMuted()
{
    const Finding finding = selection().value(0);
    m_loading.start(
        [history = session().history(), id = session().profile()->id, finding](const Stop&) -> Result<Diagnosis> {
            DECK_TRY(history->findings.setMuted(id, finding.id(), !finding.isMuted));
            // It may have been muted with its whole rule.
            if (finding.isMuted)
                DECK_TRY(history->findings.setMuted(id, finding.rule.text, false));
            return history->findings.latest(id);
        },
        [this](const Result<Diagnosis>& diagnosis) { showDiagnosis(diagnosis); });
}

} // namespace deck::gui
