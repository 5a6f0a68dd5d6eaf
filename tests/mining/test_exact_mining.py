import lzma
import random
from itertools import combinations

import brute_force
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from shadermotif.analytics.mining import canonical, gspan
from shadermotif.analytics.mining.exact import Limits, Miner
from shadermotif.cypher.errors import InputError, ShadermotifError

RING = ([0] * 6, [(v, (v + 1) % 6, 0) for v in range(6)])
CLIQUE = ([0] * 4, [(a, b, 0) for a, b in combinations(range(4), 2)])
TWO_HUBS = ([0] * 5, [(hub, leaf, 0) for hub in (0, 1) for leaf in (2, 3, 4)])
TANGLE = ([0, 0], [(0, 1, 0), (1, 0, 0), (0, 1, 1), (0, 0, 0), (1, 1, 0)])


def mined(graphs, support, directed, limits):
    found = {}
    for level in Miner(*brute_force.as_arrays(graphs), support, directed, limits).levels():
        for pattern, *figures in zip(*level, strict=True):
            form = brute_force.form(*canonical.decode(pattern), directed)
            assert form not in found
            found[form] = tuple(figures)
    return found


@settings(max_examples=250)
@given(
    st.lists(brute_force.graphs(), min_size=1, max_size=4),
    st.integers(1, 3),
    st.booleans(),
    st.sampled_from([1, 2, 3, 4, 9]),
)
@example([RING, RING, CLIQUE, TWO_HUBS, TANGLE], 1, True, 9)
@example([RING, RING, CLIQUE, TWO_HUBS, TANGLE], 2, False, 9)
def test_every_pattern_agrees_with_brute_force(graphs, support, directed, most):
    assert mined(graphs, support, directed, Limits(most)) == brute_force.mine(graphs, support, directed, most)


@pytest.mark.parametrize("threads", [1, 3])
def test_hundreds_of_graphs_on_any_number_of_threads(threads):
    chance = random.Random(1)
    graphs = [
        ([chance.randrange(2) for _ in range(5)], [(chance.randrange(5), chance.randrange(5), 0) for _ in range(5)])
        for _ in range(200)
    ]
    assert mined(graphs, 6, True, Limits(threads=threads)) == brute_force.mine(graphs, 6, True, 9)


@given(brute_force.graphs(9, 14), st.booleans(), st.randoms())
@example(
    ([0] * 7, [(0, 1, 0), (1, 2, 0), (2, 0, 0), (3, 4, 0), (4, 5, 0), (5, 3, 0), *((6, v, 0) for v in range(6))]),
    False,
    random.Random(1),
)
def test_the_canonical_form_ignores_numbering(graph, directed, chance):
    labels, edges = graph
    edges = list({(a, b, kind) if directed or a < b else (b, a, kind) for a, b, kind in edges})
    edges += [
        (v, v + 1, 2)
        for v in range(len(labels) - 1)
        if not brute_force.connected([*edges, (v, v, 0), (v + 1, v + 1, 0)])
    ]
    edges = edges or [(0, 0, 0)]
    place = chance.sample(range(len(labels)), len(labels))
    moved = (
        [labels[place.index(v)] for v in range(len(labels))],
        [(place[a], place[b], kind) for a, b, kind in edges[::-1]],
    )
    forms = [canonical.canonical(canonical.encode(*own), directed).tolist() for own in ((labels, edges), moved)]
    assert forms[0] == forms[1]


def test_a_hub_is_not_expanded_into_its_stars():
    star = ([0] + [1] * 412, [(0, leaf, 0) for leaf in range(1, 413)])
    levels = Miner(*brute_force.as_arrays([star] * 3), 3, True, Limits(12)).levels()
    assert [level.support.tolist() for level in levels] == [[3]] * 11


def test_patterns_longer_than_a_machine_word():
    chain = (list(range(70)), [(v, v + 1, 0) for v in range(69)])
    levels = list(Miner(*brute_force.as_arrays([chain] * 2), 2, True, Limits()).levels())
    assert [len(level.support) for level in levels] == list(range(69, 0, -1))
    assert sum(level.closed.sum() for level in levels) == 1


@pytest.mark.parametrize("limits", [Limits(table_bytes=1 << 20), Limits(seconds=0.05)])
def test_near_copies_are_cut_short_and_say_so(limits):
    tree = (list(range(60)), [(v // 4, v, 0) for v in range(1, 60)])
    miner = Miner(*brute_force.as_arrays([tree] * 2), 2, True, limits)
    assert all((level.support == 2).all() for level in miner.levels())
    assert "limit" in miner.cut_short


FILE = "t # 0\nv 0 5\nv 1 7\nv 2 5\ne 0 1 0\ne 2 1 0\nt # 1\nv 0 7\nv 1 5\nv 2 5\ne 1 0 0\ne 0 2 0\n"


def test_mine_file_needs_no_server(cli, tmp_path):
    (tmp_path / "g.xz").write_bytes(lzma.compress(FILE.encode()))
    arguments = ("mine-file", tmp_path / "g.xz", "--min-support", 2)
    assert cli(tmp_path / "home", *arguments, data=True) == [
        {"frequent": 1, "supportSum": 2, "closed": 1, "maximal": 1}
    ]
    assert cli(tmp_path / "home", *arguments, "--undirected", data=True)[0]["frequent"] == 2
    assert not (tmp_path / "home").exists()


@pytest.mark.parametrize(
    "data",
    [
        FILE.replace("\n", "\r\n\r\n").encode("utf-16"),
        FILE.upper().replace(" ", "\t").encode("utf-8-sig"),
        f"# a note\n{FILE}t # -1".encode(),
    ],
)
def test_a_file_as_editors_save_it(tmp_path, data):
    (tmp_path / "g").write_bytes(data)
    assert gspan.mine_file(tmp_path / "g", 2, False, Limits()) == {
        "frequent": 2,
        "supportSum": 4,
        "closed": 1,
        "maximal": 1,
    }


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("v 0 1", 1, "before any 't'"),
        ("t # 0\nv 0 1\nv 2 1", 3, "count up"),
        ("t # 0\nv 0 1\ne 0 1 0", 3, "not declared"),
        ("t # 0\nv 0 x", 2, "whole numbers"),
        ("", None, "no graph"),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, text, line, cause):
    (tmp_path / "g").write_text(text)
    with pytest.raises(InputError, match=cause) as raised:
        gspan.read(tmp_path / "g")
    assert (raised.value.file, raised.value.line) == (str(tmp_path / "g"), line)


def test_a_count_that_was_cut_short_is_never_given_as_the_answer(tmp_path):
    (tmp_path / "g").write_text(FILE)
    with pytest.raises(ShadermotifError, match="cut short"):
        gspan.mine_file(tmp_path / "g", 1, True, Limits(table_bytes=1))


def test_many_like_branches_with_cycles_have_one_form():
    # Fifteen loads, each feeding and awaited by its own store: 15! orders, unless symmetry is noticed.
    labels = [0, *[1, 2] * 15]
    edges = [edge for n in range(1, 30, 2) for edge in ((0, n, 0), (n + 1, n, 0), (n + 1, n, 1))]
    backwards = labels[::-1], [(30 - a, 30 - b, kind) for a, b, kind in edges]
    one, other = (canonical.canonical(canonical.encode(*own)).tolist() for own in ((labels, edges), backwards))
    assert one == other
