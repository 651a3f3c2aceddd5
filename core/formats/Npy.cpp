#include "core/formats/Npy.h"

#include "core/base/Files.h"

#include <xtensor/xnpy.hpp>

#include <sstream>

namespace breakeven {
namespace {

/// Calls `visitor` with a value of the type that NumPy writes as `code`; false for any other.
template <class Visitor>
bool visitType(const std::string& code, const Visitor& visitor)
{
    const auto attempt = [&](auto zero) {
        const bool matches = code == xt::detail::build_typestring<decltype(zero)>();
        if (matches)
            visitor(zero);
        return matches;
    };
    return attempt(0.0F) || attempt(0.0) || attempt(std::int32_t{}) || attempt(std::int64_t{})
        || attempt(std::uint8_t{});
}

std::string codeOf(const OperandInfo& operand)
{
    static const std::map<QString, std::string> codes{
        {"float32", "<f4"}, {"float64", "<f8"}, {"int32", "<i4"}, {"uint8", "|u1"}};
    return codes.at(operand.element);
}

QString shapeText(const std::vector<std::size_t>& shape)
{
    QStringList extents;
    for (const std::size_t extent : shape)
        extents << QString::number(extent);
    return '(' + extents.join(", ") + ')';
}

} // namespace

void npyToRaw(const QString& npyPath, const OperandInfo& operand, const QString& rawPath)
{
    constexpr qint64 mostHeaderBytes = 1 << 20;
    std::istringstream stream(readFile(npyPath, 8 * operand.bytes + mostHeaderBytes).toStdString());
    std::optional<xt::detail::npy_file> file;
    try {
        file.emplace(xt::detail::load_npy_file(stream));
    } catch (const std::exception&) {
        throw InputError(Text::tr("%1 is not a NumPy .npy file of numbers").arg(npyPath));
    }
    if (file->m_shape != operand.shape) {
        throw InputError(Text::tr("%1 has the shape %2, and %3 needs %4")
                             .arg(npyPath, shapeText(file->m_shape), operand.name, shapeText(operand.shape)));
    }
    if (!stream)
        throw InputError(Text::tr("%1 is cut short").arg(npyPath));

    QByteArray raw(operand.bytes, Qt::Uninitialized);
    const bool known = visitType(file->m_typestring, [&](auto from) {
        const auto array = file->cast<decltype(from)>();
        visitType(codeOf(operand), [&](auto to) {
            // xtensor iterates in C order, whatever the order in memory.
            std::transform(array.begin(), array.end(), reinterpret_cast<decltype(to)*>(raw.data()),
                           [](auto value) { return static_cast<decltype(to)>(value); });
        });
    });
    if (!known) {
        throw InputError(Text::tr("%1 holds the type %2; save it as little-endian %3")
                             .arg(npyPath, QString::fromStdString(file->m_typestring), operand.element));
    }
    writeFile(rawPath, raw);
}

void rawToNpy(const QString& rawPath, const OperandInfo& operand, const QString& npyPath)
{
    std::ostringstream header;
    xt::detail::write_header(header, codeOf(operand), false, operand.shape);
    writeFile(npyPath, QByteArray::fromStdString(header.str()) + readFile(rawPath, operand.bytes));
}

} // namespace breakeven
