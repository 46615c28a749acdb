#include "backends/aws/AwsText.h"
#include "base/HostList.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace deck::aws {
namespace {

QDateTime timeOf(const QJsonValue& value)
{
    return QDateTime::fromString(value.toString(), Qt::ISODateWithMs).toUTC();
}

QString tagOf(const QJsonValue& object, const QString& key)
{
    const QJsonArray tags = object["Tags"].toArray();
    for (const QJsonValue tag : tags) {
        if (tag["Key"] == key)
            return tag["Value"].toString();
    }
    return {};
}

/// One text from each item of an array.
QStringList column(const QJsonValue& array, const char* key)
{
    QStringList texts;
    const QJsonArray items = array.toArray();
    for (const QJsonValue item : items)
        texts << item[QLatin1String(key)].toString();
    return texts;
}

MemberState stateOf(const QString& lifecycle)
{
    if (lifecycle == "InService")
        return MemberState::Running;
    if (lifecycle.startsWith("Pending"))
        return MemberState::Starting;
    if (lifecycle == "Terminated")
        return MemberState::Off;
    return lifecycle.startsWith("Terminating") ? MemberState::Stopping : MemberState::Other;
}

ScalingGroup groupOf(const QJsonValue& item)
{
    ScalingGroup group{.name = item["AutoScalingGroupName"].toString(),
                       .provider = "AWS Auto Scaling",
                       .size = {item["MinSize"].toInt(), item["DesiredCapacity"].toInt(), item["MaxSize"].toInt()},
                       .suspendedProcesses = column(item["SuspendedProcesses"], "ProcessName"),
                       .zones = item["AvailabilityZones"].toVariant().toStringList(),
                       .isWeighted = item["DesiredCapacityType"].toString("units") != "units"};
    if (const QString label = tagOf(item, "AutoScalingGroupLabel"); !label.isEmpty())
        group.queues << label;
    const QJsonArray instances = item["Instances"].toArray();
    for (const QJsonValue instance : instances) {
        const QString lifecycle = instance["LifecycleState"].toString();
        group.isWeighted |= instance["WeightedCapacity"].toString("1") != "1";
        group.members << Member{.id = instance["InstanceId"].toString(),
                                .state = stateOf(lifecycle),
                                .providerState = lifecycle,
                                .type = instance["InstanceType"].toString(),
                                .zone = instance["AvailabilityZone"].toString(),
                                .isProtected = instance["ProtectedFromScaleIn"].toBool()};
    }
    return group;
}

void addDetails(Member& member, const QJsonValue& instance)
{
    member.launched = timeOf(instance["LaunchTime"]);
    member.nameTag = tagOf(instance, "Name");
    member.hostNames = {instance["PrivateDnsName"].toString()};
    member.addresses = {instance["PrivateIpAddress"].toString(), instance["PublicIpAddress"].toString()};
    const QJsonArray interfaces = instance["NetworkInterfaces"].toArray();
    for (const QJsonValue card : interfaces)
        member.addresses += column(card["PrivateIpAddresses"], "PrivateIpAddress");
    for (QStringList* list : {&member.hostNames, &member.addresses}) {
        list->removeAll(QString());
        list->removeDuplicates();
    }
}

// NOLINTNEXTLINE(misc-no-recursion): Qt's parser limits the depth.
QJsonValue pruned(const QJsonValue& value)
{
    static const QStringList keysInUse{"Activities",
                                       "AdjustmentType",
                                       "AutoScalingGroupName",
                                       "AutoScalingGroups",
                                       "AvailabilityZone",
                                       "AvailabilityZones",
                                       "Cooldown",
                                       "Description",
                                       "DesiredCapacity",
                                       "DesiredCapacityType",
                                       "Enabled",
                                       "EstimatedInstanceWarmup",
                                       "InstanceId",
                                       "InstanceType",
                                       "Instances",
                                       "Key",
                                       "LaunchTime",
                                       "LifecycleState",
                                       "MaxSize",
                                       "MinSize",
                                       "NetworkInterfaces",
                                       "PolicyName",
                                       "PrivateDnsName",
                                       "PrivateIpAddress",
                                       "PrivateIpAddresses",
                                       "ProcessName",
                                       "ProtectedFromScaleIn",
                                       "PublicIpAddress",
                                       "Reservations",
                                       "ScalingAdjustment",
                                       "ScalingPolicies",
                                       "StartTime",
                                       "StatusCode",
                                       "StatusMessage",
                                       "StepAdjustments",
                                       "SuspendedProcesses",
                                       "Tags",
                                       "Value",
                                       "WeightedCapacity"};
    if (value.isArray()) {
        QJsonArray items;
        const QJsonArray all = value.toArray();
        for (const QJsonValue item : all) {
            if (item["Key"].isUndefined() || item["Key"] == "Name" || item["Key"] == "AutoScalingGroupLabel")
                items << pruned(item);
        }
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject object;
    for (const QString& key : intersection(value.toObject().keys(), keysInUse))
        object[key] = pruned(value[key]);
    return object;
}

} // namespace

QString onlyValuesInUse(const QString& reply)
{
    static const QRegularExpression resourceName(R"(arn:aws[^\s"]*)");
    const QJsonDocument document = QJsonDocument::fromJson(reply.toUtf8());
    if (!document.isObject())
        return {};
    return QString(QJsonDocument(pruned(document.object()).toObject()).toJson()).replace(resourceName, "arn:hidden");
}

