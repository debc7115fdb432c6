// Vectors and matrices. A row of a Slang matrix is a column in SPIR-V, so the operands of products change places.

T dot<T : __BuiltinArithmeticType>(T a, T b) { return a * b; }
T dot<T : __BuiltinArithmeticType, let N : int>(vector<T, N> a, vector<T, N> b)
{
    return T is __Floats && N > 1 ? spirv_asm { result : $$T = OpDot $a $b } : __sum(a * b);
}

T __sum<T : __BuiltinArithmeticType, let N : int>(vector<T, N> terms)
{
    T sum = terms[0];
    $for (i in Range(1, N))
        sum += terms[i];
    return sum;
}

__elementOf(T) length<T : __FloatVectors>(T v) { return spirv_asm { result : $$(__elementOf(T)) = OpExtInst glsl450 Length $v }; }
__elementOf(T) distance<T : __FloatVectors>(T a, T b) { return spirv_asm { result : $$(__elementOf(T)) = OpExtInst glsl450 Distance $a $b }; }
T normalize<T : __FloatVectors>(T v) { return spirv_asm { result : $$T = OpExtInst glsl450 Normalize $v }; }
T reflect<T : __FloatVectors>(T incident, T normal) { return spirv_asm { result : $$T = OpExtInst glsl450 Reflect $incident $normal }; }
T refract<T : __FloatVectors>(T incident, T normal, __elementOf(T) eta) { return spirv_asm { result : $$T = OpExtInst glsl450 Refract $incident $normal $eta }; }
T faceforward<T : __FloatVectors>(T normal, T incident, T reference) { return spirv_asm { result : $$T = OpExtInst glsl450 FaceForward $normal $incident $reference }; }

vector<T, 3> cross<T : __BuiltinArithmeticType>(vector<T, 3> a, vector<T, 3> b)
{
    return T is __Floats ? spirv_asm { result : $$vector<T, 3> = OpExtInst glsl450 Cross $a $b } : a.yzx * b.zxy - a.zxy * b.yzx;
}

/// Whether SPIR-V has the matrix type and its instructions.
bool __isNativeMatrix<T, let R : int, let C : int>() { return T is __BuiltinFloatingPointType && R > 1 && C > 1; }

matrix<T, C, R> transpose<T, let R : int, let C : int>(matrix<T, R, C> m)
{
    if (__isNativeMatrix<T, R, C>())
        return spirv_asm { result : $$matrix<T, C, R> = OpTranspose $m };
    matrix<T, C, R> transposed;
    $for (row in Range(R))
        $for (column in Range(C))
            transposed[column][row] = m[row][column];
    return transposed;
}

T determinant<T : __BuiltinFloatingPointType, let N : int>(matrix<T, N, N> m)
{
    return N == 1 ? m[0][0] : spirv_asm { result : $$T = OpExtInst glsl450 Determinant $m };
}

T mul<T : __BuiltinArithmeticType>(T a, T b) { return a * b; }
vector<T, N> mul<T : __BuiltinArithmeticType, let N : int>(vector<T, N> v, T factor) { return v * factor; }
vector<T, N> mul<T : __BuiltinArithmeticType, let N : int>(T factor, vector<T, N> v) { return v * factor; }
matrix<T, R, C> mul<T : __BuiltinArithmeticType, let R : int, let C : int>(matrix<T, R, C> m, T factor) { return m * factor; }
matrix<T, R, C> mul<T : __BuiltinArithmeticType, let R : int, let C : int>(T factor, matrix<T, R, C> m) { return m * factor; }
T mul<T : __BuiltinArithmeticType, let N : int>(vector<T, N> a, vector<T, N> b) { return dot(a, b); }

vector<T, C> mul<T : __BuiltinArithmeticType, let R : int, let C : int>(vector<T, R> v, matrix<T, R, C> m)
{
    return __isNativeMatrix<T, R, C>() ? spirv_asm { result : $$vector<T, C> = OpMatrixTimesVector $m $v } : __combineRows(v, m);
}

vector<T, R> mul<T : __BuiltinArithmeticType, let R : int, let C : int>(matrix<T, R, C> m, vector<T, C> v)
{
    return __isNativeMatrix<T, R, C>() ? spirv_asm { result : $$vector<T, R> = OpVectorTimesMatrix $v $m } : __combineRows(v, transpose(m));
}

matrix<T, R, C> mul<T : __BuiltinArithmeticType, let R : int, let K : int, let C : int>(matrix<T, R, K> a, matrix<T, K, C> b)
{
    if (__isNativeMatrix<T, R, C>() && K > 1)
        return spirv_asm { result : $$matrix<T, R, C> = OpMatrixTimesMatrix $b $a };
    matrix<T, R, C> product;
    $for (row in Range(R))
        product[row] = __combineRows(a[row], b);
    return product;
}

vector<T, C> __combineRows<T : __BuiltinArithmeticType, let R : int, let C : int>(vector<T, R> weights, matrix<T, R, C> m)
{
    vector<T, C> sum = weights[0] * m[0];
    $for (row in Range(1, R))
        sum += weights[row] * m[row];
    return sum;
}

vector<T, 4> dst<T : __BuiltinFloatingPointType>(vector<T, 4> a, vector<T, 4> b) { return vector<T, 4>(T(1), a.y * b.y, a.z, b.w); }

/// The ambient, diffuse and specular coefficients of Blinn's lighting.
float4 lit(float normalDotLight, float normalDotHalf, float exponent)
{
    return float4(1, max(normalDotLight, 0), normalDotLight < 0 || normalDotHalf < 0 ? 0 : pow(normalDotHalf, exponent), 1);
}
