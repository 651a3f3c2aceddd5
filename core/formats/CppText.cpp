#include "core/formats/CppText.h"

#include <QRegularExpression>

namespace breakeven {

QString cppIdentifier(QString name)
{
    static const QRegularExpression other("[^A-Za-z0-9]+");
    // Keywords, and macros of the C library and of compilers, that a parameter might well be called.
    static const QStringList reserved =
        QString("alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char class co_await "
                "co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype "
                "default delete do double dynamic_cast else enum errno explicit export extern false float for friend "
                "goto if inline int linux long mutable namespace new noexcept not not_eq nullptr operator or or_eq "
                "private protected public register reinterpret_cast requires return short signed sizeof static "
                "static_assert static_cast std struct switch template this thread_local throw true try typedef typeid "
                "typename typeof union unix unset unsigned using virtual void volatile wchar_t while xor xor_eq Config "
                "EOF INFINITY NAN NULL")
            .split(' ');
    name.replace(other, "_");
    if (name.isEmpty() || !name[0].isLetter())
        name.prepend(name.startsWith('_') ? "p" : "p_");
    return reserved.contains(name) ? name + '_' : name;
}

QString cppLiteral(const QString& text)
{
    QString escaped;
    for (const char byte : text.toUtf8()) {
        const bool isPlain = byte >= ' ' && byte < 127 && !QByteArrayView("\"\\?@").contains(byte);
        escaped += isPlain ? QString(QLatin1Char(byte)) : QString::asprintf("\\%03o", static_cast<unsigned char>(byte));
    }
    return '"' + escaped + '"';
}

} // namespace breakeven
