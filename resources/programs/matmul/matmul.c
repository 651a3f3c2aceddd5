/* Multiplies two matrices in blocks, with OpenMP. ROWS and DEPTH are set when it is compiled. */
#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>

static int least(int a, int b)
{
    return a < b ? a : b;
}

static void multiply(int n, const double* restrict a, const double* restrict b, double* restrict c)
{
#pragma omp parallel for schedule(runtime)
    for (int top = 0; top < n; top += ROWS)
        for (int front = 0; front < n; front += DEPTH)
            for (int i = top; i < least(n, top + ROWS); ++i)
                for (int k = front; k < least(n, front + DEPTH); ++k)
                    for (int j = 0; j < n; ++j)
                        c[(long)i * n + j] += a[(long)i * n + k] * b[(long)k * n + j];
}

/* Each row of a b must add up to that row of a times the sums of b's rows. */
static int is_product(int n, const double* a, const double* b, const double* c)
{
    double* sums = calloc(n, sizeof(double));
    int right = sums != NULL;
    for (long at = 0; right && at < (long)n * n; ++at)
        sums[at / n] += b[at];
    for (long i = 0; right && i < n; ++i) {
        double wanted = 0, found = 0;
        for (int k = 0; k < n; ++k) {
            wanted += a[i * n + k] * sums[k];
            found += c[i * n + k];
        }
        right = fabs(found - wanted) <= 1e-10 * wanted;
    }
    free(sums);
    return right;
}

int main(int count, char** words)
{
    const int n = count == 2 ? atoi(words[1]) : 0;
    const long cells = (long)n * n;
    double* a = n > 0 ? calloc(3 * cells, sizeof(double)) : NULL;
    if (!a) {
        fputs("usage: matmul N, for matrices that fit the memory\n", stderr);
        return 2;
    }
    for (long at = 0; at < 2 * cells; ++at)
        a[at] = 1 + (at % 17) / 16.0;
    const double start = omp_get_wtime();
    multiply(n, a, a + cells, a + 2 * cells);
    printf("took %g s\n", omp_get_wtime() - start);
    puts(is_product(n, a, a + cells, a + 2 * cells) ? "the product is right" : "the product is wrong");
    free(a);
    return 0;
}
