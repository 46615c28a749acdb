#include "support/Lab.h"

namespace deck::test::lab {
namespace {

void resetMoto()
{
    shell("python3 -c 'import sys, urllib.request as r; r.urlopen(sys.argv[1], b\"\")' " + awsEndpoint() +
          "/moto-api/reset");
    aws("autoscaling create-launch-configuration --launch-configuration-name c --image-id ami-12c6146b --instance-type "
        "t3.small");
}

void createGroup(qsizetype size)
{
    aws("autoscaling create-auto-scaling-group --auto-scaling-group-name g --launch-configuration-name c "
        "--availability-zones eu-west-1a --min-size 0 --max-size 4 --desired-capacity " +
        QString::number(size));
}

} // namespace

QString awsEndpoint()
{
    return read("client/aws-endpoint");
}

QString aws(const QString& arguments)
{
    return shell("aws --region eu-west-1 --output text --endpoint-url " + awsEndpoint() + ' ' + arguments).simplified();
}

QStringList makeGroup(const QStringList& names)
{
    resetMoto();
    createGroup(names.size());
    QStringList ids = groupState().split(' ').mid(3);
    for (qsizetype index = 0; index < names.size(); ++index)
        aws("ec2 create-tags --resources " + ids.value(index) + " --tags Key=Name,Value=" + names[index]);
    return ids;
}

QStringList makeGroupOfExecutionHosts()
{
    resetMoto();
    createGroup(0);
    QStringList ids;
    for (const QString& host : QStringList{"z1", "z2"})
        ids << aws("ec2 run-instances --image-id ami-12c6146b --placement AvailabilityZone=eu-west-1a --query "
                   "'Instances[0].InstanceId' "
                   "--private-ip-address $(getent hosts " +
                   host + " | cut -d ' ' -f 1)");
    aws("autoscaling attach-instances --auto-scaling-group-name g --instance-ids " + ids.join(' '));
    return ids;
}

QString groupState()
{
    return aws("autoscaling describe-auto-scaling-groups --query 'AutoScalingGroups[0].[MinSize, DesiredCapacity, "
               "MaxSize, Instances[].InstanceId]'");
}

} // namespace deck::test::lab
