#pragma once

#include <QRandomGenerator>
#include <QStringList>

namespace deck::test {

/// One check of an Alces Flight autoscaler that spares two idle nodes.
inline constexpr auto idleNodesLog =
    "Mar  7 04:25:02 [autoscaler:aws-scale-out] Autoscaling group t3.small (demo-ComputeGroup-7QX2) has demand for 0 "
    "nodes\n"
    "Mar  7 04:25:02 [autoscaler] Performing scale-in check\n"
    "Mar  7 04:25:02 [autoscaler:scale-in] Found empty nodes: flight-031 flight-144\n"
    "Mar  7 04:25:02 [autoscaler:scale-in] Disabling queues on flight-031 (in group: demo-ComputeGroup-7QX2)\n"
    "Mar  7 04:25:02 [autoscaler:scale-in] Disabling queues on flight-144 (in group: demo-ComputeGroup-7QX2)\n"
    "Mar  7 04:25:02 [autoscaler:scale-in] Enabling queues on flight-031 (not exhausted)\n"
    "Mar  7 04:25:02 [autoscaler:scale-in] Enabling queues on flight-144 (not exhausted)\n";

/// Moab defers a job, and blames one that has not started.
inline constexpr auto extensionLine =
    "Feb  3 09:12:41 sched1 moab[5120]: extending reservation for job 70412, NodeStateDelayNC=2, OSDelayCount=0\n";
inline constexpr auto deferralLine =
    "Feb  3 09:12:41 sched1 moab[5120]: reserved job 70412 cannot run. deferring - 2 nodes unavailable to start "
    "reserved job after 64 seconds (job 70413 has exceeded wallclock limit on node oak07 - check job)\n";

/// Seeded, and full of what shells take for syntax.
inline QStringList awkwardWords()
{
    const QString alphabet = "ab '\"\\$`!*?~#&|;<>(){}[]\n\t-=%^@,é計’“";
    QRandomGenerator random(2);
    QStringList words{""};
    for (int count = 0; count < 500; ++count) {
        QString& word = words.emplace_back();
        for (int length = random.bounded(12); length > 0; --length)
            word += alphabet[random.bounded(alphabet.size())];
    }
    return words;
}

} // namespace deck::test
