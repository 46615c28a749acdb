#pragma once

#include "diagnosis/health/Look.h"

namespace deck::health {

enum class Area { Gpu, Network, Hardware, Storage, System, Site };
/// Whose fault it is. `Software` is the node's own.
enum class Blame { Hardware, Software, Server, Application, Unknown };

inline const EnumKeys<Area> areaKeys{{Area::Gpu, "gpu"},           {Area::Network, "network"},
                                     {Area::Hardware, "hardware"}, {Area::Storage, "storage"},
                                     {Area::System, "system"},     {Area::Site, "site"}};
inline const EnumKeys<Blame> blameKeys{{Blame::Hardware, "hardware"},
                                       {Blame::Software, "software"},
                                       {Blame::Server, "server"},
                                       {Blame::Application, "application"},
                                       {Blame::Unknown, "unknown"}};

/// When what a node offers is worse than what similar nodes do.
enum class Odd {
    Never,
    IfDifferent,
    IfLower,     ///< The values start with a number.
    IfMuchLower, ///< By more than similar nodes differ in their memory.
    IfMissing,   ///< It lacks a subject.
};

struct Check {
    QString key; ///< Its rule is "health." and this. It never changes once released.
    Blame blame = Blame::Hardware;
    QString description; ///< What is wrong, as a sentence without its full stop.
    QString remedy;
    void (*judge)(Look&) = nullptr;
    Odd odd = Odd::Never;
    bool judgesAloneToo = false; ///< Such a check also finds faults without similar nodes.
    Area area = Area::System;

    RuleId rule() const;
    bool needsPeers() const { return odd != Odd::Never && !judgesAloneToo; }
};

/// In the order of the matrix.
QList<Check> allChecks();
Check checkOf(const SiteCheck& own);
QString label(Area area);
/// A sentence, or empty if it is unknown.
QString describe(Blame blame);

// The parts of allChecks(), each in a file of its own.
QList<Check> gpuChecks();
QList<Check> xidChecks();
QList<Check> networkChecks();
QList<Check> hardwareChecks();
QList<Check> storageChecks();
QList<Check> systemChecks();

// Only these two are run on a node that could not be read.
inline constexpr auto unreachableKey = "unreachable";
inline constexpr auto hungLoginKey = "login-hangs";

inline constexpr auto straysKey = "stray-process";
inline constexpr auto siteCheckRule = "health.site-check";

} // namespace deck::health
