#include "procedures/Thresholds.h"

#include "changes/DisabledInstances.h"
#include "model/Remedy.h"

#include <QRegularExpression>

namespace deck {
namespace {

/// Turns the changes that the scheduler would forget into an edit of its file.
Result<> makePermanent(const Cluster& cluster, const TuningRequest& request, Forecast& forecast, const Stop& stop)
{
    const QString forgetting = cluster.scheduler->forgets({kinds::queueSetting, request.target});
    if (forgetting.isEmpty()) {
        forecast.notes << Tr::tr("The scheduler keeps this change by itself.");
        return {};
    }
    DECK_LET(file, readTuning(cluster, TuningArea::Configuration, stop));
    DECK_LET(edit, file->forecast(request.target, request.edits));
    forecast.notes.removeIf([&](const QString& note) { return note.contains(forgetting); });
    forecast.warnings += edit.warnings;
    forecast.fileLines = edit.fileLines;
    if (edit.changes.isEmpty() && edit.fileLines.isEmpty())
        forecast.notes << edit.summary;
    else
        forecast.changes = edit.changes;
    return {};
}

Plan outlineOfEdits(const TuningRequest& request)
{
    const QString edits = textOf(request.edits);
    if (request.area == TuningArea::Configuration)
        return {.kind = OperationKind::Configuration,
                .title = Tr::tr("Set %1 in the configuration file")
                             .arg(request.target.contains('=') ? request.target + ' ' + edits : edits)};
    return {.kind = request.area == TuningArea::Limits ? OperationKind::Limits : OperationKind::Thresholds,
            .title = edits.isEmpty() ? Tr::tr("Open %1").arg(request.target)
                                     : Tr::tr("Set %1 on %2").arg(edits, request.target)};
}

/// Why the scheduler does not have that. Empty if it does.
QString obstacleTo(TuningArea area, const Scheduler& scheduler)
{
    if (area == TuningArea::Queues)
        return {};
    return scheduler.lacks(area == TuningArea::Limits ? Feature::Limits : Feature::ConfigurationFile);
}

} // namespace

Result<std::shared_ptr<const Tuning>> readTuning(const Cluster& cluster, TuningArea area, const Stop& stop)
{
    if (area == TuningArea::Queues)
        return cluster.scheduler->read(fact::tuning, stop);
    if (const QString lack = obstacleTo(area, *cluster.scheduler); !lack.isEmpty())
        return fail(ErrorKind::BadInput, lack);
    return cluster.scheduler->read(area == TuningArea::Limits ? fact::limits : fact::configurationFile, stop);
}

bool TuningRequest::remedies(const Obstacle& obstacle) const
{
    return (enable && obstacle.kind == Obstacle::Kind::Disabled) ||
           (clearErrors && obstacle.kind == Obstacle::Kind::InError);
}

Edit withDecimalPoint(Edit edit)
{
    static const QRegularExpression fraction(R"(^(\d+),(?!\d{3}(?!\d))(\d+[A-Za-z]{0,2})$)");
    // Accounts, groups and the like may have numbers for names.
    static const QRegularExpression ofNames("(?i)^(?:allow|deny)|(?:accounts?|groups?|qos|users|features?|nodes)$");
    if (!edit.name.contains(ofNames))
        edit.value.replace(fraction, "\\1.\\2");
    return edit;
}

Result<QList<Edit>> parseEdits(const QStringList& words)
{
    QList<Edit> edits;
    for (const QString& word : words) {
        const Edit edit = withDecimalPoint({word.section('=', 0, 0).trimmed(), word.section('=', 1).trimmed()});
        if (edit.name.isEmpty() || edit.value.isEmpty())
            return fail(ErrorKind::BadInput, Tr::tr("“%1” is not of the form NAME=VALUE.").arg(word),
                        Tr::tr("To remove a threshold, give the value none."));
        if (std::ranges::any_of(edits, [&](const Edit& earlier) { return earlier.name == edit.name; }))
            return fail(ErrorKind::BadInput, Tr::tr("%1 is given twice.").arg(edit.name));
        edits << edit;
    }
    return edits;
}

Result<Forecast> forecastFor(const Cluster& cluster, const Tuning& tuning, const TuningRequest& request)
{
    DECK_LET(plain, tuning.forecast(request.target, request.edits));
    const bool namesHost = request.target.count('@') == 1;
    QList<Change> remedies;
    QStringList notes;
    for (const Obstacle& obstacle : plain.obstacles) {
        if (!request.remedies(obstacle)) {
            notes << obstacle.text;
        } else if (obstacle.kind == Obstacle::Kind::Disabled && !namesHost) {
            DECK_LET(disabled, DisabledInstances::read(cluster, {}));
            const Enabling enabling = disabled.spareOfflineHosts(obstacle.remedy);
            remedies += enabling.changes;
            plain.warnings += enabling.warnings;
        } else {
            remedies += obstacle.remedy;
        }
    }
    DECK_LET(forecast, remedies.isEmpty() ? plain : tuning.forecastWith(request.target, request.edits, remedies));
    forecast.changes = tuning.inSafeOrder(forecast.changes);
    // Thresholds first, so that no instance opens under the old ones.
    forecast.changes += remedies;
    forecast.notes += notes;
    forecast.warnings = plain.warnings;
    return forecast;
}

Result<Plan> planTuning(const Cluster& cluster, const Tuning& tuning, const TuningRequest& request, const Stop& stop)
{
    if (request.isPermanent && request.revertAfter)
        return fail(ErrorKind::BadInput, Tr::tr("A change cannot be both temporary and permanent."));
    DECK_LET(forecast, forecastFor(cluster, tuning, request));
    if (request.isPermanent && request.area == TuningArea::Queues)
        DECK_TRY(makePermanent(cluster, request, forecast, stop));
    Plan plan = outlineOfEdits(request);
    plan.notes = QStringList{forecast.summary} + forecast.notes;
    plan.warnings = forecast.warnings;
    plan.revertAfter = request.revertAfter;
    plan.fileLines = forecast.fileLines;
    if (request.isPermanent && forecast.changes.isEmpty() && !plan.fileLines.isEmpty())
        plan.kind = OperationKind::Configuration;

    const QList<Change>& changes = forecast.changes;
    if (request.revertAfter)
        plan.notes << Tr::tr("This change is temporary: after %1, ClusterDeck offers to revert it. ClusterDeck does "
                             "not revert it automatically.")
                          .arg(formatDuration(*request.revertAfter));
    if (!objectsWith(kinds::queueDisabled, settingsOf(changes)).isEmpty() && !request.edits.isEmpty()) {
        plan.title = Tr::tr("%1, and enable the queue").arg(plan.title);
        if (request.revertAfter)
            plan.warnings << Tr::tr(
                "Reverting will disable the instances again. To keep them enabled, enable them separately.");
    }
    return makeWeighedPlan(cluster, changes, plan, stop);
}

Result<Plan> planEdits(const Cluster& cluster, const TuningRequest& request, const Stop& stop)
{
    DECK_LET(tuning, readTuning(cluster, request.area, stop));
    return planTuning(cluster, *tuning, request, stop);
}

Result<Plan> planFileLines(const Cluster& cluster, const QStringList& lines, const Stop& stop)
{
    return planEdits(cluster, {.area = TuningArea::Configuration, .edits = editsInLines(lines)}, stop);
}

Result<Plan> planAdding(const Cluster& cluster, const QString& target, const QString& parent, const Stop& stop)
{
    DECK_LET(tuning, readTuning(cluster, TuningArea::Limits, stop));
    DECK_LET(forecast, tuning->forecastAdding(target, parent));
    return makeWeighedPlan(cluster, forecast.changes,
                           {.kind = OperationKind::Limits,
                            .title = Tr::tr("Add %1").arg(target),
                            .notes = QStringList{forecast.summary} + forecast.notes},
                           stop);
}

qsizetype countJobsInError(const Cluster& cluster, const Stop& stop)
{
    qsizetype count = 0;
    for (const Job& job : cluster.scheduler->jobs(stop).value_or(QList<Job>()))
        count += job.state == JobState::Error ? job.taskCount() : 0;
    return count;
}

QString jobsInErrorText(qsizetype count)
{
    return Tr::tr("%Ln job(s) in error will not start until cleared.", nullptr, static_cast<int>(count));
}

} // namespace deck
