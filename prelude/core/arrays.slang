// What can be indexed and counted.

interface IArray<T>
{
    int getCount();
    __subscript(int index) -> T { get; }
}

interface IRWArray<T> : IArray<T>
{
    __subscript(int index) -> T { get; set; }
}

extension<T, let N : int> T[N] : IRWArray<T>
{
    int getCount() { return N; }
}

extension<T, let N : int> vector<T, N> : IRWArray<T>
{
    typealias Element = T;
    static const int elementCount = N;
    int getCount() { return N; }
}

extension<T, let R : int, let C : int, let Order : int> matrix<T, R, C, Order> : IRWArray<vector<T, C>>
{
    int getCount() { return R; }
}
