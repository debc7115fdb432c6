"""Prints a GLSL shader in which each struct holds two of the one before."""

print("#version 460\nlayout(local_size_x = 1) in;\nstruct S0 { float a; };")
for i in range(1, 50):
    print(f"struct S{i} {{ S{i - 1} a, b; }};")
print("void main() { S49 huge; }")
