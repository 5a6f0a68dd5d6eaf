"""From a hunch to the listing. After `shadermotif analyze PATH`, run: python examples/tour.py"""

from shadermotif.cli.notebook import Notebook

with Notebook() as notebook:
    release = notebook.query("releases")["release"].iloc[-1]
    print(notebook.motifs(limit=5)[["rank", "name", "shaders", "occurrences"]])

    # Hunch: reciprocal square roots mostly feed a multiply.
    matches = notebook.find("v_rsq_f32 -> v_mul_f32", release=release)
    print(f"{len(matches)} matches in {matches['shader'].nunique()} shaders")
    print(notebook.query("readers", opcode="v_rsq_f32", release=release).head())

    # Walk to the first one.
    first = matches.iloc[0]
    shader = next(shader for shader in notebook.release(release).shaders if shader.id == first["shader"])
    code = [instruction for block in shader.program.blocks for instruction in block.instructions]
    root = code[first["instructions"][0]]
    print(f"{shader.id}, line {first['lines'][0]}: {root.text}")
    for reader in root.readers:
        print(f"  read by {reader.text}")

    print(notebook.what_if("scalar-float", unit="scalar", release=release)["applications"])
