//DIAGNOSTIC_TEST:SIMPLE(diag=CHECK):-target spirv -o /dev/null

struct Material { Texture2D albedo; float scale; }

RWStructuredBuffer<Material> materials;
//CHECK:                     ^ E38204

[numthreads(1, 1, 1)]
void main() { materials[0].scale = 1; }
