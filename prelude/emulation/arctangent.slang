/// For cooperative vectors. Vulkan allows a driver's own 4096 units of error, where the devices that have these
/// vectors err by about one.
float __preciseAtan(float x)
{
    let quarterPi = 0.78539816339744831;
    let size = abs(x);
    // atan(s) is pi/2 + atan(-1/s), and pi/4 + atan((s - 1)/(s + 1)), which keeps the argument below tan(pi/8).
    let quarters = size > 2.41421356 ? 2.0 : size > 0.41421356 ? 1.0 : 0.0;
    let t = quarters == 2 ? -1 / size : quarters == 1 ? (size - 1) / (size + 1) : size;
    float series = 0;
    [unroll] for (int power = 15; power >= 1; power -= 2)
        series = 1.0 / power - t * t * series;
    let angle = quarters * quarterPi + t * series;
    return x < 0 ? -angle : angle;
}
