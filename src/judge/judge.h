// From a snapshot to its verdict. One Judge serves a whole run, so every blob is scanned at most once.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "config/load.h"
#include "record/record.h"
#include "rules/rules.h"

namespace luria {

// Something to compare with. It is read only if there is something to compare.
using Base = std::function<SnapshotPtr()>;

struct Question {
    SnapshotPtr snapshot;
    // Findings that any of these has are old. One that cannot be judged, or has no record, has none.
    std::vector<Base> bases;
    Strings fail_on;
    // A hook heeds `hook.blocks`, and has no use for the counts of old findings unless there are new ones.
    bool for_hook = false;
    // Remedies then speak of the index, not of the work tree.
    bool staged = false;
    bool wants_excerpts = true;
};

class Judge {
public:
    Judge(RecordSearch search, Cache cache, Timings& timings);

    // None if the snapshot has no record. They must not outlive the Judge.
    Records records(const SnapshotPtr& snapshot);
    // Nothing if the snapshot has no record.
    std::optional<Verdict> verdict(const Question& question);

    // Keeps what this run learnt, for the next one.
    void save() const { store_.save(); }

private:
    // It stays valid until another record is asked for.
    const Record& keep_record(Config config, const SnapshotPtr& snapshot);
    // Whether the two snapshots are known to have the same findings, without judging either.
    bool keeps_verdict(const std::vector<Config>& configs, const Snapshot& before, const SnapshotPtr& after,
                       const Terms& terms);
    Verdict judge(std::vector<Config> configs, const SnapshotPtr& snapshot, const Terms& terms);
    Verdict recall_or_judge(std::vector<Config> configs, const SnapshotPtr& snapshot, const Terms& terms,
                            bool excerpts);

    RecordSearch search_;
    Cache cache_;
    TreeCache trees_;
    FactStore store_;
    Timings& timings_;
    // The process ends sooner than these would be freed.
    std::unique_ptr<const Record> last_record_;
    Pages last_views_;
};

// Throws the error that says where records are looked for.
[[noreturn]] void fail_for_no_record();

}  // namespace luria
