#version 450
layout(binding = 0) buffer Image { float pixels[]; };

void main() { pixels[0] = (pixels[0] + pixels[1]) / 2; }
