#include "gui/start/ClusterCard.h"

#include "base/Text.h"
#include "charts/ChartWidget.h"
#include "gui/diagnose/RemedyBar.h"
#include "gui/shell/FlatStyle.h"
#include "gui/start/Tile.h"
#include "gui/widgets/Icons.h"
#include "procedures/diagnose/Diagnosing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace deck::gui {
namespace {

constexpr Seconds diagnosisLifetime = 10min;
/// Nodes that come and go must not cause one diagnosis after the other.
constexpr Seconds diagnosisRest = 2min;
constexpr qsizetype mostFindingsOnCard = 5;
constexpr qsizetype mostLinesOnCard = 5;

enum TilePlace { NodesTile, CoresTile, GpusTile, MemoryTile, JobsTile };

Seconds ageOf(const QDateTime& time)
{
    return time.isValid() ? Seconds(std::abs(time.secsTo(QDateTime::currentDateTimeUtc()))) : Seconds::max();
}

std::pair<const char*, QString> verdictOf(const Diagnosis& diagnosis)
{
    const auto faults = std::ranges::count(diagnosis.findings, Severity::Error, &Finding::severity);
    const auto warnings = std::ranges::count(diagnosis.findings, Severity::Warning, &Finding::severity);
    if (faults + warnings > 0)
        return {faults > 0 ? "error" : "warning", Tr::tr("Faults: %1. Warnings: %2.").arg(faults).arg(warnings)};
    if (diagnosis.isComplete)
        return {"done", Tr::tr("All is well.")};
    return {"info", Tr::tr("No fault was found, but not everything could be checked.")};
}

QString linesOf(const QStringList& lines, const QString& otherwise)
{
    QStringList shown = firstOf(lines, mostLinesOnCard);
    for (QString& line : shown)
        line = oneLine(line.left(160));
    return lines.isEmpty() ? otherwise : shown.join('\n');
}

double nodesInService(const Averages& mean)
{
    double sum = 0;
    for (const auto& [state, number] : mean.nodes.asKeyValueRange())
        sum += isOutage(state) ? 0 : number;
    return sum;
}

} // namespace

ClusterCard::ClusterCard(Session& session, ClusterProfile profile, QDateTime lastLook)
    : m_session(session), m_profile(std::move(profile)), m_lastLook(std::move(lastLook)), m_icon(new QLabel),
      m_status(plainLabel()), m_connect(new QPushButton(tr("Connect"))), m_all(new QPushButton(tr("All Findings"))),
      m_body(new QWidget), m_findings(new QVBoxLayout), m_changesTitle(headingLabel({})), m_changes(plainLabel()),
      m_maintenance(plainLabel())
{
    auto* tiles = new QHBoxLayout;
    for (const QString& title :
         {tr("Nodes in service"), tr("Cores in use"), tr("GPUs in use"), tr("Memory in use"), tr("Jobs waiting")}) {
        constexpr std::array colors{2, 0, 3, 4, 1};
        m_tiles << new Tile(title, charts::seriesColor(colors.at(m_tiles.size())));
        tiles->addWidget(m_tiles.last(), 1);
    }
    auto* body = new QVBoxLayout(m_body);
    body->setContentsMargins(0, 0, 0, 0);
    body->setSpacing(12);
    body->addLayout(tiles);
    body->addLayout(makeLists());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 14);
    column->setSpacing(10);
    column->addLayout(makeHeader());
    column->addWidget(m_body);

    connect(&session, &Session::overviewChanged, this, &ClusterCard::follow);
    connect(&session, &Session::refreshAsked, this,
            [this] { m_isAskedFor |= isVisible() && m_session.feed() == feed(); });
}

QLayout* ClusterCard::makeHeader()
{
    connect(m_connect, &QPushButton::clicked, this, [this] { m_session.open(m_profile); });
    connect(m_all, &QPushButton::clicked, this, [this] { goTo(SectionId::Diagnostics); });
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(m_icon);
    row->addWidget(headingLabel(m_profile.title(), 1.4));
    row->addWidget(m_status, 1);
    row->addWidget(m_connect);
    row->addWidget(m_all);
    return row;
}

