// The matrix product that gemm and lud share.
#pragma once

#include "PackedProduct.h"
#include "TeamProduct.h"

namespace dwarfs::dense {

/// Its knobs and its memory.
template <class Space, class Real>
class Multiplier
{
public:
    /// For products of at most this shape, which are taken `depth` terms at a time.
    Multiplier(breakeven::Kernel<Space>& k, int rows, int columns, int depth)
        : m_depth(depth)
    {
        using namespace breakeven;
        m_team = teamKnob<Space>(k, powersOfTwo(32, 512), 256,
                                 "Threads that share a tile; 0 packs panels for a processor's vectors");
        k.require(m_team <= teamWidth || m_team % teamWidth == 0, "a team above 16 must be a multiple of 16");
        if constexpr (isHost<Space>) {
            m_block.rows =
                k.knob("block_rows", integers({24, 48, 96, 192, 384, 768}).atMost(1 << 16), 96, "Rows of a work item");
            m_block.columns = k.knob("block_columns", integers({64, 128, 256, 384, 512, 768, 1024}).atMost(1 << 16),
                                     256, "Columns of a work item, whose panel should stay in L2");
            m_left = temporary<Real>(k, rows + Micro<Real>::rows, depth).data();
            m_right = temporary<Real>(k, columns + Micro<Real>::columns, depth).data();
        } else {
            m_threadTile =
                k.knob("thread_tile", oneOf({4, 8}), 8, "Rows and columns of the results that one thread sums");
        }
    }

    /// 0 for a CPU's own form.
    int team() const { return m_team; }

    void operator()(const Product<Real>& product) const
    {
        if constexpr (breakeven::isHost<Space>) {
            if (m_team == 0)
                return multiplyPacked<Space>(product, m_depth, m_block, m_left, m_right);
        } else if (m_threadTile == 4) {
            return multiplyInTeams<Space, 4>(product, m_team, m_depth);
        }
        multiplyInTeams<Space, 8>(product, m_team, m_depth);
    }

private:
    int m_depth;
    int m_team = 0;
    int m_threadTile = 8;
    breakeven::Tile m_block{};
    Real* m_left = nullptr;
    Real* m_right = nullptr;
};

} // namespace dwarfs::dense
