#include "tests/support/Support.h"

#include "core/base/Child.h"
#include "core/base/Files.h"

namespace breakeven::test {

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return "no error";
}

QString Scratch::write(const QString& name, const QByteArray& contents) const
{
    writeFile(*this / name, contents);
    return *this / name;
}

QByteArray contentsOf(const QString& path)
{
    return readFile(path, std::numeric_limits<qint64>::max());
}

bool isRunning(const QString& processId)
{
    QFile status("/proc/" + processId + "/stat");
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z");
}

QString programPath()
{
    return helperPath("../../bin/breakeven");
}

} // namespace breakeven::test
