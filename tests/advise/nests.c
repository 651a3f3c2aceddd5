/* The nests on which the analysis is tested. It is C and C++, so that `real` can be a class that counts its flops.
   A vector has len elements, a square n x n and a cube m x m x m; each array has room for four of any. */
#include <math.h>

#ifndef REAL
#define REAL double
#endif
typedef REAL real;

#define NEST(name)                                                                                                     \
    real name(int len, int n, int m, real* __restrict a, const real* __restrict b, const real* __restrict c)
#define AT(i, j) ((i) * n + (j))
#define CUBE(i, j, k) (((i) * m + (j)) * m + (k))
#define RADIUS 2
#define TILE 8
#define MIN(x, y) ((x) < (y) ? (x) : (y))

NEST(triad)
{
    const real scale = c[0];
#pragma omp parallel for
    for (int i = 0; i < len; i++)
        a[i] = b[i] + scale * c[i];
    return 0;
}

NEST(product)
{
#pragma omp parallel for
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < m; j++) {
            real sum = 0;
            for (int k = 0; k < m; k++)
                sum += b[i * m + k] * c[k * m + j];
            a[i * m + j] = sum;
        }
    }
    return 0;
}

NEST(productByRows)
{
#pragma omp parallel for
    for (int i = 0; i < m; i++)
        for (int k = 0; k < m; k++)
            for (int j = 0; j < m; j++)
                a[i * m + j] += b[i * m + k] * c[k * m + j];
    return 0;
}

NEST(productInOldC)
{
    int i, j, k;
#pragma omp parallel for private(j, k)
    for (i = 0; i < m; i++)
        for (j = 0; j < m; j++) {
            a[i * m + j] = 0;
            for (k = 0; k < m; k++)
                a[i * m + j] = a[i * m + j] + b[i * m + k] * c[j * m + k];
        }
    return 0;
}

NEST(tiledProduct)
{
#pragma omp parallel for
    for (int ii = 0; ii < m; ii += TILE)
        for (int jj = 0; jj < m; jj += TILE)
            for (int i = ii; i < MIN(ii + TILE, m); i++)
                for (int k = 0; k < m; k++)
                    for (int j = jj; j < jj + TILE && j < m; j++)
                        a[i * m + j] += b[i * m + k] * c[k * m + j];
    return 0;
}

NEST(matrixVector)
{
#pragma omp parallel for
    for (int i = 0; i < n; i++) {
        real sum = 0;
        for (int j = 0; j < n; j++)
            sum += b[AT(i, j)] * c[j];
        a[i] = sum;
    }
    return 0;
}

NEST(transpose)
{
#pragma omp parallel for collapse(2)
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            a[AT(j, i)] = b[AT(i, j)];
    return 0;
}

NEST(outerProduct)
{
#pragma omp target teams distribute map(to : b[0 : n], c[0 : n]) map(tofrom : a[0 : n * n])
    for (int i = 0; i < n; i++) {
#pragma omp parallel for
        for (int j = 0; j < n; j++)
            a[AT(i, j)] += b[i] * c[j];
    }
    return 0;
}

NEST(pivot)
{
    const int k = 3;
#pragma omp parallel for
    for (int i = k + 1; i < n; i++)
        for (int j = k + 1; j < n; j++)
            a[AT(i, j)] -= a[AT(i, k)] * a[AT(k, j)] / a[AT(k, k)];
    return 0;
}

NEST(jacobi)
{
#pragma omp parallel for
    for (int i = 1; i < n - 1; i++)
        for (int j = 1; j < n - 1; j++)
            a[AT(i, j)] = 0.25 * (b[AT(i - 1, j)] + b[AT(i + 1, j)] + b[AT(i, j - 1)] + b[AT(i, j + 1)]);
    return 0;
}

NEST(heat)
{
#pragma omp parallel for
    for (int i = 1; i <= m - 2; i++)
        for (int j = 1; j <= m - 2; j++)
            for (int k = 1; k <= m - 2; k++)
                a[CUBE(i, j, k)] = b[CUBE(i - 1, j, k)] + b[CUBE(i + 1, j, k)] + b[CUBE(i, j - 1, k)]
                    + b[CUBE(i, j + 1, k)] + b[CUBE(i, j, k - 1)] + b[CUBE(i, j, k + 1)] - 6 * b[CUBE(i, j, k)];
    return 0;
}

NEST(guardedEdges)
{
#pragma omp parallel for
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            if (i == 0 || j == 0 || i == n - 1 || j == n - 1)
                a[AT(i, j)] = b[AT(i, j)];
            else
                a[AT(i, j)] = b[AT(i - 1, j)] - 2 * b[AT(i, j)] + b[AT(i + 1, j)];
        }
    return 0;
}

NEST(periodic)
{
#pragma omp parallel for
    for (int i = 0; i < len; i++)
        a[i] = b[(i + 1) % len] - b[i == 0 ? len - 1 : i - 1];
    return 0;
}

NEST(convolution)
{
#pragma omp parallel for
    for (int i = RADIUS; i < n - RADIUS; i++)
        for (int j = RADIUS; j < n - RADIUS; j++) {
            real sum = 0;
            for (int y = -RADIUS; y <= RADIUS; y++)
                for (int x = -RADIUS; x <= RADIUS; x++)
                    sum += b[AT(i + y, j + x)] * c[(y + RADIUS) * (2 * RADIUS + 1) + x + RADIUS];
            a[AT(i, j)] = sum;
        }
    return 0;
}

