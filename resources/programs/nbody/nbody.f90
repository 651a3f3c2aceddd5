! The forces between all pairs of bodies, with OpenMP: nbody BODIES TILE
program nbody
    use omp_lib, only: omp_get_wtime
    implicit none
    real, allocatable :: x(:), y(:), z(:), force(:, :)
    real :: dx, dy, dz, pull, fx, fy, fz
    double precision :: start
    integer :: n, tile, first, i, j
    character(len=20) :: word

    call get_command_argument(1, word)
    read (word, *) n
    call get_command_argument(2, word)
    read (word, *) tile
    x = [(sin(1.0 * i), i = 1, n)]
    y = [(sin(1.3 * i), i = 1, n)]
    z = [(sin(1.7 * i), i = 1, n)]
    allocate (force(3, n), source=0.0)

    start = omp_get_wtime()
    !$omp parallel private(first, j, dx, dy, dz, pull, fx, fy, fz)
    do first = 1, n, tile
        !$omp do schedule(static)
        do i = 1, n
            fx = 0
            fy = 0
            fz = 0
            do j = first, min(n, first + tile - 1)
                dx = x(j) - x(i)
                dy = y(j) - y(i)
                dz = z(j) - z(i)
                pull = 1 / sqrt(dx**2 + dy**2 + dz**2 + 0.01)**3
                fx = fx + pull * dx
                fy = fy + pull * dy
                fz = fz + pull * dz
            end do
            force(:, i) = force(:, i) + [fx, fy, fz]
        end do
    end do
    !$omp end parallel
    print *, "seconds:", omp_get_wtime() - start

    ! Every force has an opposite one, so they must cancel.
    if (maxval(abs(sum(dble(force), dim=2))) < 1d-5 * sum(abs(dble(force)))) print *, "the forces cancel"
end program nbody