QLayout* ClusterCard::makeLists()
{
    auto* left = new QVBoxLayout;
    left->setSpacing(6);
    left->addWidget(headingLabel(tr("Needs attention")));
    left->addLayout(m_findings);
    left->addStretch();
    auto* right = new QVBoxLayout;
    right->setSpacing(6);
    right->addWidget(m_changesTitle);
    right->addWidget(m_changes);
    right->addSpacing(6);
    right->addWidget(headingLabel(tr("Coming maintenance")));
    right->addWidget(m_maintenance);
    right->addStretch();
    auto* row = new QHBoxLayout;
    row->setSpacing(24);
    row->addLayout(left, 3);
    row->addLayout(right, 2);
    return row;
}

void ClusterCard::setLastLook(const QDateTime& time)
{
    m_lastLook = time;
    loadDigest();
}

void ClusterCard::showEvent(QShowEvent*)
{
    m_hasDigest = false;
    follow();
}

void ClusterCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(lineColor(palette()));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

void ClusterCard::goTo(SectionId section)
{
    if (m_session.feed() != feed() || !feed())
        m_session.show(m_profile);
    Q_EMIT pivotWanted(section, {});
}

void ClusterCard::follow()
{
    if (!isVisible())
        return;
    if (feed() && (std::exchange(m_timesKept, feed()->timesKept()) != feed()->timesKept() ||
                   (!m_hasDigest && !m_loading.isRunning())))
        loadDigest();
    diagnoseIfDue();
    showStatus();
    showFigures();
}

void ClusterCard::loadDigest()
{
    if (!feed())
        return;
    m_loading.start([history = m_session.history(), id = m_profile.id, snapshot = feed()->snapshot(),
                     since = m_lastLook](const Stop&) { return digestOf(*history, id, snapshot->nodes, since); },
                    [this](const Result<Digest>& digest) {
                        const bool isFirst = !std::exchange(m_hasDigest, true);
                        if (!digest)
                            return m_changes->setText(digest.error().text());
                        // Its buttons must stay under the pointer for as long as they can.
                        if (std::exchange(m_digest, *digest).diagnosis.time != digest->diagnosis.time || isFirst)
                            showFindings();
                        m_changesTitle->setText(tr("Since %1").arg(formatTime(m_lastLook).chopped(3)));
                        m_changes->setText(linesOf(digest->changes, tr("Nothing has changed.")));
                        follow();
                    });
}

void ClusterCard::diagnoseIfDue()
{
    const Feed* source = feed();
    if (!source || !source->cluster() || !source->hasAnswered() || !m_hasDigest || m_diagnosing.isRunning() ||
        m_session.isSnapshot())
        return;
    if (source->error() && source->error()->kind != ErrorKind::SchedulerDown)
        return;
    const int outages = source->error() ? -1 : source->totals().nodesOutOfService;
    const bool isStale = ageOf(m_digest.diagnosis.time) > diagnosisLifetime || m_outages != outages;
    if (!std::exchange(m_isAskedFor, false) && (!isStale || ageOf(m_lastTry) < diagnosisRest))
        return;
    m_outages = outages;
    m_lastTry = QDateTime::currentDateTimeUtc();
    m_diagnosing.start([cluster = *source->cluster()](const Stop& stop) { return diagnose(cluster, stop); },
                       [this](const Result<Diagnosis>& diagnosis) {
                           m_failure = diagnosis ? QString() : diagnosis.error().message;
                           loadDigest();
                       });
}

void ClusterCard::showStatus()
{
    const Diagnosis& diagnosis = m_digest.diagnosis;
    auto [mark, text] = verdictOf(diagnosis);
    text += ' ' + tr("Diagnosed %1.").arg(formatTime(diagnosis.time).chopped(diagnosis.time.isValid() ? 3 : 0));
    if (!feed())
        std::tie(mark, text) = std::pair("inactive", tr("Not connected"));
    else if (feed()->error())
        std::tie(mark, text) = std::pair("error", oneLine(feed()->error()->message.left(300)));
    else if (!feed()->hasAnswered())
        std::tie(mark, text) = std::pair("waiting", tr("Connecting…"));
    else if (!m_failure.isEmpty())
        std::tie(mark, text) = std::pair("warning", tr("The diagnosis failed. %1").arg(oneLine(m_failure.left(300))));
    else if (!diagnosis.time.isValid() || (m_diagnosing.isRunning() && ageOf(diagnosis.time) > diagnosisLifetime))
        std::tie(mark, text) =
            std::pair("waiting", m_diagnosing.isRunning() ? tr("Diagnosing…") : tr("Not diagnosed yet."));
    m_icon->setPixmap(icon(mark).pixmap(22));
    m_status->setText(text);
    m_connect->setVisible(!feed());
    m_all->setVisible(feed());
    m_body->setVisible(feed());
}

