/* Runs each of ALL, a list of X(nest), from the file NESTS, and prints a line for each. In C that has a sum of all that
   the nest has left; in C++, with COUNTS, it has the flops that the nest performed. */
#include <math.h>
#include <stdio.h>

static long flops;

#ifdef COUNTS
struct Counted
{
    double value;

    Counted(double given = 0)
        : value(given)
    {
    }
};

#define OPERATOR(sign)                                                                                                 \
    static Counted operator sign(Counted x, Counted y)                                                                 \
    {                                                                                                                  \
        ++flops;                                                                                                       \
        return x.value sign y.value;                                                                                   \
    }                                                                                                                  \
    static Counted& operator sign##=(Counted & x, Counted y)                                                           \
    {                                                                                                                  \
        return x = x sign y;                                                                                           \
    }
OPERATOR(+)
OPERATOR(-)
OPERATOR(*)
OPERATOR(/)

#define FUNCTION(name)                                                                                                 \
    static Counted name(Counted x)                                                                                     \
    {                                                                                                                  \
        return name(x.value);                                                                                          \
    }
FUNCTION(sqrt)
FUNCTION(exp)
FUNCTION(fabs)

static Counted fmax(Counted x, Counted y)
{
    return fmax(x.value, y.value);
}

#define REAL Counted
#endif

#include NESTS

enum { room = 4 * (LEN + N * N + M * M * M) };
static real first[room], second[room], third[room];

static void run(const char* name, real (*nest)(int, int, int, real*, const real*, const real*))
{
    for (int i = 0; i < room; i++) {
        first[i] = 1.5 + sin(i);
        second[i] = 1.5 + sin(1.3 * i + 1);
        third[i] = 1.5 + sin(0.7 * i + 2);
    }
    flops = 0;
    real sum = nest(LEN, N, M, first, second, third);
#ifdef COUNTS
    printf("%s %ld\n", name, flops);
#else
    for (int i = 0; i < room; i++)
        sum += first[i] * (2 + cos(i));
    printf("%s %.17g\n", name, sum);
#endif
}

int main(void)
{
#define X(name) run(#name, name);
    ALL
}
