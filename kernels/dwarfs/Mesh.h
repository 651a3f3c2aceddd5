#pragma once

#include <breakeven/Noise.h>

#include <array>

namespace dwarfs::flow {

/// Triangles on a torus: the squares of a grid, with their corners displaced, each cut along either diagonal. So from
/// four to eight triangles meet at a corner.
class Mesh
{
public:
    using Point = std::array<double, 2>;

    explicit Mesh(int edge)
        : m_edge(edge)
    {
    }

    /// Anticlockwise; face i runs from corner i to the next.
    Point corner(int cell, int i) const
    {
        const int around = (cutOf(cell / 2) + 2 * (cell % 2) + i % 3) % 4;
        const int right = around == 1 || around == 2 ? 1 : 0;
        const int up = around / 2;
        const int node = beside(cell / 2, right, up);
        // In 1024ths, so that both cells of a face get the same normal, and a cell's three add up to exactly 0.
        const auto shift = [&](int axis) { return (breakeven::noiseBelow(400, axis, node) - 200) / 1024.0; };
        return {right + shift(0), up + shift(1)};
    }

    /// Outwards, and as long as the face.
    double normal(int cell, int face, int axis) const
    {
        const double along = corner(cell, face + 1)[1 - axis] - corner(cell, face)[1 - axis];
        return axis == 0 ? along : -along;
    }

    double area(int cell) const
    {
        return (normal(cell, 0, 0) * normal(cell, 1, 1) - normal(cell, 0, 1) * normal(cell, 1, 0)) / 2;
    }

    int neighbour(int cell, int face) const
    {
        if (face == 2)
            return cell ^ 1;
        const int side = (cutOf(cell / 2) + 2 * (cell % 2) + face) % 4; // below, right, above, left
        const int square = beside(cell / 2, side % 2 * (2 - side), (1 - side % 2) * (side - 1));
        return 2 * square + (side + 6 - cutOf(square)) % 4 / 2;
    }

    /// From 0 to 1 along each axis.
    Point place(int cell) const
    {
        const int row = cell / 2 / m_edge;
        return {(cell / 2 % m_edge + 0.5) / m_edge, (row + 0.5) / m_edge};
    }

private:
    static int cutOf(int square) { return breakeven::noiseBelow(2, 2, square); }
    int beside(int square, int right, int up) const
    {
        return (square / m_edge + up + m_edge) % m_edge * m_edge + (square % m_edge + right + m_edge) % m_edge;
    }

    int m_edge;
};

} // namespace dwarfs::flow
