#pragma once

#include "changes/Plan.h"
#include "diagnosis/autoscale/Explanation.h"
#include "procedures/deferral/StraySearch.h"
#include "procedures/errors/FaultReview.h"
#include "scaling/sizing/Advice.h"

#include <QJsonArray>
#include <QJsonObject>

/// What --json prints. Scripts rely on these keys: add to them, but rename and remove none.
namespace deck::cli {

template <typename Item, typename State>
QString stateKey(const Item& item, const EnumKeys<State>& keys)
{
    return item.state == State::Other ? item.schedulerState : keys[item.state];
}

template <typename T>
QJsonValue orNull(const std::optional<T>& value)
{
    if (!value)
        return QJsonValue::Null;
    if constexpr (std::is_same_v<T, Seconds>)
        return static_cast<qint64>(value->count());
    else if constexpr (requires { value->text; })
        return value->text;
    else
        return *value;
}

QJsonValue toJson(Seconds duration);
QJsonValue toJson(const QDateTime& time);
QJsonObject toJson(const Node& node);
QJsonObject toJson(const QueueInstance& instance);
QJsonObject toJson(const Queue& queue);
QJsonObject toJson(const Reservation& reservation);
QJsonObject toJson(const ClusterProfile& profile);
QJsonObject toJson(const Change& change);
QJsonObject toJson(const Step& step);
QJsonObject toJson(const Plan& plan);
QJsonObject toJson(const OperationRecord& record);
QJsonObject toJson(const StepRecord& record);
QJsonObject toJson(const Effect& effect);
QJsonObject toJson(const Gauge& gauge);
QJsonObject toJson(const Forecast& forecast);
QJsonObject toJson(const errors::FaultGroup& group);
QJsonObject toJson(const Remedy& remedy);
QJsonObject toJson(const TunableField& field);
QJsonObject toJson(const Finding& finding);
QJsonObject toJson(const autoscale::Countdown& countdown);
QJsonObject toJson(const Timeline::Span& span);
QJsonObject toJson(const Timeline::Row& row);
QJsonObject toJson(const JobPriority& job);
QJsonObject toJson(const Process& process);
QJsonObject toJson(const deferral::StrayNode& stray);
QJsonObject toJson(const Member& member);
QJsonObject toJson(const ScalingGroup& group);
QJsonObject toJson(const ScalingSettings& settings);
QJsonObject toJson(const sizing::Candidate& candidate);

template <typename Item>
QJsonArray toJson(const QList<Item>& items)
{
    QJsonArray array;
    for (const Item& item : items) {
        if constexpr (std::is_same_v<Item, QString>)
            array.append(item);
        else
            array.append(toJson(item));
    }
    return array;
}

} // namespace deck::cli
