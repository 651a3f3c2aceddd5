void multiply(int n, double* restrict a, const double* restrict b, const double* restrict c)
{
#pragma omp parallel for
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            double sum = 0;
            for (int k = 0; k < n; k++)
                sum += b[i * n + k] * c[k * n + j];
            a[i * n + j] = sum;
        }
}
