#pragma once

#include "changes/Plan.h"
#include "procedures/errors/FaultReview.h"

#include <QJsonArray>
#include <QJsonObject>

/// What --json prints. Scripts rely on these keys: add to them, but rename and remove none.
namespace deck::cli {

QJsonValue toJson(const QDateTime& time);
QJsonObject toJson(const Node& node);
QJsonObject toJson(const QueueInstance& instance);
QJsonObject toJson(const Job& job);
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
