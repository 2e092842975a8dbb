"""Usage: read_exports.py SCHEMAS FOLDER

Checks the exports in FOLDER with other people's libraries, and prints the edges that they find in each, with the ids
of `weir lineage --json`.
"""

import hashlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import jsonschema
from prov import model
from rocrate.rocrate import ROCrate

Edges = Iterator[tuple[str, str]]


def validate(document: object, schema_file: Path) -> None:
    jsonschema.validate(document, json.loads(schema_file.read_bytes()), format_checker=jsonschema.FormatChecker())


def prov_edges(file: Path, schemas: Path) -> Edges:
    validate(json.loads(file.read_bytes()), schemas / "prov-json.schema.json")
    document = model.ProvDocument.deserialize(content=file.read_text("utf-8"), format="json")
    declared = {element.identifier for element in document.get_records(model.ProvElement)}

    def relations(kind: type, *places: int) -> set[tuple]:
        found = {tuple(record.args[place] for place in places) for record in document.get_records(kind)}
        assert {end for ends in found for end in ends if end} <= declared, kind
        return {tuple(end and end.localpart for end in ends) for ends in found}

    used = relations(model.ProvUsage, 1, 0)
    generated = relations(model.ProvGeneration, 1, 0)
    derived = relations(model.ProvDerivation, 1, 2, 0)
    through_runs = {(source, run, result) for source, run in used for maker, result in generated if maker == run}
    assert {triple for triple in derived if triple[1]} == through_runs
    yield from used | generated | relations(model.ProvAssociation, 2, 0)
    yield from ((source, result) for source, run, result in derived if not run)


def event_edges(file: Path, schemas: Path) -> Edges:
    def ids(datasets: list[dict]) -> list[str]:
        return [dataset["facets"]["weir_version"]["id"] for dataset in datasets]

    for line in file.read_bytes().splitlines():
        event = json.loads(line)
        validate(event, schemas / "OpenLineage.json")
        if event.get("eventType") == "COMPLETE":
            run, process = event["run"]["runId"], event["job"]["facets"]["weir_process"]
            yield from ((source, run) for source in [process["id"], *ids(event.get("inputs", []))])
            yield from ((run, result) for result in ids(event["outputs"]))
            yield from ((code, process["id"]) for code in ids(process.get("code", [])))


def crate_edges(place: Path) -> Edges:
    def ids(entities: list) -> list[str]:
        return [entity["identifier"].removeprefix("urn:weir:version:") for entity in entities if "identifier" in entity]

    crate = ROCrate(place)
    assert crate.name and crate.description and crate.license and crate.datePublished
    assert crate.mainEntity["programmingLanguage"]["name"] == "Weir"
    for part in crate.data_entities:
        if part.type == "Dataset":
            assert Path(part.source).is_dir(), part.id
        else:
            assert hashlib.sha256(Path(part.source).read_bytes()).hexdigest() == part["sha256"], part.id
    actions = crate.get_by_type("CreateAction")
    [whole] = [action for action in actions if action["instrument"] is crate.mainEntity]
    assert all(entity["exampleOfWork"] in crate.mainEntity["input"] for entity in whole["object"])
    assert all(entity["exampleOfWork"] in crate.mainEntity["output"] for entity in whole["result"])
    for action in actions:
        if action is not whole:
            run, process = action.id.removeprefix("#"), action["instrument"]
            yield from ((source, run) for source in ids([process, *action.get("object", [])]))
            yield from ((run, result) for result in ids(action["result"]))
            yield from ((code, ids([process])[0]) for code in ids(process.get("isBasedOn", [])))


def main(schemas: Path, folder: Path) -> None:
    found = {
        "prov.json": prov_edges(folder / "prov.json", schemas),
        "events.jsonl": event_edges(folder / "events.jsonl", schemas),
        "crate": crate_edges(folder / "crate"),
        "crate.zip": crate_edges(folder / "crate.zip"),
    }
    json.dump({name: sorted({" ".join(edge) for edge in edges}) for name, edges in found.items()}, sys.stdout)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
