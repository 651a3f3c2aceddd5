#pragma once

#include "Reference.h"

namespace seismic::reference {

template <int Radius>
struct IsoStep
{
    TimeStep step;
    Stencil<-Radius, Radius> second;
    Star<Radius> u;
    const double* v;
    double* before;

    SEISMIC_INLINE void operator()(int j, int k, Index at) const
    {
        before[at] = step(j, k, v[at], u(0, 0, at), before[at], second.overAllAxes(u, at));
    }
};

struct Iso
{
    static constexpr int waves = 1;
    static constexpr int velocity = 2;
    static constexpr int fields = 3;

    template <class Space, class Real>
    void load(const Window<Space>& window, const std::vector<const Real*>& medium, Index i) const
    {
        window.forEachPoint(
            Widening<Real>{medium[0], window.problem().nz, window.plane(velocity, i), window.plane(velocity, i)});
    }

    template <class Space>
    void advance(const Window<Space>& window, int step, Index i) const
    {
        const int order = window.problem().order;
        if (window.has(i))
            (order == 4       ? advanceWith<2, Space>
                 : order == 8 ? advanceWith<4, Space>
                              : advanceWith<8, Space>)(window, step, i);
    }

    template <int Radius, class Space>
    static void advanceWith(const Window<Space>& window, int step, Index i)
    {
        window.forEachPoint(IsoStep<Radius>{{window.problem(), step, i},
                                            central<Radius>(window.problem(), 2),
                                            window.template star<Radius>(levelOf(0, step), i),
                                            window.plane(velocity, i),
                                            window.plane(levelOf(0, step + 1), i)});
    }
};

} // namespace seismic::reference
