//DIAGNOSTIC_TEST:SIMPLE(filecheck=OPERATION):-target spirv -entry operation -stage compute
//DIAGNOSTIC_TEST:SIMPLE(filecheck=NESTED):-target spirv -entry nested -stage compute
//DIAGNOSTIC_TEST:SIMPLE(filecheck=RECURSIVE):-target spirv -entry recursive -stage compute
//DIAGNOSTIC_TEST:SIMPLE(filecheck=UNROLLED):-target spirv -entry unrolled -stage compute

RWStructuredBuffer<float> data;

// OPERATION: errors-in-passes.slang:[[@LINE+1]]:{{.*}}E41025
[Differentiable] float acrossSubgroup(float x) { return spirv_asm { result : $$float = OpGroupNonUniformFAdd Subgroup Reduce $x }; }

// NESTED: errors-in-passes.slang:[[@LINE+1]]:{{.*}}E38037
[Differentiable] float gradient(float x) { var pair = diffPair(x); bwd_diff(sin)(pair, 1.0); return pair.d; }

// RECURSIVE: errors-in-passes.slang:[[@LINE+1]]:{{.*}}E38038
[Differentiable] float power(float x, int n) { return n == 0 ? 1.0 : x * power(x, n - 1); }

// UNROLLED: errors-in-passes.slang:[[@LINE+1]]:{{.*}}E30510
[Differentiable] float repeat(float x, int n) { [ForceUnroll] for (int i = 0; i < n; ++i) x *= x; return x; }

[numthreads(1, 1, 1)] void operation() { data[0] = fwd_diff(acrossSubgroup)(diffPair(data[0], 1.0)).d; }
[numthreads(1, 1, 1)] void nested() { data[0] = fwd_diff(gradient)(diffPair(data[0], 1.0)).d; }
[numthreads(1, 1, 1)] void recursive() { data[0] = fwd_diff(power)(diffPair(data[0], 1.0), 3).d; }
[numthreads(1, 1, 1)] void unrolled() { var x = diffPair(data[0]); bwd_diff(repeat)(x, int(data[1]), 1.0); data[0] = x.d; }
