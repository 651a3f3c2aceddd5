! Put your own routine in place of this transpose. An operand's last extent in C++ is its first here.
subroutine routine(n, block, threads, a, b) bind(C, name="myKernelRoutine")
    use, intrinsic :: iso_c_binding, only: c_int, c_double
    implicit none
    integer(c_int), value :: n, block, threads
    real(c_double), intent(in) :: a(n, n)
    real(c_double), intent(out) :: b(n, n)
    integer :: top, left, i, j

    !$omp parallel do num_threads(threads) private(top, i, j)
    do left = 1, n, block
        do top = 1, n, block
            do j = left, min(n, left + block - 1)
                do i = top, min(n, top + block - 1)
                    b(i, j) = a(j, i)
                end do
            end do
        end do
    end do
end subroutine routine
