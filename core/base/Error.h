#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace breakeven {

/// The translation context of every message from core.
class Text
{
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// The job could not be done.
class Error : public std::runtime_error
{
public:
    explicit Error(const QString& message)
        : std::runtime_error(message.toStdString())
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
};

/// What the user gave is wrong.
class InputError : public Error
{
public:
    using Error::Error;
};

/// The user asked for a stop. It unwinds whatever was waiting.
class Cancelled : public Error
{
public:
    Cancelled()
        : Error(Text::tr("Stopped"))
    {
    }
};

} // namespace breakeven
