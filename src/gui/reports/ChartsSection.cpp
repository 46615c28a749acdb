#include "gui/reports/ChartsSection.h"

#include "gui/reports/ChartsPage.h"
#include "gui/reports/ReportPage.h"
#include "gui/reports/SchedulesPage.h"
#include "reports/Catalogue.h"

namespace deck::gui {

ChartsSection::ChartsSection(Session& session) : PagedSection(session, SectionId::Charts)
{
    setObjectName("chartsSection");
    auto* chartsPage = new ChartsPage(session);
    const QMap<Seconds, QString> periods{{10min, tr("Last 10 minutes")},
                                         {1h, tr("Last hour")},
                                         {24h, tr("Last day")},
                                         {7 * 24h, tr("Last week")},
                                         {365 * 24h, tr("Last year")}};
    for (const Seconds length : periods.keys())
        addEntry(chartsPage, tr("Charts"), periods[length], [=] { chartsPage->showLast(length); });
    auto* reportPage = new ReportPage(session);
    for (const ReportKind kind : reportKindKeys.values()) {
        if (kind != ReportKind::Incident)
            addEntry(reportPage, tr("Reports"), reports::label(kind), [=] { reportPage->choose(kind); });
    }
    addEntry(new SchedulesPage(session), {}, tr("Schedules"));
}

} // namespace deck::gui
