/* Put your own routine in place of this transpose. */
void myKernelRoutine(int n, int block, int threads, const double* a, double* b)
{
#pragma omp parallel for num_threads(threads)
    for (int top = 0; top < n; top += block)
        for (int left = 0; left < n; left += block)
            for (int i = top; i < n && i < top + block; ++i)
                for (int j = left; j < n && j < left + block; ++j)
                    b[(long)i * n + j] = a[(long)j * n + i];
}
