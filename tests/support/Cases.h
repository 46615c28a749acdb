#pragma once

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

} // namespace deck::test
