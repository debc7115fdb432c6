// Compiles the shader named on the command line, and writes SPIR-V to standard output.
#include <argot/argot.hpp>

#include <cstdio>

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    argot::Session session;
    const argot::Result result = session.compile({.sources = {{argv[1]}}});
    std::fputs(argot::format(result.messages).c_str(), stderr);
    if (!result) return 1;
    std::fwrite(result.spirv.data(), sizeof(uint32_t), result.spirv.size(), stdout);
}
