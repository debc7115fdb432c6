//DIAGNOSTIC_TEST:SIMPLE(filecheck=CHECK):-target spirv

float plain(float x) { return x; }
[ForwardDifferentiable] float forwardOnly(float x) { return x; }

struct Held : IDifferentiable { no_diff float value; float other; }

// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E41020
[Differentiable] float lostInCall(float x) { return plain(x * x); }

// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E41020{{.*}}backward
[Differentiable] float lostInReverse(float x) { return forwardOnly(x); }

// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E41024
[Differentiable] void lostInField(float x, inout Held held) { held.value = x; }

// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E30510
[Differentiable] void unbounded(inout float x) { while (x < 9.0) x *= x; }

// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E30099
void notDifferentiable() { fwd_diff(plain)(diffPair(1.0)); }

// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E30098
void notAFunction(int x) { fwd_diff(x)(1); }

// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E38037
void backwardTwice() { bwd_diff(bwd_diff(lostInCall)); }

// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E38031
[Differentiable] float misplaced(float x) { return no_diff x; }

// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E38033
float needless(float x) { return no_diff plain(x); }

// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E31149
[ForwardDerivative(plain)] float mismatched(float x) { return x; }

// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E31145
[BackwardDerivativeOf(plain)] void orphan(float x) {}

// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E38034
[Differentiable] float referenced(__constref float x) { return x; }

interface IShape { [Differentiable] float area(float x); }
// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E38110
struct Square : IShape { float area(float x) { return x * x; } }

// CHECK-DAG: errors.slang:[[@LINE+1]]:{{.*}}E30102
struct Unmatched : IDifferentiable { typealias Differential = Held.Differential; float missing; }
