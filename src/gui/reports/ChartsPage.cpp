#include "gui/reports/ChartsPage.h"

#include "gui/widgets/Icons.h"
#include "reports/Steps.h"

#include <QGridLayout>

namespace deck::gui {
namespace {

struct Series {
    Period period;
    QList<Period> points;
    QList<Averages> values;
};

/// The polls since the cluster was connected, after what the history has of the time before.
Series recentSeries(const reports::Source& source, const QList<Sample>& samples)
{
    Series series{source.request.period};
    const QDateTime first = samples.isEmpty() ? series.period.until : samples.first().time;
    for (qint64 start = series.period.from.toSecsSinceEpoch() / 300 * 300 + 300;
         start + 300 <= first.toSecsSinceEpoch(); start += 300)
        series.points.append({QDateTime::fromSecsSinceEpoch(start), QDateTime::fromSecsSinceEpoch(start + 300)});
    series.values = source.history.observations.averages(source.cluster.id, series.points)
                        .value_or(QList<Averages>(series.points.size()));
    if (std::ranges::all_of(series.values, [](const Averages& mean) { return mean.observed == 0ms; }))
        series = {{std::clamp(first, series.period.from, series.period.until.addSecs(-60)), series.period.until}};
    for (const Sample& sample : samples) {
        if (sample.time < series.period.from)
            continue;
        series.points += QList<Period>(sample.followsGap ? 2 : 1, {sample.time, sample.time});
        series.values.resize(series.points.size());
        series.values.last() = Averages::of(sample);
    }
    return series;
}

/// Close to the colours of the states' icons.
int colorOfState(NodeState state)
{
    static const QMap<NodeState, int> colors{
        {NodeState::Busy, 0},  {NodeState::Offline, 1}, {NodeState::Idle, 2},     {NodeState::Maintenance, 3},
        {NodeState::Mixed, 4}, {NodeState::Down, 5},    {NodeState::Draining, 6}, {NodeState::PoweredDown, 7}};
    return colors.value(state, qToUnderlying(state) + 3);
}

QList<Plot> plotsOf(reports::Source source, const QList<Sample>& samples)
{
    Series series{source.request.period, source.plotSteps()};
    if (series.period.length() <= 2h)
        series = recentSeries(source, samples);
    else
        series.values = source.history.observations.averages(source.cluster.id, series.points)
                            .value_or(QList<Averages>(series.points.size()));
    source.request.period = series.period;
    QList<NodeState> states;
    QStringList names;
    for (const NodeState state : nodeStateKeys.values()) {
        if (std::ranges::any_of(series.values, [state](const Averages& mean) { return mean.nodes[state] > 0; })) {
            states << state;
            names << label(state);
        }
    }
    Plot byState = source.plot(Tr::tr("Nodes by state"), names, series.points, [&](qsizetype curve, qsizetype point) {
        return reports::ifSeen(series.values[point], series.values[point].nodes[states[curve]]);
    });
    for (qsizetype curve = 0; curve < states.size(); ++curve)
        byState.curves[curve].color = colorOfState(states[curve]);
    QList<Plot> plots{source.coresPlot(series.points, series.values), byState,
                      source.jobsPlot(series.points, series.values), source.memoryPlot(series.points, series.values)};
    if (std::ranges::any_of(series.values, [](const Averages& mean) { return mean.gpus > 0; }))
        plots << source.gpusPlot(series.points, series.values);
    return plots;
}

} // namespace

ChartsPage::ChartsPage(Session& session) : Section(session, tr("Charts"), icon("charts"))
{
    // In the order of the plots: cores, nodes, jobs, memory and GPUs.
    const QList<QHBoxLayout*> rows{new QHBoxLayout, new QHBoxLayout, new QHBoxLayout};
    for (const int row : {0, 2, 1, 1, 0}) {
        m_charts << new charts::TimeChart;
        rows[row]->addWidget(m_charts.last(), 1);
    }
    m_charts.first()->setObjectName("cores");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    for (QHBoxLayout* row : rows)
        column->addLayout(row, 1);
    connect(&session, &Session::snapshotChanged, this, &ChartsPage::plot);
}

void ChartsPage::showLast(Seconds length)
{
    m_length = length;
    plot();
}

void ChartsPage::showEvent(QShowEvent*)
{
    plot();
}

void ChartsPage::plot()
{
    if (!isVisible() || !session().feed())
        return m_reading.abandon();
    m_reading.start(
        [history = session().history(), profile = *session().profile(), samples = session().feed()->samples(),
         length = m_length](const Stop&) {
            const QDateTime now = QDateTime::currentDateTimeUtc().addSecs(2);
            return plotsOf({*history, profile, {.period = {now.addSecs(-length.count()), now}, .zone = *parseZone({})}},
                           samples);
        },
        [this](const QList<Plot>& plots) {
            m_charts.last()->setVisible(plots.size() == m_charts.size());
            for (qsizetype index = 0; index < plots.size(); ++index) {
                QStringList latest;
                for (const Curve& curve : plots[index].curves) {
                    if (!curve.points.isEmpty() && curve.points.last().value)
                        latest << QString("%1: %L2").arg(curve.name).arg(*curve.points.last().value, 0, 'f', 0);
                }
                m_charts[index]->display(plots[index]);
                m_charts[index]->setAccessibleName(plots[index].title);
                m_charts[index]->setAccessibleDescription(latest.join(", "));
            }
        });
}

} // namespace deck::gui
