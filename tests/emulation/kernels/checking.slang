// What the tests of kernels share. One workgroup fills the inputs, runs a kernel, and compares it with scalar code.
static const uint invocations = 32;

uint hash(uint seed)
{
    seed = (seed + 1) * 0x9E3779B1;
    seed = (seed ^ seed >> 15) * 0x85EBCA77;
    return seed ^ seed >> 13;
}

/// A multiple of 1/8 from -1 to 1.
float random(uint seed) { return float(int(hash(seed) % 17) - 8) / 8; }

/// Counts the values that are right in `verdict[0]`, and the others in `verdict[1]`.
void compare(float actual, float expected, float tolerance = 0)
{
    InterlockedAdd(verdict[abs(actual - expected) <= tolerance ? 0 : 1], 1);
}
