// What the dwarfs' checks and references share. They run on the host.
#pragma once

#include <breakeven/Sdk.h>

#include <algorithm>
#include <climits>
#include <cstring>
#include <numeric>
#include <sstream>

namespace dwarfs {

template <class Body>
void onHost(int count, const Body& body)
{
    breakeven::parallelOnHost(count, [&body](std::int64_t i) { body(static_cast<int>(i)); });
}

template <class Real>
constexpr double epsilon = std::numeric_limits<Real>::epsilon();

/// Empty if the two agree; NaN agrees with nothing.
inline std::string mismatch(const std::string& what, double found, double right, double allowed = 0)
{
    if (std::abs(found - right) <= allowed)
        return {};
    std::ostringstream text;
    text.precision(12);
    text << what << " is " << found << " and should be " << right;
    return text.str();
}

/// The product of a matrix and a vector in float64, over the columns that `columnsOf(row)` gives as a pair.
template <class Matrix, class Columns>
std::vector<double> times(const Matrix& matrix, const std::vector<double>& vector, const Columns& columnsOf)
{
    std::vector<double> product(matrix.extent(0));
    onHost(matrix.extent_int(0), [&](int row) {
        const auto [first, end] = columnsOf(row);
        double sum = 0;
        for (int column = first; column < end; ++column)
            sum += matrix(row, column) * vector[column];
        product[row] = sum;
    });
    return product;
}

template <class Matrix>
std::vector<double> times(const Matrix& matrix, const std::vector<double>& vector)
{
    return times(matrix, vector, [&](int) { return std::pair(0, matrix.extent_int(1)); });
}

/// No element is near zero, so a product with it sees every column.
inline std::vector<double> probe(int length)
{
    std::vector<double> vector(length);
    for (int i = 0; i < length; ++i)
        vector[i] = 0.5 + breakeven::noise(99, i);
    return vector;
}

} // namespace dwarfs
