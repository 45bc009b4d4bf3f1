#pragma once

namespace luria {

class Record;

// The edges that the documents' references form, built once for every rule and view that asks about them.
class Graph {
public:
    // The record's documents and their fields are complete by now.
    explicit Graph(const Record& record);
};

}  // namespace luria
