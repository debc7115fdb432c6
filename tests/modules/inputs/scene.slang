module scene;

#define HIDDEN 1
__include scene_part;

public interface ISampler
{
    static const int taps;
    int sample(int index);
}

int base() { return 40; }
