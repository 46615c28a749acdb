#include "cli/Forecasts.h"

#include "cli/Json.h"

namespace deck::cli {

void reportForecast(Context& context, const Forecast& forecast, bool edited)
{
    constexpr qsizetype mostRows = 50;
    constexpr qsizetype widestSubject = 60;
    context.reply["forecast"] = toJson(forecast);
    QList<QStringList> rows{{Tr::tr("SUBJECT"), Tr::tr("NOW"), edited ? Tr::tr("AFTER") : QString()}};
    for (const Effect& effect : forecast.effects.mid(0, mostRows)) {
        const QString subject =
            effect.subject.size() > widestSubject ? effect.subject.first(widestSubject) + u'…' : effect.subject;
        rows.append({subject, effect.now, edited ? effect.after : QString()});
    }
    if (forecast.effects.size() > mostRows)
        rows.append({Tr::tr("and %L1 more").arg(forecast.effects.size() - mostRows), {}, {}});
    if (rows.size() > 1)
        context.console.table(rows + QList<QStringList>{QStringList(3)});
}

QStringList linesOf(const Forecast& forecast)
{
    QStringList lines{forecast.summary};
    for (const QString& warning : forecast.warnings)
        lines << Tr::tr("WARNING: %1").arg(warning);
    return lines + forecast.notes;
}

Result<> carryOutEdits(Context& context, const Cluster& cluster, const TuningRequest& request, Consent consent)
{
    DECK_LET(tuning, readTuning(cluster, request.area, context.console.stop));
    DECK_LET(forecast, forecastFor(cluster, *tuning, request));
    DECK_LET(plan, planTuning(cluster, *tuning, request, context.console.stop));
    reportForecast(context, forecast, true);
    return context.carryOut(cluster, plan, consent);
}

} // namespace deck::cli