QList<ScalingGroup> parseGroups(const QJsonObject& reply)
{
    QList<ScalingGroup> groups;
    const QJsonArray items = reply["AutoScalingGroups"].toArray();
    for (const QJsonValue item : items)
        groups << groupOf(item);
    return groups;
}

void addInstanceDetails(QList<ScalingGroup>& groups, const QJsonObject& reply)
{
    QHash<QString, QJsonValue> byId;
    const QJsonArray reservations = reply["Reservations"].toArray();
    for (const QJsonValue reservation : reservations) {
        const QJsonArray instances = reservation["Instances"].toArray();
        for (const QJsonValue instance : instances)
            byId[instance["InstanceId"].toString()] = instance;
    }
    for (ScalingGroup& group : groups) {
        for (Member& member : group.members) {
            if (byId.contains(member.id))
                addDetails(member, byId[member.id]);
        }
    }
}

std::optional<GrowthRate> parseGrowthRate(const QJsonObject& reply)
{
    std::optional<GrowthRate> fastest;
    const QJsonArray policies = reply["ScalingPolicies"].toArray();
    for (const QJsonValue policy : policies) {
        GrowthRate rate{.policy = policy["PolicyName"].toString(),
                        .step = policy["ScalingAdjustment"].toInt(),
                        .cooldown = Seconds(policy["Cooldown"].toInt(policy["EstimatedInstanceWarmup"].toInt()))};
        const QJsonArray steps = policy["StepAdjustments"].toArray();
        for (const QJsonValue step : steps)
            rate.step = std::max(rate.step, step["ScalingAdjustment"].toInt());
        if (!policy["Enabled"].toBool(true) || (rate.step <= 0 && policy.toObject().contains("AdjustmentType")))
            continue;
        if (policy["AdjustmentType"] != "ChangeInCapacity" || rate.cooldown <= 0s)
            return std::nullopt;
        if (!fastest || rate.step * fastest->cooldown > fastest->step * rate.cooldown)
            fastest = rate;
    }
    return fastest;
}

QList<LaunchFailure> parseLaunchFailures(const QJsonObject& reply)
{
    QList<LaunchFailure> failures;
    const QJsonArray activities = reply["Activities"].toArray();
    for (const QJsonValue activity : activities) {
        if (!activity["Description"].toString().startsWith("Launching"))
            continue;
        const QString status = activity["StatusCode"].toString();
        if (status == "Successful")
            break;
        if (status == "Failed" || status == "Cancelled")
            failures.append({timeOf(activity["StartTime"]), {}, activity["StatusMessage"].toString()});
    }
    return failures;
}

Error explain(const Command& command, const CommandOutput& output)
{
    Error error = plainFailure(command, output);
    // A listing that fails on a later page has printed the earlier ones, which may hold any words.
    const CommandOutput complaint{.err = output.err};
    if (complaint.mentions({"(Throttling", "(RequestLimitExceeded)", "(ResourceContention)"})) {
        error.kind = ErrorKind::Throttled;
        error.advice = Tr::tr("AWS is limiting the requests of this account. Try again in a minute.");
    } else if (complaint.mentions({"ExpiredToken", "RequestExpired", "has expired", "InvalidClientTokenId",
                                   "AuthFailure", "SignatureDoesNotMatch", "Unable to locate credentials",
                                   "SSO session", "SSO Token"})) {
        error.kind = ErrorKind::LoginRefused;
        error.advice = Tr::tr("The AWS credentials on the head node are missing or have expired. Renew them there, "
                              "for example with “aws sso login”, and try again.");
    } else if (complaint.mentions({"AccessDenied", "UnauthorizedOperation"})) {
        error.advice = Tr::tr("The head node's AWS identity needs the permission that the message names.");
    } else if (complaint.mentions({"Could not connect to the endpoint", "Connect timeout"})) {
        error.kind = ErrorKind::CannotConnect;
        error.advice = Tr::tr("Check the region and the endpoint, and that the head node can reach AWS.");
    } else if (complaint.mentions(
                   {"Read timeout", "Connection was closed", "(ServiceUnavailable)", "(InternalFailure)"})) {
        error.kind = ErrorKind::TimedOut;
    } else if (complaint.mentions({"config profile"})) {
        error.advice = Tr::tr("The AWS profile must exist for this account on the head node.");
    }
    return error;
}

} // namespace deck::aws
