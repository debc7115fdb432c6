// The subgroup instructions that take several forms, on which the functions of both languages are built.

enum __Combine { Add, Multiply, Min, Max, And, Or, Xor }
/// SPIR-V's group operations.
enum __Across { All, Inclusive, Exclusive, Cluster, Partition = 6, PartitionInclusive, PartitionExclusive }

/// Combines the values of several invocations. `lanes` is the size of a cluster, or the mask of a partition.
T __combine<T, each L>(constexpr __Combine operation, constexpr __Across across, T value, expand each L lanes);

uint __countBallot(uint4 ballot, constexpr __Across across) { return spirv_asm { result : $$uint = OpGroupNonUniformBallotBitCount Subgroup !across $ballot }; }
