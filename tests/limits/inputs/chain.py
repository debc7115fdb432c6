"""Prints COUNT functions that take a buffer, each giving an EXPRESSION of the number of the one before it."""

import sys

count, expression = int(sys.argv[1]), sys.argv[2]
print("RWStructuredBuffer<float> data;\nfloat f0(RWStructuredBuffer<float> b) { return b[1]; }")
for i in range(count):
    print(f"float f{i + 1}(RWStructuredBuffer<float> b) {{ return {expression.format(i)}; }}")
print(f'[shader("compute")] void main() {{ data[0] = f{count}(data); }}')
