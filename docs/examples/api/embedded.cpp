// Writes a shader that argot_add_shaders compiled while this program was built.
#include "saxpy.slang.h"

#include <cstdio>

int main() {
    std::fwrite(saxpy_slang, 1, saxpy_slang_sizeInBytes, stdout);
}
