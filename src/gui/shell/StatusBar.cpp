#include "gui/shell/StatusBar.h"

#include "gui/widgets/Icons.h"

namespace deck::gui {

StatusBar::StatusBar(QStatusBar* bar, const Session& session) : QObject(bar), m_session(session)
{
    m_connection->setObjectName("connection");
    m_connection->setTextFormat(Qt::PlainText);
    m_age->setObjectName("dataAge");
    m_icon->setContentsMargins(6, 0, 0, 0);
    m_totals->setContentsMargins(0, 0, 24, 0);
    bar->addWidget(m_icon);
    bar->addWidget(m_connection);
    bar->addPermanentWidget(m_totals);
    bar->addPermanentWidget(m_age);

    auto* ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, &StatusBar::showConnection);
    connect(&session, &Session::statusChanged, this, &StatusBar::showConnection);
    connect(&session, &Session::snapshotChanged, this, &StatusBar::showTotals);
    ticker->start(1s);
}

void StatusBar::showConnection()
{
    const std::optional<ClusterProfile>& profile = m_session.profile();
    if (m_session.isSnapshot()) {
        m_icon->setPixmap(icon("info").pixmap(14));
        return m_connection->setText(profile ? tr("%1, read-only").arg(profile->title()) : QString());
    }
    const QDateTime seen = m_session.snapshot().time;
    const Seconds age(std::max<qint64>(seen.secsTo(QDateTime::currentDateTimeUtc()), 0));
    m_age->setText(seen.isValid() ? tr("Data age: %1").arg(formatDuration(age)) : QString());
    m_icon->setVisible(profile.has_value());
    if (!profile)
        return m_connection->clear();

    QString name = profile->title();
    if (profile->access != Access::Simulated)
        name += " (" + profile->address() + ')';
    if (profile->readOnly)
        name = tr("%1, read-only").arg(name);
    const auto display = [&](const char* iconName, const QString& text) {
        m_icon->setPixmap(icon(iconName).pixmap(14));
        m_connection->setText(text);
    };
    if (!m_session.error() && m_session.feed()->hasAnswered())
        display("done", tr("Connected to %1").arg(name));
    else if (!m_session.error())
        display("waiting", tr("Connecting to %1…").arg(name));
    else if (const std::optional<Seconds> wait = m_session.feed()->timeToNextPoll())
        display("error", tr("Cannot read %1. Next try in %2").arg(name, formatDuration(*wait)));
    else
        display("error", tr("Cannot read %1").arg(name));
}

void StatusBar::showTotals()
{
    const Sample totals = m_session.feed() ? m_session.feed()->totals() : Sample();
    m_totals->setVisible(totals.time.isValid());
    QStringList parts{tr("Cores: %L1 / %L2").arg(totals.coresInUse).arg(totals.cores)};
    if (totals.gpus > 0)
        parts << tr("GPUs: %L1 / %L2").arg(totals.gpusInUse).arg(totals.gpus);
    if (totals.memory.count > 0)
        parts << tr("Memory: %1")
                     .arg(formatPercent(100.0 * static_cast<double>(totals.memoryInUse.count) /
                                        static_cast<double>(totals.memory.count)));
    parts << tr("Running: %L1").arg(totals.running) << tr("Waiting: %L1").arg(totals.waiting);
    m_totals->setText(parts.join("    "));
}

} // namespace deck::gui
