#ifdef INCLUDES
#include "excess.slang"
#endif

#define TIMES4(x) x x x x
#define TIMES256(x) TIMES4(TIMES4(TIMES4(TIMES4(x))))

float forever<let N : int>(float x) { return forever<N + 1>(x); }

struct Pair<T> { T first; T second; }
typealias Times16<T> = Pair<Pair<Pair<Pair<T>>>>;
typealias Times65536<T> = Times16<Times16<Times16<Times16<T>>>>;

RWStructuredBuffer<float> data;
#ifdef PARAMETER
uniform Times65536<Times65536<PARAMETER>> unused;
#endif

[shader("compute")]
[numthreads(1, 1, 1)]
void main()
{
    float x = data[0];
#if defined(MACROS)
    x = TIMES256(TIMES4(-) TIMES4(-)) x;
#elif defined(NESTED)
    x = TIMES256(- - -) x;
#elif defined(SUM)
    x = TIMES256(TIMES256(x +)) x;
#elif defined(GENERICS)
    x = forever<0>(x);
#elif defined(UNROLLING)
    [ForceUnroll] for (int i = 0; i < 1000000; ++i)
        x += i;
#elif defined(FIELDS)
    Times65536<Times65536<float>> huge = {};
#endif
    data[0] = x;
}
