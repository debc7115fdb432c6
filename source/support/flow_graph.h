// A directed graph over any objects, which tells what its sources reach and what reaches its sinks.
#pragma once

#include "support/hash_map.h"

namespace argot {

class FlowGraph {
public:
    using Node = const void*;

    void connect(Node from, Node to);
    void addSource(Node node) { sources_.push_back(numberOf(node)); }
    void addSink(Node node) { sinks_.push_back(numberOf(node)); }
    /// Takes time linear in the number of edges.
    void solve();

    bool isReached(Node node) const { return has(node, Along); }
    bool reachesSink(Node node) const { return has(node, Against); }

private:
    enum Direction : uint8_t { Along, Against };
    static constexpr uint32_t noEdge = ~0U;

    /// Each array has an entry for each direction.
    struct Vertex {
        uint32_t firstEdge[2] = {noEdge, noEdge};
        bool isMarked[2] = {};
    };
    struct Edge {
        uint32_t target[2];
        uint32_t next[2];
    };

    uint32_t numberOf(Node node);
    bool has(Node node, Direction direction) const;
    void mark(std::vector<uint32_t>& work, Direction direction);

    Map<Node, uint32_t> numbers_;
    std::vector<Vertex> vertices_;
    std::vector<Edge> edges_;
    std::vector<uint32_t> sources_;
    std::vector<uint32_t> sinks_;
};

} // namespace argot
