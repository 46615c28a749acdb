#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <memory>

namespace deck::test {

struct Reply {
    int status = -1;
    QString out;
    QString err;
    QJsonObject json;

    QJsonValue operator[](const char* key) const { return json[QLatin1String(key)]; }
    QStringList strings(const char* key) const { return (*this)[key].toVariant().toStringList(); }
    /// One field of each object in an array.
    QStringList column(const char* key, const char* field) const;
};

/// The real command-line program, with a data folder of its own.
class Cli {
public:
    static QString program();

    /// Adds --json. The test fails unless the exit status is `expected` and standard output is one JSON object.
    Reply json(const QStringList& arguments, int expected = 0) const;
    Reply run(const QStringList& arguments, const QByteArray& input = {}) const;

    std::unique_ptr<QProcess> start(const QStringList& arguments) const;
    static Reply finish(QProcess& process);

    QTemporaryDir folder;
    QString dataFolder = folder.path();
};

} // namespace deck::test
