#!/usr/bin/env python3
"""Write a git repository holding a synthetic luria.yaml record, for timing.

It is `make_record.py large` with the relations of the biggest public record: 12,000 documents,
10,000 relations, about 6,000 directives, six chains and a dozen patterns. The sources have no
errors, but the views are missing: run `luria-hook index`, commit and `git gc` before timing.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import make_record
from make_record import FOLDERS, SIZES, Writer

RELATIONS = 10_000
CLUSTER = 20  # neighbours in number that share a topic; relations stay inside one cluster
# The scheme that holds each stored reference, the reference, and the scheme that it leads to.
REFERENCES = [("ADR", "extends", "ADR"), ("ADR", "corrects", "ADR"), ("ADR", "rests_on", "ADR"),
              ("ADR", "rivals", "ADR"), ("NOTE", "follows", "NOTE"), ("NOTE", "concludes", "ADR"),
              ("NOTE", "assumes", "ADR")]
TOPICS = "\n".join(f"    topic-{n}: {{label: Topic {n}}}" for n in range(24))
CONFIG = """issue_url: https://example.com/acme/issues/{n}
vocabularies:
  states: {Active: , Proposed: , Superseded: , Rejected: }
  topics:
""" + TOPICS + """
schemes:
  ADR:
    title: Decisions
    dir: record/decisions.d
    output: docs/decisions
    axis: tags
    fields: &fields
      status: {vocabulary: states}
      tags: {vocabulary: topics, many: true, required: true}
      lead_topic: {derive: '{tags[0]}'}
    references:
      extends: {scheme: ADR, required: false, many: true, converse: extended_by, invariant: tags}
      extended_by: {scheme: ADR, required: false, many: true, converse: extends, derived: true}
      corrects: {scheme: ADR, required: false, many: true, converse: corrected_by}
      corrected_by: {scheme: ADR, required: false, many: true, converse: corrects, derived: true}
      rests_on: {scheme: ADR, required: false, many: true, converse: supports}
      supports: {scheme: ADR, required: false, many: true, converse: rests_on, derived: true}
      rivals: {scheme: ADR, required: false, many: true, converse: rivals}
      concluded_by: {scheme: NOTE, required: false, many: true, converse: concludes, derived: true}
      assumed_by: {scheme: NOTE, required: false, many: true, converse: assumes, derived: true}
  NOTE:
    title: Notes
    dir: record/notes.d
    output: docs/notes
    axis: tags
    fields: *fields
    references:
      follows: {scheme: NOTE, required: false, many: true}
      concludes: {scheme: ADR, required: false, many: true, converse: concluded_by}
      assumes: {scheme: ADR, required: false, many: true, converse: assumed_by}
reliance: [rests_on, assumes]
load_bearing: 5
patterns:
  on_open: {report: true, match: "(a:ADR {status: 'Active'})-[:rests_on]->(b:ADR {status: 'Proposed'})"}
  on_replaced: {report: true, match: "(a:ADR {status: 'Active'})-[:rests_on]->(b:ADR {status: 'Superseded'})"}
  on_rejected: {report: true, match: "(a:ADR {status: 'Active'})-[:rests_on]->(b:ADR {status: 'Rejected'})"}
  extends_rejected: {report: true, match: "(a:ADR {status: 'Active'})-[:extends]->(b:ADR {status: 'Rejected'})"}
  concluded_open: {report: true, match: "(a:ADR {status: 'Proposed'})<-[:concludes]-(n:NOTE {status: 'Active'})"}
  assumes_rejected: {report: true, match: "(n:NOTE {status: 'Active'})-[:assumes]->(a:ADR {status: 'Rejected'})"}
  follows_open: {report: true, match: "(n:NOTE {status: 'Active'})-[:follows]->(m:NOTE {status: 'Proposed'})"}
  open_rivals: {report: true, match: "(a:ADR {status: 'Proposed'})-[:rivals]->(b:ADR {status: 'Proposed'})"}
  unargued:
    report: true
    match: "(a:ADR {status: 'Proposed'})-[:corrects]->(b:ADR) WHERE NOT (a)<-[:concludes]-(:NOTE)"
  argued_from: "(c:ADR)<-[:concludes]-(n:NOTE)-[:assumes]->(p:ADR) WHERE NOT (n {status: 'Rejected'})"
  revises: "(a:ADR)-[:corrects]->(b:ADR {status: 'Superseded'})"
  twice_removed: "(a:ADR)-[:extends]->(m:ADR)-[:extends|corrects]->(b:ADR)"
chains:
  lineage: {scheme: ADR, relation: [extends, corrects], sibling: rivals, invariant: tags, output: docs/lineage.md}
  argument: {scheme: ADR, relation: [rests_on, argued_from], invariant: tags, output: docs/argument.md}
  corrections: {scheme: ADR, relation: corrects, facet_by: [status, lead_topic], output: docs/corrections.md}
  revisions: {scheme: ADR, relation: revises, output: docs/revisions.md}
  generations: {scheme: ADR, relation: twice_removed, output: docs/generations.md}
  threads: {scheme: NOTE, relation: follows, output: docs/threads.md}
code:
  globs: ["src/**/*.py", "src/**/*.ts"]
"""


class RelatingWriter(Writer):
    def __init__(self, documents: int, relations: int, seed: int) -> None:
        super().__init__(documents, seed)
        self.fields: dict[tuple[str, int], dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        while relations > 0 and self.count >= CLUSTER:
            relations -= self.relate()

    def relate(self) -> bool:
        """Add one relation unless it is there already. They follow the numbers' order, so no chain has a cycle."""
        holder, field, target = self.r.choice(REFERENCES)
        start = self.r.randrange(self.count // CLUSTER) * CLUSTER
        low, high = sorted(start + n for n in self.r.sample(range(1, CLUSTER + 1), 2))
        number, other = (low, high) if field == "concludes" else (high, low)
        held, code = self.fields[holder, number][field], f"{target}-{other:03d}"
        if code in held:
            return False
        held.add(code)
        if field == "rivals":
            self.fields[target, other][field].add(f"{holder}-{number:03d}")
        return True

    def code(self) -> str:
        """Cite fewer retired documents, since each such citation brings a directive."""
        code = super().code()
        return super().code() if int(code.split("-")[1]) % 12 == 0 and self.r.random() < .45 else code

    def document(self, prefix: str, number: int) -> str:
        text = super().document(prefix, number)
        topic = f"- topic-{(number - 1) // CLUSTER % 24}\n"
        lists = "".join(f"{field}:\n" + "".join(f"- {code}\n" for code in sorted(codes))
                        for field, codes in self.fields[prefix, number].items())
        return text.replace(topic, "", 1).replace("tags:\n", f"number: {number}\n{lists}tags:\n{topic}", 1)


def files(scale: float, seed: int) -> Iterator[tuple[str, str]]:
    w = RelatingWriter(int(SIZES["large"][0] * scale), int(RELATIONS * scale), seed)
    documents = {f"record/{folder}/{prefix}-{n:03d}.md": (prefix, n)
                 for prefix, folder in FOLDERS.items() for n in range(1, w.count + 1)}
    for name, text in make_record.files("large", scale, seed):
        if name == "luria.toml":
            yield "luria.yaml", CONFIG
        else:
            yield name, w.document(*documents[name]) if name in documents else text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="a folder that does not exist yet")
    parser.add_argument("--scale", type=float, default=1, help="multiply every count")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    make_record.commit(args.folder, files(args.scale, args.seed))


if __name__ == "__main__":
    main()
