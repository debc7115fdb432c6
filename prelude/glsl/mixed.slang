// What Slang needs in order to import GLSL, and what the checker itself provides in a GLSL shader.

property uint3 gl_WorkGroupSize { get { return uint3(WorkgroupSize()); } }

T nonuniformEXT<T>(T value) { return NonUniformResourceIndex(value); }

extension<T, let N : int> T[N] {
    int length() { return getCount(); }
}

extension<T, let N : int> vector<T, N> {
    int length() { return N; }
}
