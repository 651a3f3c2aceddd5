// Runs the built `breakeven`, as a script would.
#pragma once

#include "tests/support/Support.h"

#include <QJsonArray>
#include <QProcess>

namespace breakeven::test {

struct Reply
{
    int status;
    QJsonObject json;
    QString errors;

    QJsonArray trials() const { return json["trials"].toArray(); }
};

/// Its commands run in a folder of its own, with --json. In a line, "a b" is one word, and """ is a quote.
class Program : public Scratch
{
public:
    void start(QProcess& process, const QString& line, const QStringList& variables = {}) const;
    Reply call(const QString& line, const QStringList& variables = {}) const;
    /// Throws, with what it printed, unless it succeeds.
    Reply must(const QString& line, const QStringList& variables = {}) const;
    /// A project's trials as they are now, even while they are being measured. Options may follow its name.
    QJsonArray trialsOf(const QString& project) const;
    /// 0 until a sweep has made the project.
    qsizetype trialsSoFar(const QString& project) const;
};

Reply resultOf(QProcess& process);

/// One field of each object in the list, as text.
QStringList fieldOfEach(const QJsonValue& list, const char* key);

/// "openmp {config}" for each ok trial, whichever machine it ran on; sorted.
QStringList verifiedConfigs(const QJsonArray& trials);

} // namespace breakeven::test
