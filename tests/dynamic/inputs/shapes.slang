interface IShape
{
    int area();
    [mutating] void grow(int amount);
    property width : int { get; set; }
    static int corners();
    static const int id;
    int twice() { return 2 * area(); }
}

struct Square : IShape
{
    int width;
    static const int id = 70;
    int area() { return width * width; }
    [mutating] void grow(int amount) { width += amount; }
    static int corners() { return 4; }
}

struct Triangle : IShape
{
    float2 size;
    static const int id = 80;
    int area() { return int(size.x * size.y / 2); }
    [mutating] void grow(int amount) { size += amount; }
    property width : int { get { return int(size.x); } set { size.x = newValue; } }
    static int corners() { return 3; }
}

IShape make(int kind)
{
    if (kind == 0)
        return Square(3);
    return Triangle(float2(4, 6));
}
