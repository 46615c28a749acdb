#include "base/Clock.h"
#include "base/Utc.h"

#include <condition_variable>
#include <mutex>

namespace deck {

Clock Clock::stoppedAt(const QDateTime& time)
{
    Clock clock;
    clock.m_stoppedAt = Milliseconds(time.toMSecsSinceEpoch());
    return clock;
}

QDateTime Clock::now() const
{
    return m_stoppedAt ? QDateTime::fromMSecsSinceEpoch(m_stoppedAt->count(), utcZone)
                       : QDateTime::currentDateTimeUtc();
}

Milliseconds Clock::elapsed() const
{
    static const auto start = std::chrono::steady_clock::now();
    return std::chrono::duration_cast<Milliseconds>((std::chrono::steady_clock::now() - start) * m_speed);
}

Result<> Clock::sleep(Milliseconds duration, const Stop& stop) const
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, std::chrono::microseconds(duration) / m_speed,
                                           [] { return false; });
    if (stop.stop_requested())
        return cancelled();
    return {};
}

} // namespace deck
