#include "base/Tr.h"
#include "diagnosis/health/Check.h"

namespace deck::health {
namespace {

bool isPort(const Row& row)
{
    return row[0].contains(u'/');
}

bool isActive(const Row& port)
{
    return port.field(u"state").endsWith(u"ACTIVE");
}

bool isUp(const Row& link)
{
    return link.field(u"operstate") == u"up";
}

void reportRise(Look& look, const Row& device, QStringView counter, qint64 allowedInAnHour = 0)
{
    const qint64 value = device.field(counter).toLongLong();
    if (value == 0)
        return;
    const QString name = device.name() + ' ' + counter.toString();
    const qint64 rise = look.rise(name, value);
    if (rise > 0 && (allowedInAnHour == 0 || look.riseWithin(1h, name, value) > allowedInAnHour))
        look.report(Severity::Warning, Tr::tr("%1 has risen by %L2 since the last check.").arg(name).arg(rise));
}

/// Ports without a cable are normal, so only their number can be compared.
void checkActivePorts(Look& look)
{
    const QList<Row>& rows = look.rows("infiniband");
    const auto isLinked = [](const Row& port) {
        return isActive(port) || port.field(u"phys_state").endsWith(u"LinkUp");
    };
    if (look.reading("infiniband").succeeded())
        look.offer(QString::number(std::ranges::count_if(rows, isLinked)));
}

void checkSubnetManager(Look& look)
{
    for (const Row& port : look.rows("infiniband")) {
        if (port.field(u"state").endsWith(u"INIT"))
            look.report(Severity::Warning, Tr::tr("Port %1 has a link, and stays in the state INIT.").arg(port.name()));
    }
}

void checkPortRates(Look& look)
{
    for (const Row& port : look.rows("infiniband")) {
        if (isActive(port))
            look.offer(port.field(u"rate").toString().replace('_', ' '), port.name());
    }
}

void checkPortFlaps(Look& look)
{
    for (const Row& port : look.rows("infiniband"))
        reportRise(look, port, u"link_downed");
}

void checkPortErrors(Look& look)
{
    // A bit error rate of 1 in 10^12.
    constexpr int symbolErrorsInAnHour = 120;
    for (const Row& port : look.rows("infiniband")) {
        reportRise(look, port, u"local_link_integrity_errors");
        reportRise(look, port, u"excessive_buffer_overrun_errors");
        reportRise(look, port, u"symbol_error", symbolErrorsInAnHour);
    }
}

void checkAdapterFirmware(Look& look)
{
    for (const Row& adapter : look.rows("infiniband")) {
        if (!isPort(adapter))
            look.offer(adapter.field(u"fw_ver").toString(), adapter.name());
    }
}

void checkEthernetLinks(Look& look)
{
    if (const QList<Row>& links = look.rows("ethernet"); !links.isEmpty())
        look.offer(QString::number(std::ranges::count_if(links, isUp)));
}

void offerOfLinks(Look& look, QStringView field, const QString& unit)
{
    for (const Row& link : look.rows("ethernet")) {
        if (isUp(link) && link.field(field).toInt() > 0)
            look.offer(link.field(field).toString() + unit, link.name());
    }
}

void checkDuplex(Look& look)
{
    for (const Row& link : look.rows("ethernet")) {
        if (isUp(link) && link.field(u"duplex") == u"half")
            look.report(Severity::Warning, link.name());
    }
}

void checkEthernetFlaps(Look& look)
{
    for (const Row& link : look.rows("ethernet")) {
        // A link goes down once or twice while the node boots.
        if (link.field(u"carrier_down_count").toInt() > 2)
            reportRise(look, link, u"carrier_down_count");
    }
}

void checkEthernetErrors(Look& look)
{
    constexpr int damagedFramesInAnHour = 10;
    for (const Row& link : look.rows("ethernet"))
        reportRise(look, link, u"rx_crc_errors", damagedFramesInAnHour);
}

void checkBonds(Look& look)
{
    if (look.reading("ethernet").lines.filter("mii_status").isEmpty())
        return;
    for (const Row& link : look.rows("ethernet")) {
        if (link.field(u"mii_status") == u"down")
            look.report(Severity::Warning, link.name());
    }
}

void checkTransmitTimeouts(Look& look)
{
    static const QRegularExpression timeout("NETDEV WATCHDOG.*timed out");
    look.reportLast(Severity::Warning, look.events(timeout));
}

} // namespace

QList<Check> networkChecks()
{
    using enum Blame;
    const QString cable = Tr::tr("Reseat or replace the cable, and look at its port on the switch.");
    return {
        {"ib-port-down", Hardware, Tr::tr("Fewer InfiniBand ports have a link than usual"), cable, checkActivePorts,
         Odd::IfLower},
        {"ib-no-subnet-manager", Server, Tr::tr("No subnet manager has set up an InfiniBand port"),
         Tr::tr("Check that opensm, or the switch's subnet manager, runs."), checkSubnetManager},
        {"ib-rate", Hardware, Tr::tr("An InfiniBand link is slower than usual"), cable, checkPortRates, Odd::IfLower},
        {"ib-link-flaps", Hardware, Tr::tr("An InfiniBand link has gone down since the last check"), cable,
         checkPortFlaps},
        {"ib-errors", Hardware, Tr::tr("An InfiniBand link has errors"), cable, checkPortErrors},
        {"ib-firmware", Software, Tr::tr("The InfiniBand firmware differs from that of similar nodes"),
         Tr::tr("Install the version that the similar nodes have."), checkAdapterFirmware, Odd::IfDifferent},
        {"ethernet-link-down", Hardware, Tr::tr("Fewer Ethernet links are up than usual"), cable, checkEthernetLinks,
         Odd::IfLower},
        {"ethernet-speed", Hardware, Tr::tr("An Ethernet link is slower than usual"), cable,
         [](Look& look) { offerOfLinks(look, u"speed", " Mb/s"); }, Odd::IfLower},
        {"ethernet-mtu", Software, Tr::tr("An Ethernet link has a different MTU than on similar nodes"),
         Tr::tr("Set the same MTU as on similar nodes. Large packets may be lost until then."),
         [](Look& look) { offerOfLinks(look, u"mtu", {}); }, Odd::IfDifferent},
        {"ethernet-half-duplex", Hardware, Tr::tr("An Ethernet link runs at half duplex"), cable, checkDuplex},
        {"ethernet-link-flaps", Hardware, Tr::tr("An Ethernet link has gone down since the last check"), cable,
         checkEthernetFlaps},
        {"ethernet-errors", Hardware, Tr::tr("An Ethernet link receives damaged frames"), cable, checkEthernetErrors},
        {"bond-degraded", Hardware, Tr::tr("A link of an Ethernet bond is down"), cable, checkBonds},
        {"adapter-stalls", Hardware, Tr::tr("A network adapter has stopped sending"),
         Tr::tr("If it happens again, update the adapter's driver and firmware, or replace it."),
         checkTransmitTimeouts},
    };
}

} // namespace deck::health
