float4 shade(float4 colour) : SV_Target { return colour; }
