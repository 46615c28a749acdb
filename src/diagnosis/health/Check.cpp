#include "diagnosis/health/Check.h"

#include "base/Tr.h"

namespace deck::health {

RuleId Check::rule() const
{
    return {area == Area::Site ? siteCheckRule : "health." + key};
}

QList<Check> allChecks()
{
    QList<Check> all;
    for (const auto& [area, checks] : {std::pair{Area::System, systemChecks()},
                                       {Area::Storage, storageChecks()},
                                       {Area::Hardware, hardwareChecks()},
                                       {Area::Network, networkChecks()},
                                       {Area::Gpu, gpuChecks() + xidChecks()}}) {
        for (const Check& check : checks)
            all.emplace_back(check).area = area;
    }
    return all;
}

Check checkOf(const SiteCheck& own)
{
    return {.key = own.key(),
            .blame = Blame::Unknown,
            .description = Tr::tr("The site's check “%1” fails").arg(own.name),
            .remedy = Tr::tr("The check runs: %1").arg(own.commandLine),
            .area = Area::Site};
}

QString label(Area area)
{
    switch (area) {
    case Area::Gpu: return Tr::tr("GPUs");
    case Area::Network: return Tr::tr("Network");
    case Area::Hardware: return Tr::tr("Memory and CPUs");
    case Area::Storage: return Tr::tr("Disks and mounts");
    case Area::System: return Tr::tr("System");
    case Area::Site: break;
    }
    return Tr::tr("The site's checks");
}

QString describe(Blame blame)
{
    switch (blame) {
    case Blame::Hardware: return Tr::tr("This points to the hardware.");
    case Blame::Software: return Tr::tr("This points to the node's software or configuration.");
    case Blame::Server: return Tr::tr("This points to a server, or to the network on the way there.");
    case Blame::Application: return Tr::tr("This points to an application, and not to the node.");
    case Blame::Unknown: break;
    }
    return {};
}

} // namespace deck::health
