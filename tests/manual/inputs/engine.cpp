#include <argot/argot.hpp>

#include <cstdio>

void addDescriptor(const std::string& name, unsigned set, unsigned binding) {
    std::printf("%s: set %u, binding %u\n", name.c_str(), set, binding);
}

int main() {
#include "api-1.inc"
    std::printf("magic %x\n", result.spirv.at(0));
    {
#include "reflection-1.inc"
    }
}
