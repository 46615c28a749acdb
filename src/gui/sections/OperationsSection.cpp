#include "gui/sections/OperationsSection.h"

#include "gui/reports/ReportView.h"
#include "gui/widgets/Icons.h"
#include "procedures/bisect/BisectPlan.h"
#include "procedures/maintenance/RollingPlan.h"

namespace deck::gui {

OperationsSection::OperationsSection(Session& session)
    : ListSection(session, label(SectionId::Operations), icon(SectionId::Operations), columns({}))
{
    setObjectName("operationsSection");
    list().setSelectionMode(QAbstractItemView::SingleSelection);
    addActionGroup(tr("Selected operation"));
    const auto shown = [this] { return QStringList{m_shown.text}; };
    m_undo = addTool(entryOf(Tool::Undo), shown);
    m_restore = addTool(entryOf(Tool::Recover), shown);
    m_resume = addTool(entryOf(Tool::Resume), shown);
    m_report = addCommand("incident", tr("Open as a Re&port…"), icon("note"), [this] {
        ReportView::open(window(), this->session(),
                         {.kind = ReportKind::Incident, .zone = *parseZone({}), .operation = m_shown});
    });
    connect(&list(), &QAbstractItemView::activated, m_report, &QAction::trigger);
    addActionGroup(tr("Whole log"));
    addCommand("audit", tr("&Audit Trail…"), icon("log"), [this] {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const QDateTime first =
            this->session().operations().isEmpty() ? now : this->session().operations().last().started;
        ReportView::open(
            window(), this->session(),
            {.kind = ReportKind::Audit, .period = {first.addSecs(-1), now.addDays(1)}, .zone = *parseZone({})});
    });
    addActionGroup(tr("Pivot to"));
    const auto objects = [this] { return m_objects; };
    m_pivots << addPivot(SectionId::Nodes, "node", objects) << addPivot(SectionId::Jobs, "job", objects);
    addListCommands({});
    connect(&session, &Session::operationsChanged, this, &OperationsSection::showOperations);
}

QList<Column<OperationRecord>> OperationsSection::columns(const QHash<QString, QString>& objects)
{
    using Record = OperationRecord;
    return {
        {"id", tr("Id"), 9, [](const Record& record) { return record.id.text; }},
        timeField<Record>("started", tr("Started"), &Record::started),
        {"operation", tr("Operation"), 32, &Record::title},
        {"status",
         tr("Status"),
         12,
         statusText,
         {},
         [](const Record& record) { return record.undoneBy ? icon("undo") : icon(record.status); }},
        Column<Record>{"by", tr("By"), 14, &Record::actor}.asOptional(),
        Column<Record>{"object", tr("Changed"), 14,
                       [objects](const Record& record) { return objects.value(record.id.text); }}
            .asList()
            .asOptional(),
        {"result", tr("Result"), 20, [](const Record& record) { return record.summary.section('\n', 0, 0); }},
    };
}

void OperationsSection::showOperations()
{
    const ClusterId cluster = session().profile() ? session().profile()->id : ClusterId();
    load([history = session().history(), cluster, records = session().operations()]() -> Listing {
        ListingOf<OperationRecord> listing(
            records, columns(history->journal.objectsByOperation(cluster).value_or(QHash<QString, QString>())),
            tr("ClusterDeck has not changed this cluster. Every change will be listed here."));
        listing.add({}, tr("All operations"), "log");
        for (const OperationStatus status : operationStatusKeys.values())
            listing.add(tr("By status"), label(status), status,
                        [status](const OperationRecord& record) { return record.status == status; });
        return listing;
    });
}

void OperationsSection::showSelection()
{
    const OperationRecord record = selection().value(0);
    setObstacle(m_report, record.id.text.isEmpty() ? tr("Select an operation first.") : QString());
    if (std::exchange(m_shown, record.id) != record.id || record.id.text.isEmpty()) {
        for (QAction* action : QList{m_undo, m_restore, m_resume} + m_pivots)
            setObstacle(action, tr("Select an operation first."));
    }
    if (record.id.text.isEmpty()) {
        m_loading.abandon();
        return details().display(Document().paragraph(tr("Select an operation to see its commands and their output.")));
    }
    m_loading.start(
        [history = session().history(), id = record.id](const Stop&) -> Result<Contents> {
            DECK_LET(steps, history->journal.steps(id));
            DECK_LET(changes, history->journal.outstandingChanges(id));
            return Contents{steps, std::ranges::any_of(changes, &Change::canBeUndone)};
        },
        [this, record](const Result<Contents>& contents) {
            if (contents)
                showContents(record, *contents);
            else
                details().display(Document().warning(contents.error().text()));
        });
}

void OperationsSection::showContents(const OperationRecord& record, const Contents& contents)
{
    const bool canUndo = !record.isUnfinished() && !record.undoneBy && contents.hasReversibleChanges;
    setObstacle(m_undo, obstacleToChanges(canUndo, tr("This operation has left nothing to undo.")));
    setObstacle(m_restore, obstacleToChanges(record.status == OperationStatus::Interrupted,
                                             tr("Only an interrupted operation needs restoring.")));
    setObstacle(m_resume,
                obstacleToChanges(bisect::canResume(record) || rolling::canResume(record),
                                  tr("Only a search or a rolling reboot that stopped early can be resumed.")));

    m_objects.clear();
    for (const StepRecord& step : contents.steps) {
        for (const Change& change : step.changes)
            m_objects << change.setting.object.section('@', -1);
    }
    for (QAction* pivot : m_pivots)
        setObstacle(pivot, m_objects.isEmpty() ? tr("This operation changed nothing.") : QString());

    Document document;
    document.heading(record.title)
        .paragraph(record.summary)
        .properties({{tr("By"), record.actor},
                     {tr("Finished"), formatTime(record.finished)},
                     {tr("Temporary until"), formatTime(record.revertAt)},
                     {tr("Undone by"), record.undoneBy.value_or(OperationId()).text}},
                    3);
    for (const StepRecord& step : contents.steps) {
        document
            .paragraph(QString("%1   %2   %3")
                           .arg(formatTime(step.started), label(step.outcome), describe(step.changes).join("; ")))
            .code(("$ " + oneLine(step.command.left(2000)) + '\n' + step.output).trimmed());
    }
    details().display(document);
}

} // namespace deck::gui
