#pragma once

#include "base/EnumKeys.h"
#include "model/Remedy.h"
#include <QMap>

namespace deck {

/// The worst comes first.
enum class Severity { Error, Warning, Info };

inline const EnumKeys<Severity> severityKeys{
    {Severity::Error, "error"}, {Severity::Warning, "warning"}, {Severity::Info, "info"}};

/// What deals with a finding.
enum class Tool {
    None,
    Bisect,
    Thresholds,
    Errors,
    Scaling,
    Sizing,
    Deferral,
    Strays,
    Priority,
    Why,
    Online,
    Offline,
    Recover,
    Resume,
    Undo
};

inline const EnumKeys<Tool> toolKeys{
    {Tool::None, ""},         {Tool::Bisect, "bisect"},     {Tool::Thresholds, "thresholds"},
    {Tool::Errors, "errors"}, {Tool::Scaling, "scaling"},   {Tool::Deferral, "deferral"},
    {Tool::Strays, "strays"}, {Tool::Priority, "priority"}, {Tool::Why, "why"},
    {Tool::Online, "online"}, {Tool::Offline, "offline"},   {Tool::Recover, "recover"},
    {Tool::Undo, "undo"},     {Tool::Sizing, "sizing"},     {Tool::Resume, "resume"}};

struct NextStep {
    Tool tool = Tool::None;
    QStringList targets; ///< The nodes, jobs, queue or operation to open it with.
};

/// Never translated, and never changed once released.
struct RuleId {
    QString text;

    bool operator==(const RuleId&) const = default;
};

/// The numbers that a finding rests on. A key is in snake case, ends in its unit if it has one, and never changes once
/// released.
using Figures = QMap<QString, double>;

/// One cause, with all its symptoms.
struct Finding {
    RuleId rule;
    Severity severity = Severity::Info;
    QString summary;
    QStringList subjects; ///< Node names and job ids.
    QStringList evidence;
    QString advice;
    NextStep next;
    int coresAffected = 0;
    int jobsAffected = 0;
    Figures figures;
    bool isMuted = false;
    /// In an answer about one job: what it means for the job's owner, and what they can do, with no internal names.
    /// Empty if the summary and the advice already say that.
    QString forOwner;
    QList<Remedy> remedies; ///< Only those that can work in the present state, the best first.
    QStringList gaps;       ///< What could not be read of the facts that it rests on.

    /// With the one that its next step amounts to, if that is a single change.
    QList<Remedy> allRemedies() const;
    /// The summary, marked if it is of a fault or a warning.
    QString headline() const;
    QString reply() const { return forOwner.isEmpty() ? (summary + ' ' + advice).trimmed() : forOwner; }
    /// The same from one diagnosis to the next, for as long as the rule finds the same subjects.
    QString id() const;
};

} // namespace deck
