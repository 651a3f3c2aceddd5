// H1 is the second derivative along the symmetry axis n. Each form gets it from inner derivatives, which are made
// first.
#pragma once

#include "../Medium.h"
#include "Reference.h"

namespace seismic::reference {

using TtiStar = Star<4>;

/// F for a shift of 0, and B for -1.
template <int Shift>
Stencil<Shift - 1, Shift + 2> staggered(const Problem& problem)
{
    return {{{1.0 / 24, -27.0 / 24, 27.0 / 24, -1.0 / 24}}, scalesOf(problem, 1)};
}

template <class Real>
struct TiltedPlane
{
    const Real *v, *epsilon, *delta, *theta, *phi;
    Index nz;
    bool isZhang;
    double *speed, *horizontal, *coupling;
    Few<double*, 3> n;

    SEISMIC_INLINE void operator()(int j, int k, Index at) const
    {
        const Index from = j * nz + k;
        const double tilt = theta[from];
        const double azimuth = phi[from];
        speed[at] = v[from];
        horizontal[at] = 1 + 2.0 * epsilon[from];
        coupling[at] = isZhang ? std::sqrt(1 + 2.0 * delta[from]) : 1 + 2.0 * delta[from];
        n[0][at] = std::sin(tilt) * std::cos(azimuth);
        n[1][at] = std::sin(tilt) * std::sin(azimuth);
        n[2][at] = std::cos(tilt);
    }
};

/// g = n . F f
struct ZhangInner
{
    Stencil<-1, 2> forward;
    TtiStar f;
    Few<const double*, 3> n;
    double* g;

    SEISMIC_INLINE void operator()(int, int, Index at) const
    {
        g[at] = n[0][at] * forward(0, f, at) + n[1][at] * forward(1, f, at) + n[2][at] * forward(2, f, at);
    }
};

/// H1 f = B . (n g)
struct ZhangOuter
{
    Stencil<-2, 1> backward;
    Few<TtiStar, 3> n;
    Few<TtiStar, 2> g;

    SEISMIC_INLINE double operator()(int wave, const TtiStar&, Index at) const
    {
        return backward.overAllAxes([&](int axis, int m, Index) { return n[axis](axis, m, at) * g[wave](axis, m, at); },
                                    at);
    }
};

/// The first derivatives along x and y, whose own derivatives then lie within the plane.
struct FletcherInner
{
    Stencil<-4, 4> first;
    TtiStar f;
    double* dx;
    double* dy;

    SEISMIC_INLINE void operator()(int, int, Index at) const
    {
        dx[at] = first(0, f, at);
        dy[at] = first(1, f, at);
    }
};

/// H1 f = the sum of n_a n_b d_a d_b f
struct FletcherOuter
{
    Stencil<-4, 4> first;
    Stencil<-4, 4> second;
    Few<const double*, 3> n;
    Few<Star<0>, 2> dx;
    Few<Star<0>, 2> dy;

    SEISMIC_INLINE double operator()(int wave, const TtiStar& f, Index at) const
    {
        const double x = n[0][at], y = n[1][at], z = n[2][at];
        return x * x * second(0, f, at) + y * y * second(1, f, at) + z * z * second(2, f, at)
            + 2 * (x * y * first(1, dx[wave], at) + x * z * first(2, dx[wave], at) + y * z * first(2, dy[wave], at));
    }
};

template <class H1>
struct TtiStep
{
    TimeStep step;
    Stencil<-4, 4> second;
    H1 h1;
    TtiStar p, q;
    const double *v, *horizontal, *coupling;
    double *beforeP, *beforeQ;

    SEISMIC_INLINE void operator()(int j, int k, Index at) const
    {
        const double h2p = second.overAllAxes(p, at) - h1(0, p, at);
        const double h1q = h1(1, q, at);
        const double mixing = std::is_same_v<H1, ZhangOuter> ? coupling[at] : 1;
        beforeP[at] = step(j, k, v[at], p(0, 0, at), beforeP[at], horizontal[at] * h2p + mixing * h1q);
        beforeQ[at] = step(j, k, v[at], q(0, 0, at), beforeQ[at], coupling[at] * h2p + h1q);
    }
};

struct Tti
{
    static constexpr int waves = 2;
    /// After the waves' four levels. `axis` is three fields, and `inner` one for each wave.
    static constexpr int velocity = 4, horizontal = 5, coupling = 6, axis = 7, inner = 10;
    static constexpr int fields = 12;

    Form form;

    template <class Space, class Real>
    void load(const Window<Space>& w, const std::vector<const Real*>& medium, Index i) const
    {
        w.forEachPoint(TiltedPlane<Real>{medium[0],
                                         medium[1],
                                         medium[2],
                                         medium[3],
                                         medium[4],
                                         w.problem().nz,
                                         form == Form::Zhang,
                                         w.plane(velocity, i),
                                         w.plane(horizontal, i),
                                         w.plane(coupling, i),
                                         {{w.plane(axis, i), w.plane(axis + 1, i), w.plane(axis + 2, i)}}});
    }

    template <class Space>
    void advance(const Window<Space>& w, int step, Index i) const
    {
        const Problem& problem = w.problem();
        const auto star = [&](int field, Index around) { return w.template star<4>(field, around); };
        const auto axisAt = [&](Index at) {
            return Few<const double*, 3>{{w.plane(axis, at), w.plane(axis + 1, at), w.plane(axis + 2, at)}};
        };
        const auto update = [&](const auto& h1) {
            w.forEachPoint(TtiStep<std::decay_t<decltype(h1)>>{{problem, step, i},
                                                               central<4>(problem, 2),
                                                               h1,
                                                               star(levelOf(0, step), i),
                                                               star(levelOf(1, step), i),
                                                               w.plane(velocity, i),
                                                               w.plane(horizontal, i),
                                                               w.plane(coupling, i),
                                                               w.plane(levelOf(0, step + 1), i),
                                                               w.plane(levelOf(1, step + 1), i)});
        };
        if (form == Form::Zhang) {
            for (int wave = 0; wave < waves && w.has(i + 1); ++wave) // B reaches one plane ahead
                w.forEachPoint(ZhangInner{staggered<0>(problem), star(levelOf(wave, step), i + 1), axisAt(i + 1),
                                          w.plane(inner + wave, i + 1)});
            if (w.has(i))
                update(ZhangOuter{staggered<-1>(problem),
                                  {{star(axis, i), star(axis + 1, i), star(axis + 2, i)}},
                                  {{star(inner, i), star(inner + 1, i)}}});
        } else if (w.has(i)) {
            // Its inner derivatives serve one plane alone, so they take the same four planes every time.
            FletcherOuter outer{central<4>(problem, 1), central<4>(problem, 2), axisAt(i), {}, {}};
            for (int wave = 0; wave < waves; ++wave) {
                w.forEachPoint(
                    FletcherInner{outer.first, star(levelOf(wave, step), i), w.plane(inner + wave, 0), w.spare(wave)});
                outer.dx[wave] = {{{w.plane(inner + wave, 0)}}, w.strideY()};
                outer.dy[wave] = {{{w.spare(wave)}}, w.strideY()};
            }
            update(outer);
        }
    }
};

} // namespace seismic::reference
