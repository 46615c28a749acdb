#include "gui/jobs/ReservationsPane.h"

#include "base/Text.h"

#include <QVBoxLayout>

namespace deck::gui {

ReservationsPane::ReservationsPane(const Session& session)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_timeline);
    column->addWidget(m_text, 1);
    m_timeline->setAccessibleName(tr("Reservations"));
    m_text->setAccessibleName(tr("Reservations"));
    connect(&session, &Session::snapshotChanged, this, [this, &session] {
        if (!session.snapshot().time.isValid()) {
            m_timeline->display(Timeline());
            return m_text->display(Document().paragraph(tr("The reservations have not been read.")));
        }
        const Clock clock = session.cluster() ? session.cluster()->clock : Clock();
        display(session.snapshot().reservations, clock.now().toLocalTime());
    });
}

void ReservationsPane::display(QList<Reservation> reservations, const QDateTime& now)
{
    std::ranges::sort(reservations, {}, &Reservation::start);
    // A standing reservation would squeeze all others into a corner.
    const QDateTime earliest = now.addDays(-1);
    const QDateTime latest = std::max(now, reservations.value(reservations.size() - 1).start).addDays(7);
    Timeline timeline{.now = now, .nowLabel = tr("Now")};
    QList<QStringList> rows{{tr("Name"), tr("Nodes"), tr("Start"), tr("End"), tr("For"), tr("Flags")}};
    for (const Reservation& reservation : reservations) {
        const bool isMaintenance = reservation.isMaintenance();
        rows.append({reservation.name, reservation.nodes, formatTime(reservation.start), formatTime(reservation.end),
                     (reservation.users + reservation.accounts).join(", "), reservation.flags.join(", ")});
        timeline.rows.append({reservation.name,
                              {{std::max(reservation.start, earliest),
                                reservation.end.isValid() ? std::min(reservation.end, latest) : latest,
                                isMaintenance ? Timeline::Role::Highlight : Timeline::Role::Main,
                                isMaintenance ? tr("Maintenance") : tr("Reserved")}},
                              {},
                              rows.last().first(4).join(", ").left(300)});
    }
    m_timeline->display(timeline);
    m_text->display(reservations.isEmpty() ? Document().paragraph(tr("The cluster has no reservations."))
                                           : Document().table(rows));
}

} // namespace deck::gui
