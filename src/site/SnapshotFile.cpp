#include "site/SnapshotFile.h"

#include "base/EnumKeys.h"
#include "base/Gzip.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSaveFile>

namespace deck {
namespace {

constexpr int snapshotFormat = 1;
constexpr qsizetype largestSnapshotBytes = largestSnapshot.count << 20;

// The failures that a live Site can give.
const EnumKeys<ErrorKind> failureKeys{{ErrorKind::Failed, "failed"},
                                      {ErrorKind::CannotConnect, "cannot-connect"},
                                      {ErrorKind::LoginRefused, "login-refused"},
                                      {ErrorKind::ConnectionLost, "connection-lost"},
                                      {ErrorKind::TimedOut, "timed-out"}};

/// As lines, so that the file's owner can read them.
QJsonArray linesOf(const QByteArray& text)
{
    return QJsonArray::fromStringList(QString::fromUtf8(text).split('\n'));
}

QByteArray textOfLines(const QJsonArray& lines)
{
    QByteArray text;
    for (const QJsonValue line : lines)
        text += line.toString().toUtf8() + '\n';
    text.chop(1);
    return text;
}

QJsonObject answerToJson(const Answer& answer)
{
    if (!answer)
        return {{"failure", failureKeys[answer.error().kind]},
                {"message", answer.error().message},
                {"advice", answer.error().advice}};
    QJsonObject json{{"exit_status", answer->exitStatus},
                     {"received", answer->received.toString(Qt::ISODateWithMs)},
                     {"out", linesOf(answer->out)}};
    if (!answer->err.isEmpty())
        json["err"] = linesOf(answer->err);
    return json;
}

Answer answerFrom(const QJsonObject& json)
{
    if (json.contains("failure"))
        return fail(failureKeys.find(json["failure"].toString()).value_or(ErrorKind::Failed),
                    json["message"].toString(), json["advice"].toString());
    return CommandOutput{json["exit_status"].toInt(), textOfLines(json["out"].toArray()),
                         textOfLines(json["err"].toArray()),
                         QDateTime::fromString(json["received"].toString(), Qt::ISODateWithMs)};
}

bool isAnswer(const QJsonValue& json)
{
    return json["failure"].isString() || (json["exit_status"].isDouble() && json["out"].isArray());
}

/// Only what decides which queries are asked, and what the findings say.
QJsonObject scalingToJson(const ScalingSettings& scaling)
{
    return {{"aws_region", scaling.awsRegion},
            {"aws_groups", QJsonArray::fromStringList(scaling.awsGroups)},
            {"price", scaling.price ? QJsonValue(*scaling.price) : QJsonValue()},
            {"billing", billingKeys[scaling.billing]}};
}

ScalingSettings scalingFrom(const QJsonObject& json)
{
    return {.awsRegion = json["aws_region"].toString(),
            .awsGroups = json["aws_groups"].toVariant().toStringList(),
            .price = json["price"].isDouble() ? std::optional(json["price"].toDouble()) : std::nullopt,
            .billing = billingKeys.find(json["billing"].toString()).value_or(Billing::PerSecond)};
}

tl::unexpected<Error> tooLarge()
{
    return fail(ErrorKind::BadInput, Tr::tr("it holds more than %1.").arg(formatSize(largestSnapshot)));
}

tl::unexpected<Error> damagedSnapshot()
{
    return fail(ErrorKind::BadInput, Tr::tr("it is damaged or cut short."),
                Tr::tr("Copy the file again, or save a new snapshot."));
}

Result<QByteArray> unpackedContentOf(const QString& path)
{
    QFile file(path);
    if (QFileInfo(path).isDir())
        return fail(ErrorKind::BadInput, Tr::tr("it is a folder."));
    if (!file.open(QFile::ReadOnly))
        return fail(ErrorKind::BadInput, file.errorString());
    if (file.size() > largestSnapshotBytes)
        return tooLarge();
    QByteArray plain;
    const auto keep = [&](QByteArrayView piece) { return plain.append(piece).size() <= largestSnapshotBytes; };
    constexpr qint64 pieceSize = 1 << 20;
    QByteArray piece = file.read(pieceSize);
    const bool isPacked = Gunzip::isPacked(piece);
    Gunzip gunzip;
    for (; !piece.isEmpty(); piece = file.read(pieceSize)) {
        if (!isPacked)
            keep(piece);
        else if (!gunzip.unpack(piece, keep))
            return damagedSnapshot();
        if (plain.size() > largestSnapshotBytes)
            return tooLarge();
    }
    if (isPacked && !gunzip.isComplete())
        return damagedSnapshot();
    return plain;
}

} // namespace

Result<> writeSnapshotFile(const Recording& recording, const QString& path, const QString& program)
{
    QJsonObject answers;
    for (const auto& [key, answer] : recording.answers.asKeyValueRange())
        answers[key] = answerToJson(answer);
    const QByteArray json = QJsonDocument({{"format", snapshotFormat},
                                           {"scheduler", recording.scheduler},
                                           {"version", recording.version},
                                           {"clusterdeck", program},
                                           {"time", recording.time.toString(Qt::ISODateWithMs)},
                                           {"names_kept", recording.keepsNames},
                                           {"sudo", recording.usesSudo},
                                           {"scaling", scalingToJson(recording.scaling)},
                                           {"answers", answers}})
                                .toJson();
    const auto unwritable = [&](const QString& why) {
        return fail(ErrorKind::Failed, Tr::tr("%1 cannot be written: %2").arg(QDir::toNativeSeparators(path), why));
    };
    if (json.size() > largestSnapshotBytes)
        return unwritable(tooLarge().value().message);
    QSaveFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(gzip(json)) < 0 || !file.commit())
        return unwritable(file.errorString());
    return {};
}

