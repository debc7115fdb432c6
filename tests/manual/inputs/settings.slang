import main;

struct TentSampler : ISampler { static float position(int index) { return -index; } }
