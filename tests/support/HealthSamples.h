#pragma once

#include <QList>
#include <QString>

namespace deck::test {

/// What the health script prints on a healthy node with GPUs and InfiniBand, apart from its last line.
inline constexpr auto healthyNode = R"(+basics MemTotal=527000000
+basics MemAvailable=500000000
+basics HardwareCorrupted=0
+basics boot=first
+basics uptime=500000
+basics files=9000	0	1000000
+basics cpus=128
+basics cpu=Lab 9000
+basics kernel=5.14.0-427
+basics system=Lab Linux 9.4
+basics hpc_pack=6.3.8328
+basics bios=2.1
+basics governor=performance
+basics raid=yes
+basics listening= 0016 1AA2
=basics 0
+processes program slurmd Ss
+processes program sssd Ss
+processes blocked 70 15 0 rsync
=processes 0
=kernel 0
+mounts / xfs local rw
+mounts /home nfs4 shared rw
+mounts /work lustre shared rw
=mounts 0
+space:/ 4096 1000000 600000 500000 400000
=space:/ 0
+space:/home 4096 9000000 5000000 0 0
=space:/home 0
+space:/work 4096 9000001 5000000 900000 800000
=space:/work 0
+fstab / rw yes needed
+fstab /home rw yes needed
+fstab /local rw yes optional
=fstab 0
+nvidia 00000000:1B:00.0, 550.90.07, 92.00.36, 16, 16, 0, [N/A]
+nvidia 00000000:43:00.0, 550.90.07, 92.00.36, 16, 16, 0, No
=nvidia 0
+nvidia-throttling 00000000:1B:00.0, 0x0000000000000004
+nvidia-throttling 00000000:43:00.0, 0x0000000000000001
=nvidia-throttling 0
+nvidia-sram 00000000:43:00.0, 1
=nvidia-sram 0
+nvidia-recovery 00000000:43:00.0, [N/A]
=nvidia-recovery 0
+nvidia-rows 00000000:43:00.0, No, No
=nvidia-rows 0
+nvidia-links 24
=nvidia-links 0
+infiniband mlx5_0 fw_ver=20.39.1002
+infiniband mlx5_0/1 state=4:_ACTIVE phys_state=5:_LinkUp rate=200_Gb/sec_(4X_HDR) link_downed=1 symbol_error=3
+infiniband mlx5_1/1 state=1:_DOWN phys_state=3:_Disabled rate=10_Gb/sec_(4X_SDR) link_downed=0 symbol_error=0
=infiniband 0
+ethernet eno1 operstate=up speed=25000 duplex=full mtu=9000 carrier_down_count=1 rx_crc_errors=2 mii_status=up
+ethernet eno2 operstate=down mtu=1500 carrier_down_count=1 rx_crc_errors=0
=ethernet 0
+memory-errors mc0 ce_count=4 ue_count=0
=memory-errors 0
=munge 0
=munge-key 18
=lookup 2
+user 1001
=user 0
=controller 0
+tmp 1777
=tmp 0
+time-source Leap status     : Normal
=time-source 0
+nhc 20260301 11:00:00 [slurm] /usr/libexec/nhc/node-mark-online n1
=nhc 0
+services HpcNodeManager Running
)";

/// Recorded from a healthy NVIDIA H200 without NVLink, at full load. Its power cap slows it down.
inline constexpr auto busyH200 = R"(+nvidia 00000000:00:06.0, 580.178.04, 96.00.A5.00.1A, 16, 16, 0, [N/A]
=nvidia 0
=nvidia-links 0
+nvidia-sram 00000000:00:06.0, 0
=nvidia-sram 0
+nvidia-throttling 00000000:00:06.0, 0x0000000000000004
=nvidia-throttling 0
+nvidia-mig 00000000:00:06.0, Disabled
=nvidia-mig 0
+nvidia-recovery 00000000:00:06.0, None
=nvidia-recovery 0
+nvidia-rows 00000000:00:06.0, No, No
=nvidia-rows 0
)";

/// A line of the kernel's log, and the check that it fails. That is empty for a line that only looks bad.
struct KernelLine {
    const char* check;
    const char* line;
};

