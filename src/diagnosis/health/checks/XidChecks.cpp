#include "base/Tr.h"
#include "diagnosis/health/Check.h"

namespace deck::health {
namespace {

/// NVIDIA's immediate action for an Xid, on Ampere and later.
enum class XidAction { None, RestartApplication, Reset, ResetLink, Reboot, Repair };

enum XidGroup { XidGpu = 1, XidCode };

XidAction actionFor(const Event& xid)
{
    const int code = xid.match.capturedView(XidCode).toInt();
    const auto isAny = [code](std::initializer_list<int> codes) { return std::ranges::count(codes, code) > 0; };
    const auto isWithin = [code](int first, int last) { return code >= first && code <= last; };
    // 154 names the action itself. 79 has a check of its own, and 45 only follows another.
    if (code == 154 && !xid.message.contains(" to 0x0 "))
        return xid.message.contains(" to 0x2 ") ? XidAction::Reboot : XidAction::Reset;
    if (isAny({46, 48, 62, 64, 95, 109, 110, 119, 120, 136, 140, 143, 155, 156, 158}))
        return XidAction::Reset;
    if (code == 74 || isWithin(144, 150))
        return xid.message.contains("Nonfatal") ? XidAction::None : XidAction::ResetLink;
    if (code == 151)
        return XidAction::Reboot;
    if (isAny({54, 78, 142}))
        return XidAction::Repair;
    if (isAny({8, 11, 13, 25, 31, 32, 60, 80, 88, 89, 94, 139}) || isWithin(39, 41) || isWithin(68, 72) ||
        isWithin(75, 77) || isWithin(82, 86) || isWithin(96, 105) || isWithin(126, 135))
        return XidAction::RestartApplication;
    return XidAction::None;
}

bool hasNvidiaGpus(const Look& look)
{
    return look.reading("nvidia").status && (look.node().gpus > 0 || look.reading("nvidia").succeeded());
}

QList<Event> xidsFor(Look& look, XidAction action)
{
    static const QRegularExpression xid(R"(NVRM: Xid \((?:PCI:)?([^)]+)\): (\d+),)");
    QList<Event> events = hasNvidiaGpus(look) ? look.events(xid) : QList<Event>();
    events.removeIf([action](const Event& event) { return actionFor(event) != action; });
    return events;
}

/// A reset leaves no line, but the driver of a recent GPU tells whether one is still due.
void reportResets(Look& look, XidAction action)
{
    const QList<Event> events = xidsFor(look, action);
    if (events.isEmpty())
        return;
    const QList<Row>& advised = look.rows("nvidia-recovery");
    const bool isOver =
        !advised.isEmpty() && std::ranges::all_of(advised, [](const Row& gpu) { return gpu[1] == u"None"; });
    look.reportLast(isOver ? Severity::Warning : Severity::Error, events);
}

/// Only a reboot or a repair ends these, so their age does not matter.
void reportLasting(Look& look, XidAction action)
{
    if (const QList<Event> events = xidsFor(look, action); !events.isEmpty())
        look.report(Severity::Error, events.last().text());
}

void checkApplicationXids(Look& look)
{
    if (const QList<Event> events = xidsFor(look, XidAction::RestartApplication);
        !events.isEmpty() && events.last().isRecent())
        look.reportLast(Severity::Info, events);
}

/// One buggy program fails again and again too, so it takes several programs, and other GPUs that stay clear.
void checkRepeatedXids(Look& look)
{
    static const QRegularExpression program("name=([^,<]+),");
    QSet<QString> gpus;
    QSet<QString> programs;
    QList<Event> faults = xidsFor(look, XidAction::RestartApplication);
    faults.removeIf([](const Event& event) {
        const QStringView code = event.match.capturedView(XidCode);
        return !event.isRecent() || (code != u"13" && code != u"31");
    });
    for (const Event& fault : std::as_const(faults)) {
        gpus << fault.match.captured(XidGpu);
        programs << program.match(fault.message).captured(1);
    }
    programs.remove(QString());
    if (gpus.size() == 1 && programs.size() >= 3 && look.rows("nvidia").size() > 1)
        look.reportLast(Severity::Warning, faults);
}

void checkNvSwitch(Look& look)
{
    static const QRegularExpression fatal(R"(SXid \(.*\): \d+, Fatal)");
    if (hasNvidiaGpus(look))
        look.reportLast(Severity::Error, look.events(fatal));
}

} // namespace

QList<Check> xidChecks()
{
    using enum Blame;
    const QString reset = Tr::tr("Drain the node, then reset its GPUs with “nvidia-smi -r” or reboot it. Skip this if "
                                 "it has been done since the error.");
    return {
        {"xid-reset", Hardware, Tr::tr("A GPU has logged an error that needs a reset"), reset,
         [](Look& look) { reportResets(look, XidAction::Reset); }},
        {"xid-nvlink", Hardware, Tr::tr("A GPU has logged an NVLink error"), reset,
         [](Look& look) { reportResets(look, XidAction::ResetLink); }},
        {"xid-reboot", Hardware, Tr::tr("A GPU has logged an error that needs a reboot"),
         Tr::tr("Drain the node and reboot it."), [](Look& look) { reportLasting(look, XidAction::Reboot); }},
        {"xid-repair", Hardware, Tr::tr("A GPU has logged an error that needs a repair or an update"),
         Tr::tr("Drain the node, and look that Xid up in NVIDIA's catalogue."),
         [](Look& look) { reportLasting(look, XidAction::Repair); }},
        {"xid-application", Application, Tr::tr("A program has crashed on a GPU"),
         Tr::tr("The job's owner can run it again, or debug it. The node needs nothing."), checkApplicationXids},
        {"xid-repeats", Hardware, Tr::tr("Different programs crash on one GPU, and on no other"),
         Tr::tr("Drain the node, and test that GPU with “dcgmi diag”."), checkRepeatedXids},
        {"nvswitch", Hardware, Tr::tr("An NVSwitch has logged a fatal error"), reset, checkNvSwitch},
    };
}

} // namespace deck::health
