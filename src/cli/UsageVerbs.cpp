#include "base/FilterIndex.h"
#include "base/HostList.h"
#include "cli/Choice.h"
#include "cli/Context.h"
#include "cli/JobsJson.h"
#include "cli/Json.h"
#include "cli/PeriodOptions.h"
#include "cli/Verbs.h"
#include "procedures/Settings.h"
#include "procedures/usage/Accounts.h"
#include "procedures/usage/Efficiency.h"
#include "procedures/usage/Gpus.h"

namespace deck::cli {
namespace {

struct UsageOptions {
    QString cluster;
    QString filter;
    QStringList hosts;
    QString by = "user";
    bool running = false;
    PeriodOptions period;
};

QJsonObject rowJson(const usage::AccountRow& row)
{
    const AccountEntry& entry = row.entry;
    QJsonObject reasons;
    for (const auto& [reason, count] : row.waitingReasons.asKeyValueRange())
        reasons[reason] = count;
    return {{"account", entry.account},
            {"user", entry.user},
            {"queue", entry.queue},
            {"depth", entry.depth},
            {"shares", entry.shares},
            {"share_percent", orNull(entry.sharePercent)},
            {"use_percent", orNull(entry.usePercent)},
            {"fair_share", orNull(entry.fairShare)},
            {"limits", toJson(entry.limits)},
            {"running", row.running},
            {"waiting", row.waiting},
            {"cores", row.cores},
            {"gpus", row.gpus},
            {"waiting_reasons", reasons}};
}

QJsonObject rowJson(const usage::GpuRow& row)
{
    return {{"node", row.node},
            {"index", row.isIndexKnown ? row.index : QJsonValue()},
            {"type", row.type},
            {"state", usage::gpuUseKeys[row.use]},
            {"job", row.holder ? row.holder->id.text : QJsonValue()},
            {"user", row.holder ? row.holder->user : QJsonValue()}};
}

QJsonObject rowJson(const usage::Efficiency& sum)
{
    QJsonObject object{{"name", sum.name},
                       {"jobs", sum.jobs},
                       {"measured_jobs", sum.measuredJobs},
                       {"core_hours", sum.coreHours},
                       {"gpu_hours", orNull(sum.gpuHours)},
                       {"cpu_percent", orNull(sum.cores.percent())},
                       {"memory_percent", orNull(sum.memory.percent())},
                       {"gpu_percent", orNull(sum.gpus.percent())},
                       {"time_percent", orNull(sum.time.percent())},
                       {"unused_core_hours", orNull(sum.cores.unused())},
                       {"unused_gib_hours", orNull(sum.memory.unused())}};
    if (sum.job) {
        object["job"] = toJson(sum.job->job);
        object["cpu_seconds"] = sum.job->cpuTime ? static_cast<double>(sum.job->cpuTime->count()) / 1000 : QJsonValue();
        object["peak_memory_mib"] = sum.job->peakMemory ? sum.job->peakMemory->count : QJsonValue();
        object["reply"] = usage::replyOn(*sum.job);
    }
    return object;
}

/// With the columns and the search of the console's list.
template <typename Row>
Result<> printRows(Context& context, const char* key, const usage::Noted<Row>& noted, QList<Field<Row>> fields,
                   const QString& filter)
{
    DECK_LET(terms, parseFilter(filter, keysOf(fields), UnfinishedWords::Refuse));
    const QList<Row> rows = filtered(noted.rows, fields, terms);
    fields.removeIf([&](const Field<Row>& field) {
        const auto isBlank = [&](const Row& row) { return field.text(row).isEmpty(); };
        return field.isOptional || (!rows.isEmpty() && std::ranges::all_of(rows, isBlank));
    });
    QJsonArray found;
    QList<QStringList> table(1);
    for (const Field<Row>& field : std::as_const(fields))
        table.first() << field.title.toUpper();
    for (const Row& row : rows) {
        found << rowJson(row);
        table.emplace_back();
        for (const Field<Row>& field : std::as_const(fields))
            table.last() << field.text(row);
    }
    context.reply[key] = found;
    context.reply["notes"] = toJson(noted.notes);
    context.console.table(table);
    std::ranges::for_each(noted.notes, Console::warn);
    return {};
}

Result<> showAccounts(Context& context, const UsageOptions& options)
{
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(accounts, usage::readAccounts(cluster, context.console.stop));
    return printRows(context, "accounts", accounts, usage::accountFields(), options.filter);
}

Result<> showGpus(Context& context, const UsageOptions& options)
{
    DECK_LET(names, expandHostList(options.hosts.join(',')));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(gpus, usage::readGpus(cluster, names, context.console.stop));
    return printRows(context, "gpus", gpus, usage::gpuFields(), options.filter);
}

Result<> showEfficiency(Context& context, const UsageOptions& options)
{
    if (options.running && options.period.isGiven())
        return fail(ErrorKind::BadInput, Tr::tr("--running takes no period."));
    DECK_LET(by, choice(usage::byKeys, options.by));
    DECK_LET(period, options.period.period(*parseZone({})));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(sums, usage::readEfficiency(cluster, options.running ? std::nullopt : std::optional(period), by,
                                         context.console.stop));
    return printRows(context, "efficiency", sums, usage::efficiencyFields(), options.filter);
}

Result<> showSettings(Context& context, const UsageOptions& options)
{
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(settings, readAllSettings(cluster, context.console.stop));
    QJsonObject found;
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("VALUE")}};
    for (const auto& [name, value] : settings.asKeyValueRange()) {
        if (!name.contains(options.filter, Qt::CaseInsensitive) && !value.contains(options.filter, Qt::CaseInsensitive))
            continue;
        found[name] = value;
        rows.append({name, value});
    }
    context.reply["settings"] = found;
    context.console.table(rows);
    return {};
}

} // namespace

void addUsageVerbs(Syntax& root)
{
    const auto add = [&](const char* name, const QString& help, auto* run) {
        auto added = root.clusterVerb(name, help, run);
        added.first.option("--filter", "TEXT", added.second.filter, Tr::tr("Only what this search finds"));
        return added;
    };
    add("accounts", Tr::tr("List the accounts and users, with their shares, limits and jobs"), showAccounts);
    auto [gpus, gpuOptions] = add("gpus", Tr::tr("List the GPUs, and the job that holds each"), showGpus);
    gpus.optional("HOSTLIST", gpuOptions.hosts, Tr::tr("Only on these nodes"));
    auto [efficiency, options] =
        add("efficiency", Tr::tr("Compare what jobs asked for with what they used"), showEfficiency);
    efficiency.option("--by", "job|user|account", options.by, Tr::tr("user unless given"));
    efficiency.flag("--running", options.running, Tr::tr("Sample the running jobs, in place of those that have ended"));
    options.period.addTo(efficiency, "1d");
    add("settings", Tr::tr("List the scheduler's whole configuration"), showSettings);
}

} // namespace deck::cli
