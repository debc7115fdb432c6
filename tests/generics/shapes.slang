// Operations on packs of dimensions are evaluated with the generic arguments.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:SIMPLE(filecheck=EARLY):-target spirv -entry computeMain -stage compute -DEARLY_CASE
//TEST:SIMPLE(filecheck=LATE):-target spirv -entry computeMain -stage compute -DLATE_CASE

//TEST_INPUT:ubuffer(data=[0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

struct Tile<let each D : int>
{
    Tile<__shapePermute(D, Order)> permute<let each Order : int>() { return {}; }
    Tile<__shapeSwap(D, I, J)> swap<let I : int, let J : int>() { return {}; }
    Tile<__shapeReduce(D, Axis)> reduce<let Axis : int>() { return {}; }
    Tile<__shapeConcat(D, E, Axis)> concat<let Axis : int, let each E : int>(Tile<E> other) { return {}; }

    int digits()
    {
        int result = 0;
        expand result = result * 10 + each D;
        return result;
    }
}

int reduced<let Axis : int, let each D : int>(Tile<D> tile) { return tile.reduce<Axis>().digits(); }

[numthreads(1, 1, 1)]
void computeMain()
{
    Tile<4, 5, 6> tile;
    output[0] = tile.permute<2, 0, 1>().digits(); // CHECK: 645
    output[1] = tile.swap<0, 2>().digits(); // CHECK-NEXT: 654
    output[2] = reduced<1>(tile); // CHECK-NEXT: 416
    output[3] = tile.concat<1>(Tile<4, 2, 6>()).digits(); // CHECK-NEXT: 476
#ifdef EARLY_CASE
    tile.permute<0, 0, 1>(); // EARLY: E30420]: {{.*}} the order repeats the axis 0
    tile.concat<0>(Tile<4, 2, 6>()); // EARLY: dimension 1 differs
#endif
#ifdef LATE_CASE
    reduced<3>(tile); // LATE: there is no axis 3, as the rank is 3
#endif
}
