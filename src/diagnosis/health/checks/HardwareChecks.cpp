#include "base/Tr.h"
#include "diagnosis/health/Check.h"

namespace deck::health {
namespace {

void checkUncorrectedMemory(Look& look)
{
    for (const Row& controller : look.rows("memory-errors")) {
        if (const int errors = controller.field(u"ue_count").toInt(); errors > 0)
            look.report(Severity::Error,
                        Tr::tr("Memory controller %1 counts %Ln error(s) since the boot.", nullptr, errors)
                            .arg(controller.name()));
    }
}

void checkCorrectedMemory(Look& look)
{
    // NHC allows 9 a day for each module, and a controller has several.
    constexpr int errorsInADay = 50;
    for (const Row& controller : look.rows("memory-errors")) {
        const QString counter = controller.name() + " ce_count";
        const qint64 errors = controller.field(u"ce_count").toLongLong();
        if (look.riseWithin(24h, counter, errors) > errorsInADay)
            look.report(
                Severity::Warning,
                Tr::tr("%1 has risen by %L2 since the last check.").arg(counter).arg(look.rise(counter, errors)));
    }
}

void checkRetiredMemory(Look& look)
{
    if (const qint64 kib = look.value("HardwareCorrupted").toLongLong(); kib > 0)
        look.report(Severity::Warning, QString("HardwareCorrupted: %1 kB").arg(kib));
}

void checkMachineErrors(Look& look)
{
    static const QRegularExpression serious(
        "Machine Check Exception|^[^ ]*\\[Hardware Error\\]: +event severity: (?:recoverable|fatal)");
    static const QRegularExpression corrected(R"(mce: \[Hardware Error\])");
    if (const QList<Event> events = look.events(serious); !events.isEmpty())
        // The firmware repeats at boot what ended the boot before.
        look.reportLast(events.last().isOfBoot ? Severity::Info : Severity::Error, events);
    else
        look.reportLast(Severity::Info, look.events(corrected));
}

void checkPcieErrors(Look& look)
{
    static const QRegularExpression uncorrected("PCIe Bus Error: severity=Uncorr");
    look.reportLast(Severity::Warning, look.events(uncorrected));
}

void checkCpuHeat(Look& look)
{
    // A healthy CPU touches its threshold now and then, and logs a line for each core.
    constexpr Seconds lasting = 10min;
    static const QRegularExpression hot("temperature (?:is )?above threshold");
    static const QRegularExpression total(R"(total events = (\d+))");
    constexpr int manyEvents = 1000;
    QList<Event> events = look.events(hot);
    events.removeIf([](const Event& event) { return !event.isRecent(); });
    if (!events.isEmpty() && (events.first().age - events.last().age > lasting ||
                              total.match(events.last().message).capturedView(1).toLongLong() > manyEvents))
        look.reportLast(Severity::Warning, events);
}

void checkMemorySize(Look& look)
{
    if (const qint64 kib = look.value("MemTotal").toLongLong(); kib > 0)
        look.offer(QString::number(kib / 1024) + " MiB");
}

void checkGovernor(Look& look)
{
    // A job may choose its own.
    if (look.node().coresInUse == 0)
        look.offer(look.value("governor"));
}

} // namespace

QList<Check> hardwareChecks()
{
    using enum Blame;
    const QString module =
        Tr::tr("Drain the node. The log of its management controller names the memory module to replace.");
    return {
        {"memory-uncorrected", Hardware, Tr::tr("The memory has had uncorrected errors"), module,
         checkUncorrectedMemory},
        {"memory-corrected", Hardware, Tr::tr("The memory has many corrected errors"), module, checkCorrectedMemory},
        {"memory-retired", Hardware, Tr::tr("The kernel has retired damaged pages of memory"), module,
         checkRetiredMemory},
        {"memory-size", Hardware, Tr::tr("There is less memory than usual"),
         Tr::tr("Unless the node was built with less memory, look for a memory module that has failed or is disabled."),
         checkMemorySize, Odd::IfMuchLower},
        {"machine-check", Hardware, Tr::tr("The hardware has reported a machine check"),
         Tr::tr("The log of the node's management controller names the part."), checkMachineErrors},
        {"pcie-errors", Hardware, Tr::tr("A PCIe device has had an uncorrected error"),
         Tr::tr("If it happens again, have that card reseated or replaced."), checkPcieErrors},
        {"cpu-hot", Hardware, Tr::tr("A CPU runs slowly because it is too hot"),
         Tr::tr("Check the node's fans, heat sinks and coolant."), checkCpuHeat},
        {"cpu-count", Hardware, Tr::tr("There are fewer CPUs than usual"),
         Tr::tr("Compare the BIOS settings for threads and cores with the settings of similar nodes."),
         [](Look& look) { look.offer(look.value("cpus")); }, Odd::IfLower},
        {"cpu-governor", Software, Tr::tr("The CPU governor differs from that of similar nodes"),
         Tr::tr("Set the governor that the similar nodes have, with cpupower or tuned."), checkGovernor,
         Odd::IfDifferent},
        {"bios-version", Software, Tr::tr("The BIOS version differs from that of similar nodes"),
         Tr::tr("Install the version that the similar nodes have."), [](Look& look) { look.offer(look.value("bios")); },
         Odd::IfDifferent},
    };
}

} // namespace deck::health