NEST(dot)
{
    real sum = 0;
#pragma omp parallel for reduction(+ : sum)
    for (int i = 0; i < len; i++)
        sum += b[i] * c[i];
    return sum;
}

NEST(residual)
{
    real worst = 0;
    real total = 0;
    real gap;
#pragma omp parallel for reduction(max : worst) reduction(+ : total) private(gap)
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            gap = fabs(b[AT(i, j)] - c[AT(i, j)]);
            worst = fmax(worst, gap);
            total = total + gap * gap;
        }
    a[0] = worst;
    return total;
}

NEST(pi)
{
    real sum = 0;
    const real width = 1.0 / len;
#pragma omp parallel for reduction(+ : sum)
    for (int i = 0; i < len; i++) {
        const real x = (i + (real)0.5) * width;
        sum += 4 / (1 + x * x);
    }
    return sum;
}

NEST(everyThird)
{
#pragma omp parallel for
    for (int i = 1; i < len; i += 3)
        a[i] = b[2 * i] * c[i - 1];
    return 0;
}

NEST(backwards)
{
#pragma omp parallel for
    for (int i = n - 1; i >= 0; i--)
        for (int j = n; j > 0; j -= 2)
            a[AT(i, j - 1)] = b[AT(n - 1 - i, j - 1)] / 3;
    return 0;
}

NEST(oddFromEven)
{
#pragma omp parallel for
    for (int i = 0; i < len / 2; i++)
        a[2 * i + 1] = a[2 * i] + b[i];
    return 0;
}

NEST(halving)
{
#pragma omp parallel for
    for (int i = 0; i < n; i++)
        for (int width = n / 2; width > 0; width /= 2)
            for (int j = 0; j < width; j++)
                a[AT(i, j)] += a[AT(i, j + width)];
    return 0;
}

NEST(lowerTriangle)
{
#pragma omp parallel for
    for (int i = 0; i < n; i++)
        for (int j = 0; j <= i; j++)
            a[AT(i, j)] = b[i] * c[j] + 1;
    return 0;
}

NEST(mirror)
{
#pragma omp parallel for
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            a[AT(i, j)] = 2 * a[AT(j, i)];
    return 0;
}

NEST(tetrahedron)
{
#pragma omp parallel for schedule(static)
    for (int i = 0; i < m; i++)
        for (int j = i; j < m; j++) {
            real sum = 0;
            for (int k = i; k <= j; k++)
                sum += b[i * m + k] * c[k * m + j];
            a[i * m + j] = sum;
        }
    return 0;
}

NEST(packed)
{
#pragma omp parallel for
    for (int i = 0; i < n; i++)
        for (int j = 0; j <= i; j++)
            a[i * (i + 1) / 2 + j] = b[i] - c[j];
    return 0;
}

static real square(real x)
{
    return x * x;
}

static real distance(const real* p, const real* q)
{
    real sum = 0;
    for (int d = 0; d < 3; d++)
        sum += square(p[d] - q[d]);
    return sqrt(sum);
}

NEST(potential)
{
#pragma omp parallel for
    for (int i = 0; i < n; i++) {
        real sum = 0;
        for (int j = 0; j < n; j++) {
            if (i == j)
                continue;
            sum += c[j] / distance(b + 3 * i, &b[3 * j]);
        }
        a[i] = sum;
    }
    return 0;
}

static void addRow(int count, real* to, const real* from, real times)
{
    for (int i = 0; i < count; i++)
        to[i] += times * from[i];
}

NEST(rowsByCall)
{
#pragma omp parallel for
    for (int i = 0; i < n; i++)
        addRow(n, a + i * n, b + i * n, c[i]);
    return 0;
}

static int clamp(int i, int count)
{
    if (i < 0)
        return 0;
    return i >= count ? count - 1 : i;
}

NEST(clamped)
{
#pragma omp parallel for
    for (int i = 0; i < len; i++)
        a[i] = exp(b[clamp(i - 1, len)]) + b[clamp(i + 1, len)];
    return 0;
}

NEST(scratch)
{
    real powers[4];
#pragma omp parallel for private(powers)
    for (int i = 0; i < len; i++) {
        powers[0] = b[i];
        for (int p = 1; p < 4; p++)
            powers[p] = powers[p - 1] * b[i];
        a[i] = powers[1] + powers[3];
    }
    return 0;
}

NEST(alongRows)
{
#pragma omp parallel for
    for (int i = 0; i < n; i++)
        for (int j = 1; j < n; j++)
            a[AT(i, j)] = 0.5 * a[AT(i, j - 1)] + b[AT(i, j)];
    return 0;
}

/* The next three are marked by mistake. */
NEST(downColumns)
{
#pragma omp parallel for
    for (int i = 1; i < n; i++)
        for (int j = 0; j < n; j++)
            a[AT(i, j)] = 0.5 * a[AT(i - 1, j)] + b[AT(i, j)];
    return 0;
}

NEST(wavefront)
{
#pragma omp parallel for
    for (int i = 1; i < n; i++)
        for (int j = 0; j < n - 1; j++)
            a[AT(i, j)] = 0.5 * a[AT(i - 1, j + 1)] + b[AT(i, j)];
    return 0;
}

NEST(prefixSum)
{
    real sum = 0;
#pragma omp parallel for
    for (int i = 0; i < len; i++) {
        sum += b[i];
        a[i] = sum;
    }
    return 0;
}
