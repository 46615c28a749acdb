#include "gui/reports/ChartsSection.h"

#include "gui/widgets/Icons.h"

#include <QGridLayout>

namespace deck::gui {
namespace {

constexpr std::array<Seconds, 3> livePeriods{10min, 1h, 24h};

/// At most one point for each few pixels, and a gap where polls are missing.
Curve liveCurve(const QString& name, const QList<Sample>& samples, const std::function<int(const Sample&)>& read)
{
    constexpr qsizetype mostPoints = 300;
    const qsizetype step = samples.size() / mostPoints + 1;
    Curve curve{name};
    for (qsizetype index = 0; index < samples.size(); ++index) {
        if (samples[index].followsGap)
            curve.points.append({samples[index].time});
        if ((samples.size() - 1 - index) % step == 0)
            curve.points.append({samples[index].time, read(samples[index])});
    }
    return curve;
}

} // namespace

ChartsSection::ChartsSection(Session& session) : Section(session, label(SectionId::Charts), icon(SectionId::Charts))
{
    setObjectName("chartsSection");
    m_cores->setObjectName("cores");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(m_cores, 0, 0, 1, 2);
    grid->addWidget(m_nodes, 1, 0);
    grid->addWidget(m_jobs, 1, 1);
    QList<FilterTree::Entry> entries;
    for (const QString& period : {tr("Last 10 minutes"), tr("Last hour"), tr("Last day")})
        entries.append({tr("Live charts"), period, [] { return icon("charts"); }, -1});
    tree()->setEntries(entries);
    connect(tree(), &QTreeWidget::currentItemChanged, this, &ChartsSection::plot);
    connect(&session, &Session::snapshotChanged, this, &ChartsSection::plot);
}

void ChartsSection::showEvent(QShowEvent*)
{
    plot();
}

void ChartsSection::plot()
{
    if (!isVisible())
        return;
    const QDateTime now = QDateTime::currentDateTime();
    QList<Sample> samples = session().feed() ? session().feed()->samples() : QList<Sample>();
    samples.removeIf([earliest = now.addSecs(-livePeriods[tree()->currentEntry()].count())](const Sample& sample) {
        return sample.time < earliest;
    });
    const QDateTime from = std::min(samples.isEmpty() ? now : samples.first().time, now.addSecs(-60));
    const auto display = [&](charts::TimeChart* chart, const QString& title, const QList<Curve>& curves) {
        QStringList latest;
        for (const Curve& curve : samples.isEmpty() ? QList<Curve>() : curves)
            latest << QString("%1: %L2").arg(curve.name).arg(curve.points.last().value.value_or(0), 0, 'f', 0);
        chart->display(title, curves, from, now.addSecs(2));
        chart->setAccessibleName(title);
        chart->setAccessibleDescription(latest.join(", "));
    };
    display(m_cores, tr("Cores"),
            {liveCurve(tr("In use"), samples, &Sample::coresInUse),
             liveCurve(tr("In service"), samples, &Sample::coresInService),
             liveCurve(tr("Installed"), samples, &Sample::cores)});
    display(m_jobs, tr("Jobs"),
            {liveCurve(tr("Running"), samples, &Sample::running), liveCurve(tr("Waiting"), samples, &Sample::waiting)});
    QList<Curve> states;
    for (const NodeState state : nodeStateKeys.values()) {
        if (std::ranges::any_of(samples, [state](const Sample& sample) { return sample.nodes.contains(state); }))
            states << liveCurve(label(state), samples, [state](const Sample& sample) { return sample.nodes[state]; });
    }
    display(m_nodes, tr("Nodes by state"), states);
}

} // namespace deck::gui
