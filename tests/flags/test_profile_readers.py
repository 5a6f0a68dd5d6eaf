import json

import numpy as np
import pytest
from synthetic_profiles import HITS, NSIGHT, as_csv, as_json, kernel, rows

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.graph.build import build
from shadermotif.ingest.graph.decoding import decode
from shadermotif.ingest.listing import NotAListing
from shadermotif.ingest.profiles.blame import blame
from shadermotif.ingest.readers import reader_of
from shadermotif.ingest.tables.evidence import is_evidence_table, read_entries


def read(text):
    reader = reader_of(text)
    return list(reader.read(text))


def measured(text):
    (listing,) = read(text)
    program = build(decode(listing, listing.target)).program
    executions, stall = listing.measurements.arrays(program.instructions["block"])
    return program, executions, stall, blame(program, listing.measurements, executions, stall)


def test_every_form_of_a_trace_is_the_same_capture():
    table = rows(kernel(1))
    without_stall = json.dumps({"code": [row[:8] for row in table], "version": "3.0.0"})
    forms = [as_json(table), as_json(table[::-1]), as_csv(table), as_csv(table, ";"), without_stall]
    listings = [listing for text in forms for listing in read(text)]
    assert [(listing.symbol, listing.texts) for listing in listings] == [("kernel", kernel(1))] * 5
    assert len({listing.measurements.digest() for listing in listings}) == 1
    assert [listing.measurements.derived for listing in listings] == [False] * 4 + [True]


def test_a_trace_splits_into_its_kernels():
    later = [[*row[:5], row[5] + 4096, *row[6:]] for row in rows(kernel(2), "second")]
    listings = read(as_csv(later + rows(kernel(1), "first")))
    assert [(listing.symbol, listing.texts) for listing in listings] == [("first", kernel(1)), ("second", kernel(2))]


def test_loops_are_rebuilt_from_word_offsets():
    code = ["s_mov_b32 s0, 0", "s_add_i32 s0, s0, 1", "s_cmp_lt_i32 s0, s1", "s_cbranch_scc1 65533", "s_endpgm"]
    program, *_ = measured(as_json(rows(code)))
    assert program.blocks["depth"][program.instructions["block"]].tolist() == [0, 1, 1, 1, 0]


def test_a_wait_blames_the_load_that_it_covers():
    code = ["global_load_dword v2, v[0:1], off", "s_load_dword s4, s[0:1], 0x0", "s_waitcnt vmcnt(0)", "s_barrier"]
    _, _, stall, blamed = measured(as_json(rows([*code, "s_waitcnt lgkmcnt(0)", "s_endpgm"])))
    assert (stall / HITS).tolist() == [0, 0, 900, 500, 4, 0]
    assert (blamed / HITS).tolist() == [900, 4, 0, 500, 0, 0]


def test_pc_sampling_pools_issue_samples_over_a_block():
    header = [
        "ISA",
        "_",
        "LineNumber",
        "Source",
        "Codeobj",
        "Vaddr",
        "Hit",
        "Latency",
        "Stall",
        "Idle",
        "PC_Issued",
        "PC_Stalled",
        "Stall_Reasons",
    ]
    samples = [("v_mov_b64 v[0:1], 0", 6, 0), ("s_waitcnt vmcnt(0)", 0, 9), ("s_endpgm", 0, 0)]
    code = [
        [text, 0, 0, "", 1, 4 * index, 0, 0, 0, 0, issued, stalled, [0, 0, 0, stalled]]
        for index, (text, issued, stalled) in enumerate(samples)
    ]
    text = json.dumps({"code": code, "header": header}, indent=4)
    _, executions, stall, _ = measured(text)
    assert (executions.tolist(), stall.tolist()) == ([2, 2, 2], [0, 9, 0])
    assert read(text)[0].measurements.reasons[1] == {"waitcnt": 9}


def test_nsight_counts_no_issue_as_stall_and_blames_only_memory_waits():
    program, executions, stall, blamed = measured(NSIGHT)
    assert read(NSIGHT)[0].texts[3:] == ["@P0 BRA 0x10", "EXIT"]
    assert program.blocks["depth"].max() == 1
    assert np.array([executions, stall, blamed]).tolist() == [
        [10, 1000, 1000, 1000, 10],
        [0, 2, 97, 5, 0],
        [0, 92, 7, 5, 0],
    ]


def test_nsight_without_samples_is_only_code():
    text = '"Kernel Name","k"\n"Address","Source"\n"0x10","MOV R1, R2"\n"0x20","EXIT"\n'
    assert measured(text)[1].tolist() == [0, 0]


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("Sample_Timestamp,Exec_Mask,Dispatch_Id,Instruction\n1,1,1,s_endpgm\n", NotAListing, "code.json"),
        ('{"counter_names":[],"gfxip":9}', NotAListing, "code.json"),
        ('{"code":null,"version":"3.0.0"}', InputError, "caught no instructions"),
        ('{"code":[["s_endpgm",0]],"version":"3.0.0"}', InputError, "row 1"),
        (as_json(rows(kernel(1)))[:500], InputError, "JSON is broken"),
        (as_csv(rows(["s_endpgm"])).replace(",32,", ",-32,"), InputError, "3: the hit count is '-32'"),
        (NSIGHT[:-30], InputError, "9: this row is cut short"),
        (NSIGHT.replace('"100"', '"many"'), InputError, "5: the sample count is 'many'"),
    ],
    ids=["samples", "side file", "empty", "short row", "cut JSON", "negative", "cut CSV", "word"],
)
def test_faults_are_explained(text, error, words):
    with pytest.raises(error, match=words):
        read(text)


def test_tables_are_read_as_spreadsheets_save_them():
    text = "Frame 12\nShader;GPU time (µs);Label\na/b.fs;1,5;\nc;2;slow\n;;\n"
    assert is_evidence_table(text)
    assert [(e.line, e.name, e.timing, e.label) for e in read_entries(text)] == [
        (3, "a/b.fs", 1.5, None),
        (4, "c", 2, True),
    ]
    assert not is_evidence_table("name,stage,VGPRs,cycles\na,fs,3,4\n")
    with pytest.raises(InputError, match="2: 'perhaps' is not a label"):
        read_entries("motif,label\nx,perhaps\n")
