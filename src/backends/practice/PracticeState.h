#pragma once

#include "base/Result.h"
#include "model/ProbeJob.h"
#include "model/ScalingGroup.h"

#include <QDateTime>
#include <QDir>
#include <QMap>

#include <QJsonObject>
#include <functional>

namespace deck::practice {

struct Outage {
    QString reason;
    QDateTime since;
};

struct SubmittedJob {
    QDateTime submitted;
    int sweepTasks = 0;
    QStringList nodes;
    bool cancelled = false;
};

struct CloudState {
    QMap<QString, QString> settings; ///< By target and attribute, with a space between.
    QStringList disabled;
    QStringList failedJobs;
};

struct GroupInstance {
    int number = 0; ///< Of its node, and the last part of its address.
    Seconds age{};  ///< At the autoscaler's latest check. It stands still, so that the case stays there to be solved.
    bool busy = false;
};

struct GroupState {
    GroupSize size;
    QList<GroupInstance> instances;
    int launches = 0;
};

/// All that can change on the practice cluster.
struct State {
    QString badNode;
    QMap<QString, Outage> offline;
    QMap<QString, Outage> down;
    QMap<QString, SubmittedJob> probeJobs;
    CloudState cloud;
    GroupState group;
    QMap<QString, int> nice;            ///< By job.
    QMap<QString, QString> lastActions; ///< By job or task.
    QMap<QString, QString> queueStates;
    QMap<QString, QString> values; ///< See PracticeEdits.h.
    bool hasStray = true;
    int deferrals = 1; ///< Of the deferred job. Zero once it runs.
};

QJsonObject toJson(const State& state);
State stateFrom(const QJsonObject& json);

/// Keeps the state in the data folder, where the console and the command line share it.
class StateFile {
public:
    explicit StateFile(const QDir& dataFolder) : m_path(dataFolder.filePath("practice.json")) {}

    /// Passes the state to `use` under a lock, and saves what it changes. A missing or damaged file starts afresh.
    Result<State> update(const std::function<void(State&)>& use = {}) const;

private:
    QString m_path;
};

} // namespace deck::practice
