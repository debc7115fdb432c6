// Buffers with a counter, which lies in a buffer of its own at the next binding.

struct AppendStructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout>
{
    RWStructuredBuffer<T, L> elements;
    RWStructuredBuffer<int> counter;

    void Append(T value) { elements[__atomicAdd(counter[0], 1)] = value; }
    void GetDimensions(out uint count, out uint stride) { elements.GetDimensions(count, stride); }
}

struct ConsumeStructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout>
{
    RWStructuredBuffer<T, L> elements;
    RWStructuredBuffer<int> counter;

    /// Gives a default value once the buffer is empty.
    T Consume()
    {
        let count = __atomicAdd(counter[0], -1);
        if (count > 0)
            return elements[count - 1];
        __atomicAdd(counter[0], 1);
        return {};
    }

    void GetDimensions(out uint count, out uint stride) { elements.GetDimensions(count, stride); }
}

/// These have no implementation, so a call reports that it is not supported yet.
extension<T, L : IBufferDataLayout> RWStructuredBuffer<T, L>
{
    uint IncrementCounter();
    uint DecrementCounter();
}
