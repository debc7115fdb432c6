#include "support/flow_graph.h"

#include <utility>

namespace argot {

uint32_t FlowGraph::numberOf(Node node) {
    const auto [entry, isNew] = numbers_.try_emplace(node, static_cast<uint32_t>(vertices_.size()));
    if (isNew) vertices_.emplace_back();
    return entry->second;
}

void FlowGraph::connect(Node from, Node to) {
    const uint32_t start = numberOf(from);
    const uint32_t end = numberOf(to);
    const auto edge = static_cast<uint32_t>(edges_.size());
    edges_.push_back({{end, start},
                      {std::exchange(vertices_[start].firstEdge[Along], edge),
                       std::exchange(vertices_[end].firstEdge[Against], edge)}});
}

void FlowGraph::solve() {
    mark(sources_, Along);
    mark(sinks_, Against);
}

void FlowGraph::mark(std::vector<uint32_t>& work, Direction direction) {
    while (!work.empty()) {
        Vertex& vertex = vertices_[work.back()];
        work.pop_back();
        if (std::exchange(vertex.isMarked[direction], true)) continue;
        for (uint32_t edge = vertex.firstEdge[direction]; edge != noEdge; edge = edges_[edge].next[direction])
            work.push_back(edges_[edge].target[direction]);
    }
}

bool FlowGraph::has(Node node, Direction direction) const {
    const auto found = numbers_.find(node);
    return found != numbers_.end() && vertices_[found->second].isMarked[direction];
}

} // namespace argot
