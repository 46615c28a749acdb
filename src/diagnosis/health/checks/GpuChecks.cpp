#include "base/Text.h"
#include "base/Tr.h"
#include "diagnosis/health/Check.h"

namespace deck::health {
namespace {

enum GpuColumn { Address, Driver, Firmware, Width, MostWidth, UncorrectedErrors, PagesPending };

enum SmiStatus {
    UnknownField = 2,
    NotPermitted = 4,
    NoDevices = 6,
    NoPowerCable = 8,
    DamagedInfoRom = 14,
    GpuLost = 15
};

constexpr auto lostHandle = "Unable to determine the device handle";

/// A node without GPUs may have nvidia-smi from a shared image.
bool shouldHaveNvidia(const Look& look)
{
    const Reading& smi = look.reading("nvidia");
    return smi.status && look.reading("amd").lines.isEmpty() &&
           (look.node().gpus > 0 || smi.succeeded() || smi.hangs() || smi.status == GpuLost);
}

QString ofGpu(const Row& gpu, const QString& text)
{
    return Tr::tr("GPU %1: %2").arg(gpu.name(), text);
}

bool isYes(QStringView value)
{
    return value == u"Yes" || value == u"1";
}

void reportStatuses(Look& look, std::initializer_list<int> statuses, Severity severity)
{
    if (!shouldHaveNvidia(look))
        return;
    look.pass();
    const Reading& smi = look.reading("nvidia");
    if (std::ranges::count(statuses, smi.status) > 0)
        look.report(severity, Tr::tr("nvidia-smi exits with %1, and says: %2")
                                  .arg(smi.status.value_or(0))
                                  .arg(smi.lines.value(smi.lines.size() - 1)));
}

void checkGpuHang(Look& look)
{
    if (!shouldHaveNvidia(look))
        return;
    look.pass();
    if (look.reading("nvidia").hangs())
        look.report(Severity::Error, Tr::tr("nvidia-smi gives no answer within 20 s."));
}

void checkGpuDriver(Look& look)
{
    const Reading& smi = look.reading("nvidia");
    if (!smi.status && look.node().gpus > 0 && look.reading("amd").lines.isEmpty())
        return look.leaveUnknown(
            Tr::tr("The GPUs could not be read: the login finds neither nvidia-smi nor AMD's driver."));
    if (!shouldHaveNvidia(look))
        return;
    const int status = smi.status.value_or(0);
    const bool hasOwnCheck = smi.hangs() || status == NoDevices || status == NoPowerCable || status == DamagedInfoRom ||
                             status == GpuLost || !smi.lines.filter(lostHandle).isEmpty();
    if (status == 0 || hasOwnCheck)
        look.pass();
    else if (status == UnknownField || status == NotPermitted || !look.value("confined").isEmpty())
        look.leaveUnknown(Tr::tr("nvidia-smi says: %1").arg(smi.lines.value(0)));
    else
        reportStatuses(look, {status}, Severity::Error);
}

void checkLostGpu(Look& look)
{
    static const QRegularExpression fallen("fallen off the bus");
    if (!shouldHaveNvidia(look))
        return;
    const Reading& smi = look.reading("nvidia");
    if (const QStringList said = smi.lines.filter(lostHandle); !said.isEmpty())
        look.report(Severity::Error, Tr::tr("nvidia-smi says: %1").arg(said.first()));
    else if (const QList<Event> events = look.events(fallen); !events.isEmpty())
        look.report(Severity::Error, events.last().text());
    else
        reportStatuses(look, {GpuLost}, Severity::Error);
}

void checkGpuCount(Look& look)
{

    const Reading& smi = look.reading("nvidia");
    const qsizetype found = look.rows("nvidia").size() + look.rows("amd").size();
    if ((found == 0 && smi.status != NoDevices) || (found == 0 && look.node().gpus == 0))
        return;
    if (!look.value("confined").isEmpty() && smi.status) {
        look.leaveUnknown(Tr::tr("The login is confined to a job, and sees only that job's GPUs."));
        return;
    }
    // The scheduler may count parts of a GPU: those of MIG, or AMD's partitions.
    const auto isDivided = [](const Row& gpu) { return gpu[1] == u"Enabled"; };
    const bool countsParts = std::ranges::any_of(look.rows("nvidia-mig"), isDivided) ||
                             (found > 0 && !smi.succeeded() && look.node().gpus % found == 0);
    if (found < look.node().gpus && !countsParts)
        look.report(Severity::Error, Tr::tr("The driver shows %1, and the scheduler expects %2.")
                                         .arg(gpuCount(static_cast<int>(found)))
                                         .arg(look.node().gpus));
    else
        look.offer(QString::number(found));
}

void checkGpuMemory(Look& look)
{
    for (const Row& gpu : look.rows("nvidia")) {
        if (const int errors = gpu[UncorrectedErrors].toInt(); errors > 0)
            look.report(Severity::Error,
                        ofGpu(gpu, Tr::tr("%Ln uncorrected error(s) since the driver was loaded.", nullptr, errors)));
    }
}

void checkSram(Look& look)
{
    // NVIDIA's usual threshold for a replacement.
    constexpr int mostErrors = 4;
    for (const Row& gpu : look.rows("nvidia-sram")) {
        if (const int errors = gpu[1].toInt(); errors > mostErrors)
            look.report(Severity::Warning,
                        ofGpu(gpu, Tr::tr("%Ln uncorrected error(s) in its lifetime.", nullptr, errors)));
    }
}

void checkPendingRemap(Look& look)
{
    for (const Row& gpu : look.rows("nvidia-rows")) {
        if (isYes(gpu[1]))
            look.report(Severity::Warning, ofGpu(gpu, "remapped_rows.pending"));
    }
    for (const Row& gpu : look.rows("nvidia")) {
        if (isYes(gpu[PagesPending]))
            look.report(Severity::Warning, ofGpu(gpu, "retired_pages.pending"));
    }
}

void checkFailedRemap(Look& look)
{
    for (const Row& gpu : look.rows("nvidia-rows")) {
        if (isYes(gpu[2]))
            look.report(Severity::Error, ofGpu(gpu, "remapped_rows.failure"));
    }
}

void checkRecoveryAction(Look& look)
{
    for (const char* key : {"nvidia", "nvidia-throttling", "nvidia-sram", "nvidia-rows"}) {
        if (const QStringList lines = look.reading(key).lines.filter("GPU requires reset"); !lines.isEmpty())
            return look.report(Severity::Error, Tr::tr("nvidia-smi says: %1").arg(lines.first()));
    }
    for (const Row& gpu : look.rows("nvidia-recovery")) {
        if (gpu[1].contains(u"Reset") || gpu[1].contains(u"Reboot") || gpu[1].contains(u"Drain"))
            look.report(Severity::Error, ofGpu(gpu, "gpu_recovery_action=" + gpu[1].toString()));
    }
}

void checkThrottling(Look& look, bool isOfHeat)
{
    constexpr quint64 heat = 0x20 | 0x40;
    constexpr quint64 powerBrake = 0x80;
    constexpr quint64 byHardware = 0x8;
    for (const Row& gpu : look.rows("nvidia-throttling")) {
        const quint64 reasons = gpu[1].toULongLong(nullptr, 16);
        const bool isHot = (reasons & heat) != 0;
        if (isOfHeat ? isHot : (reasons & powerBrake) != 0 || ((reasons & byHardware) != 0 && !isHot))
            look.report(Severity::Warning,
                        ofGpu(gpu, "clocks_throttle_reasons.active=0x" + QString::number(reasons, 16)));
    }
}

void checkPcieWidth(Look& look)
{
    // Some machines have narrow slots by design, so a GPU is compared with the one in the same slot of similar nodes.
    for (const Row& gpu : look.rows("nvidia")) {
        if (gpu[Width].toInt() > 0)
            look.offer(QString("%1/%2").arg(gpu[Width], gpu[MostWidth]), gpu.name());
    }
}

void offerVersions(Look& look, GpuColumn column)
{
    QStringList versions;
    for (const Row& gpu : look.rows("nvidia"))
        versions << gpu[column].toString();
    const QString vendor = column == Firmware ? "amd" : "nvidia";
    for (const Row& gpu : look.rows(vendor))
        versions << gpu.field(u"vbios_version").toString();
    versions.removeAll(QString());
    versions.removeDuplicates();
    versions.sort();
    look.offer(versions.join(", "));
}

void checkNvLinks(Look& look)
{
    // A GPU that the login cannot see would look like links that are down.
    if (look.rows("nvidia").size() < look.node().gpus)
        return;
    for (const Row& links : look.rows("nvidia-links"))
        look.offer(links.name());
}

void checkAmdMemory(Look& look)
{
    for (const Row& gpu : look.rows("amd")) {
        if (const int errors = gpu.field(u"umc_err_count").toString().remove("ue:_").toInt(); errors > 0)
            look.report(Severity::Error,
                        ofGpu(gpu, Tr::tr("%Ln uncorrected error(s) since the driver was loaded.", nullptr, errors)));
    }
}

void checkAmdResets(Look& look)
{
    static const QRegularExpression reset(
        R"(amdgpu.*(?:ring .* timeout|GPU reset begin|(?:\}|[1-9]\d* (?:new )?)uncorrectable hardware error))");
    if (!look.reading("amd").lines.isEmpty())
        look.reportLast(Severity::Warning, look.events(reset));
}

} // namespace

QList<Check> gpuChecks()
{
    using enum Blame;
    const QString reset = Tr::tr("Drain the node. Once no job uses the GPU, reset it with “nvidia-smi -r”, or reboot.");
    const QString reboot =
        Tr::tr("Drain the node and reboot it. If the fault returns, have the GPU reseated or replaced.");
    const QString replace = Tr::tr("Drain the node, and have the GPU replaced.");
    return {
        {"gpu-hangs", Hardware, Tr::tr("The GPU driver does not answer"), reboot, checkGpuHang},
        {"gpu-driver", Software, Tr::tr("The GPU driver does not work"),
         Tr::tr("After an update of the driver or the kernel, build the driver's module and reboot."), checkGpuDriver},
        {"gpu-lost", Hardware, Tr::tr("A GPU has fallen off the bus"), reboot, checkLostGpu},
        {"gpu-missing", Hardware, Tr::tr("A GPU is missing"), reboot, checkGpuCount, Odd::IfLower, true},
        {"gpu-power-cable", Hardware, Tr::tr("A GPU's power cable is not attached"),
         Tr::tr("Drain the node, and have the cable checked."),
         [](Look& look) { reportStatuses(look, {NoPowerCable}, Severity::Error); }},
        {"gpu-inforom", Hardware, Tr::tr("A GPU's infoROM is damaged"), replace,
         [](Look& look) { reportStatuses(look, {DamagedInfoRom}, Severity::Warning); }},
        {"gpu-ecc", Hardware, Tr::tr("A GPU has uncorrected memory errors"), reset, checkGpuMemory},
        {"gpu-sram", Hardware, Tr::tr("A GPU has had too many SRAM errors"), replace, checkSram},
        {"gpu-remap-pending", Hardware, Tr::tr("A GPU waits for a reset to retire bad memory"), reset,
         checkPendingRemap},
        {"gpu-remap-failed", Hardware, Tr::tr("A GPU could not remap a bad row of memory"), replace, checkFailedRemap},
        {"gpu-needs-recovery", Hardware, Tr::tr("The GPU driver asks for a reset or a reboot"), reset,
         checkRecoveryAction},
        {"gpu-hot", Hardware, Tr::tr("A GPU runs slowly because it is too hot"),
         Tr::tr("Check the node's fans, heat sinks and coolant."), [](Look& look) { checkThrottling(look, true); }},
        {"gpu-power-brake", Hardware, Tr::tr("A GPU is slowed down by its power supply"),
         Tr::tr("Check the node's power supplies and their feeds."), [](Look& look) { checkThrottling(look, false); }},
        {"gpu-pcie-width", Hardware, Tr::tr("A GPU has fewer PCIe lanes than usual"),
         Tr::tr("Drain the node, and have the GPU or its riser reseated."), checkPcieWidth, Odd::IfLower},
        {"nvlink-down", Hardware, Tr::tr("Fewer NVLinks are active than usual"), reset, checkNvLinks, Odd::IfLower},
        {"gpu-driver-version", Software, Tr::tr("The GPU driver's version differs from that of similar nodes"),
         Tr::tr("Install the version that the similar nodes have."), [](Look& look) { offerVersions(look, Driver); },
         Odd::IfDifferent},
        {"gpu-firmware", Software, Tr::tr("The GPU firmware differs from that of similar nodes"),
         Tr::tr("Install the version that the similar nodes have."), [](Look& look) { offerVersions(look, Firmware); },
         Odd::IfDifferent},
        {"amd-gpu-ecc", Hardware, Tr::tr("An AMD GPU has uncorrected memory errors"), reboot, checkAmdMemory},
        {"amd-gpu-reset", Unknown, Tr::tr("An AMD GPU has hung, or has been reset"),
         Tr::tr("If it happens with different applications, drain the node and test the GPU."), checkAmdResets},
    };
}

} // namespace deck::health
