// A byte-address buffer is listed in hexadecimal, and takes an input whose name matches nothing.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST_INPUT: ubuffer(data=[13], stride=4):out,name=unknown
RWByteAddressBuffer words;

[numthreads(1, 1, 1)]
void computeMain() { words.Store(0, words.Load(0) * 2); }

// CHECK: {{^}}1A
