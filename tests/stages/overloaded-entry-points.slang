// The stage chooses among overloads of an entry point's name.
//TEST:SIMPLE(filecheck=VERTEX):-target spirv-asm -entry main -stage vertex
//TEST:SIMPLE(filecheck=FRAGMENT):-target spirv-asm -entry main -stage fragment

// VERTEX: BuiltIn VertexIndex
[shader("vertex")]
float4 main(uint id : SV_VulkanVertexID) : SV_Position { return float4(id); }

// FRAGMENT: BuiltIn FragCoord
[shader("fragment")]
float4 main(float4 position : SV_Position) : SV_Target { return position; }