void ClusterCard::showFigures()
{
    if (!feed())
        return;
    const Sample& totals = feed()->totals();
    const Averages now = Averages::of(totals);
    const auto trendOf = [&](const std::function<double(const Averages&)>& value,
                             Milliseconds Averages::*observed = &Averages::observed) {
        QList<std::optional<double>> trend;
        for (const Averages& mean : m_digest.trend + QList{now})
            trend << (mean.*observed > 0ms ? std::optional(value(mean)) : std::nullopt);
        return trend;
    };
    const auto percent = [](double part, double whole) {
        return whole > 0 ? formatPercent(100 * part / whole) : QString("–");
    };
    const auto outOf = [](const auto& part, const auto& whole) { return tr("%1 of %2").arg(part, whole); };
    const QList<std::optional<double>> waiting = trendOf(&Averages::waiting);
    const int nodes = std::reduce(totals.nodes.begin(), totals.nodes.end());

    m_tiles[NodesTile]->display(formatCount(nodes - totals.nodesOutOfService),
                                tr("%L1 out of service").arg(totals.nodesOutOfService), trendOf(nodesInService), nodes);
    m_tiles[CoresTile]->display(percent(now.coresInUse, now.cores),
                                outOf(formatCount(now.coresInUse), formatCount(now.cores)),
                                trendOf(&Averages::coresInUse), now.cores);
    m_tiles[GpusTile]->display(percent(now.gpusInUse, now.gpus),
                               outOf(formatCount(now.gpusInUse), formatCount(now.gpus)),
                               trendOf(&Averages::gpusInUse, &Averages::gpusObserved), now.gpus);
    m_tiles[MemoryTile]->display(percent(now.memoryInUse, now.memory),
                                 outOf(formatSize(totals.memoryInUse), formatSize(totals.memory)),
                                 trendOf(&Averages::memoryInUse, &Averages::gpusObserved), now.memory);
    m_tiles[JobsTile]->display(formatCount(now.waiting), tr("%L1 running").arg(totals.running), waiting,
                               std::ranges::max(waiting).value_or(1));
    for (Tile* tile : std::as_const(m_tiles))
        tile->setVisible(totals.time.isValid() && (tile != m_tiles[GpusTile] || totals.gpus > 0));

    const bool isKnown = feed()->hasAnswered() && !feed()->error();
    m_maintenance->setText(linesOf(comingMaintenance(feed()->snapshot()->reservations, QDateTime::currentDateTimeUtc()),
                                   isKnown ? tr("None is booked.") : tr("Not known")));
}

void ClusterCard::showFindings()
{
    // One of its buttons may be what is being clicked.
    while (QLayoutItem* item = m_findings->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    const QList<Finding>& findings = m_digest.diagnosis.findings;
    const std::optional<Cluster> cluster = feed() ? feed()->cluster() : std::nullopt;
    for (const Finding& finding : findings.mid(0, mostFindingsOnCard)) {
        auto* row = new QWidget;
        auto* mark = new QLabel;
        mark->setPixmap(icon(finding.severity).pixmap(16));
        auto* remedies = new RemedyBar(m_session);
        auto* grid = new QGridLayout(row);
        grid->setContentsMargins(0, 0, 0, 2);
        grid->setVerticalSpacing(2);
        grid->addWidget(mark, 0, 0, Qt::AlignTop);
        grid->addWidget(plainLabel(oneLine(finding.summary.left(400))), 0, 1);
        grid->addWidget(remedies, 1, 1);
        grid->setColumnStretch(1, 1);
        if (cluster && !cluster->profile.readOnly && !m_session.isSnapshot())
            remedies->offer(*cluster, {finding}, {}, {});
        if (finding.allRemedies().isEmpty() && !finding.advice.isEmpty())
            grid->addWidget(plainLabel(oneLine(finding.advice.left(300)), QPalette::PlaceholderText), 2, 1);
        connect(remedies, &RemedyBar::applied, this, &ClusterCard::loadDigest);
        m_findings->addWidget(row);
    }
    if (findings.size() > mostFindingsOnCard)
        m_findings->addWidget(plainLabel(tr("All Findings shows %1 more.").arg(findings.size() - mostFindingsOnCard),
                                         QPalette::PlaceholderText));
    else if (findings.isEmpty() && m_digest.diagnosis.time.isValid())
        m_findings->addWidget(plainLabel(m_digest.diagnosis.allClear()));
}

} // namespace deck::gui
