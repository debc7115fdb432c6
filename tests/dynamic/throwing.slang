// A dispatched method may throw.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT:ubuffer(data=[0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

enum Failure { Negative = 3 }

interface IChecked { int check(int value) throws Failure; }

struct Strict : IChecked
{
    int check(int value) throws Failure
    {
        if (value < 0)
            throw Failure.Negative;
        return value;
    }
}

struct Lax : IChecked
{
    int check(int value) throws Failure { return 2 * value; }
}

int attempt(int kind, int value)
{
    IChecked checked = Lax();
    if (kind == 0)
        checked = Strict();
    do
    {
        return try checked.check(value);
    }
    catch (failure : Failure)
    {
        return 100 + int(failure);
    }
}

[numthreads(1, 1, 1)]
void computeMain(int zero : SV_DispatchThreadID)
{
    output[0] = attempt(zero, 5); // CHECK: {{^}}5{{$}}
    output[1] = attempt(zero, -5); // CHECK-NEXT: {{^}}103{{$}}
    output[2] = attempt(zero + 1, -5); // CHECK-NEXT: {{^}}-10{{$}}
}