Result<Recording> readSnapshotFile(const QString& path)
{
    const Result<QByteArray> json = unpackedContentOf(path);
    Result<Recording> recording = json ? parseSnapshot(*json) : fail(json.error());
    if (!recording)
        recording.error().message =
            Tr::tr("%1 cannot be read: %2").arg(QDir::toNativeSeparators(path), recording.error().message);
    return recording;
}

Result<Recording> parseSnapshot(const QByteArray& json)
{
    QJsonParseError problem;
    const QJsonObject document = QJsonDocument::fromJson(json, &problem).object();
    if (problem.error != QJsonParseError::NoError && json.left(100).contains("\"answers\""))
        return damagedSnapshot();
    if (!document["format"].isDouble() || !document["scheduler"].isString())
        return fail(
            ErrorKind::BadInput, Tr::tr("it is not a ClusterDeck snapshot."),
            Tr::tr("Make a snapshot with “clusterdeck-cli snapshot”, or with File > Save Snapshot in the console."));
    if (document["format"].toDouble() > snapshotFormat)
        return fail(ErrorKind::BadInput, Tr::tr("a newer version of ClusterDeck made it."),
                    Tr::tr("Open it with that version, or a later one."));
    Recording recording{.scheduler = document["scheduler"].toString(),
                        .version = document["version"].toString(),
                        .time = QDateTime::fromString(document["time"].toString(), Qt::ISODateWithMs),
                        .keepsNames = document["names_kept"].toBool(),
                        .usesSudo = document["sudo"].toBool(),
                        .scaling = scalingFrom(document["scaling"].toObject())};
    const QJsonObject answers = document["answers"].toObject();
    if (document["format"] != snapshotFormat || !recording.time.isValid() || answers.isEmpty())
        return damagedSnapshot();
    for (auto answer = answers.begin(); answer != answers.end(); ++answer) {
        if (!isAnswer(*answer))
            return damagedSnapshot();
        recording.answers.insert(answer.key(), answerFrom(answer->toObject()));
    }
    return recording;
}

} // namespace deck
