/* Three loops to try `breakeven advise` on: heat spreads through a plate that many lamps shine on. */
#include <math.h>
#include <stdio.h>

#ifndef N
#define N 1000
#endif
#define LAMPS 200

static double light[N][N], heat[N][N], next[N][N];
static double lampX[LAMPS], lampY[LAMPS];

static double falloff(double x, double y)
{
    return 1 / sqrt(1 + x * x + y * y);
}

int main(void)
{
    for (int lamp = 0; lamp < LAMPS; lamp++) {
        lampX[lamp] = N * (0.5 + 0.4 * cos(lamp));
        lampY[lamp] = N * (0.5 + 0.4 * sin(lamp));
    }

#pragma omp parallel for
    for (int y = 0; y < N; y++)
        for (int x = 0; x < N; x++) {
            double sum = 0;
            for (int lamp = 0; lamp < LAMPS; lamp++)
                sum += falloff(x - lampX[lamp], y - lampY[lamp]);
            light[y][x] = sum;
        }

#pragma omp parallel for
    for (int y = 1; y < N - 1; y++)
        for (int x = 1; x < N - 1; x++)
            next[y][x] = light[y][x] + 0.25 * (heat[y - 1][x] + heat[y + 1][x] + heat[y][x - 1] + heat[y][x + 1]);

#pragma omp parallel for
    for (int y = 0; y < N; y++)
        for (int x = 1; x < N; x++)
            next[y][x] += 0.1 * next[y][x - 1];

    printf("%g\n", next[N / 2][N / 2]);
    return 0;
}
