//! The heuristics for tours.

crate::heuristic::heuristics! {
    Zero = "zero": "no estimate",
    Reduction = "reduction":
        "the least that leaving and entering each remaining place costs; admissible, and knows when a window will be missed",
    SpanningTree = "spanning-tree":
        "reduction, or Held and Karp's shortest tree over the remaining places if that is more; admissible",
}