inline const QList<KernelLine> kernelLines{
    {"gpu-lost", "NVRM: Xid (PCI:0000:43:00): 79, pid='<unknown>', name=<unknown>, GPU has fallen off the bus."},
    {"gpu-lost", "NVRM: fallen off the bus and is not responding to commands."},
    {"xid-reset", "NVRM: Xid (PCI:0000:43:00): 119, pid=7, name=solver, Timeout after 6s of waiting for RPC"},
    {"xid-reset", "NVRM: Xid (0000:43:00): 48, An uncorrectable double bit error (DBE) has been detected"},
    {"xid-reset",
     "NVRM: Xid (PCI:0000:43:00): 154, GPU recovery action changed from 0x0 (None) to 0x4 (Drain and Reset)"},
    {"xid-reboot",
     "NVRM: Xid (PCI:0000:1b:00): 154, GPU recovery action changed from 0x0 (None) to 0x2 (Node Reboot Required)"},
    {"xid-nvlink", "NVRM: Xid (PCI:0000:43:00): 74, pid=7, NVLink: fatal error detected on link 3"},
    {"xid-repair", "NVRM: Xid (PCI:0000:43:00): 54, Auxiliary power is not connected"},
    {"xid-application", "NVRM: Xid (PCI:0000:43:00): 31, pid=7, name=solver, Ch 00000008, MMU Fault"},
    {"nvswitch", "nvidia-nvswitch1: SXid (PCI:0000:06:00.0): 20034, Fatal, Link 48 LTSSM Fault Up"},
    {"machine-check", "mce: [Hardware Error]: CPU 0: Machine Check Exception: 5 Bank 6: ba00000011000402"},
    {"machine-check", "{3}[Hardware Error]: event severity: recoverable"},
    {"pcie-errors", "nvme 0000:34:00.0: PCIe Bus Error: severity=Uncorrectable (Fatal), type=Data Link Layer"},
    {"cpu-hot", "CPU4: Core temperature above threshold, cpu clock throttled (total events = 5000)"},
    {"disk-errors", "blk_update_request: critical medium error, dev sdf, sector 16777 op 0x0:(READ)"},
    {"disk-errors", "nvme nvme0: Disabling device after reset failure: -19"},
    {"file-system-errors", "EXT4-fs (md0): Remounting filesystem read-only"},
    {"file-system-errors", "XFS (dm-4): Corruption of in-memory data detected.  Shutting down filesystem"},
    {"nfs-server", "nfs: server files1 not responding, still trying"},
    {"lustre-server",
     "Lustre: work-OST0003-osc-ffff88: Connection to work-OST0003 (at 10.0.0.9@o2ib) was lost; in progress"},
    {"out-of-memory", "Out of memory: Killed process 7 (solver) total-vm:1211812kB"},
    {"job-out-of-memory", "Memory cgroup out of memory: Killed process 7 (solver) total-vm:1211812kB"},
    {"hung-task", "INFO: task solver:7 blocked for more than 120 seconds."},
    {"soft-lockup", "watchdog: BUG: soft lockup - CPU#18 stuck for 27s! [solver:7]"},
    {"kernel-bug", "Oops: 0000 [#1] PREEMPT SMP NOPTI"},
    {"adapter-stalls", "NETDEV WATCHDOG: eno1 (tg3): transmit queue 0 timed out"},
    {"", "NVRM: Xid (PCI:0000:43:00): 43, pid=7, name=solver, Ch 00000008"},
    {"", "NVRM: Xid (PCI:0000:43:00): 145, pid=7, name=solver, RLW_RXPIPE Nonfatal XC0 i0 Link 13"},
    {"", "NVRM: Xid (PCI:0000:43:00): 154, GPU recovery action changed from 0x1 (GPU Reset Required) to 0x0 (None)"},
    {"", "nvidia-nvswitch3: SXid (PCI:0000:05:00.0): 12028, Non-fatal, Link 32 egress non-posted PRIV error"},
    {"", "I/O error, dev fd0, sector 0 op 0x0:(READ)"},
    {"", "EXT4-fs error (device loop3): ext4_lookup:1855: inode #2: comm solver: deleted inode referenced"},
    {"", "CPU4: Package temperature above threshold, cpu clock throttled (total events = 1)"},
    {"", "nvme 0000:02:00.0: PCIe Bus Error: severity=Corrected, type=Physical Layer"},
};

} // namespace deck::test
