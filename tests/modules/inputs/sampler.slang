import scene;

struct Tripler : ISampler
{
    static const int taps = 2;
    int sample(int index) { return 3 * index; }
}

export struct Sampler : ISampler = Tripler;
export int bias() { return 1000; }
