// Each program arrives as columns. Nodes are collected as they are made and linked by position, with no look-ups.
UNWIND $programs AS p
CREATE (program:Program:Shadermotif)-[:PACKED_AS]->(:ProgramArrays {data: p.packed})
SET program = p.properties, program.number = p.number
WITH p, program
CALL (p) {
  WITH p.op AS op, p.opcodes AS opcodes, p.text AS text, p.uniform AS uniform, p.constants AS constants,
       p.modifiers AS modifiers, p.width AS width, p.offset AS offset, p.number AS number
  UNWIND range(0, size(op) - 1) AS i
  WITH i, opcodes[op[i]] AS names, text, uniform, constants, modifiers, width, offset, number
  CREATE (n:Instruction {index: i, opcode: names[0], operation: names[1], kind: names[2], flowClass: names[3],
                         uniform: uniform[i], text: text[i], constants: constants[i], modifiers: modifiers[i],
                         width: width[i], offset: offset[i], programNumber: number})
  RETURN collect(n) AS nodes
}
CALL (p, nodes) {
  UNWIND p.rare AS row
  WITH nodes[row[0]] AS n, row
  SET n += row[1]
}
CALL (p, program, nodes) {
  UNWIND p.blocks AS row
  CREATE (program)-[:HAS_BLOCK]->(block:Block {index: row[0], firstIndex: row[1], lastIndex: row[2] - 1,
                                               loopDepth: row[3], weight: row[4], loopHeader: row[5], tripCount: row[6]})
  FOREACH (n IN nodes[row[1]..row[2]] | CREATE (block)-[:CONTAINS]->(n))
  RETURN collect(block) AS blocks
}
CALL (p, blocks) { UNWIND p.jumps AS e WITH blocks[e[0]] AS a, blocks[e[1]] AS b CREATE (a)-[:FLOWS_TO]->(b) }
CALL (p, nodes) { UNWIND p.next AS i WITH nodes[i] AS a, nodes[i + 1] AS b CREATE (a)-[:NEXT]->(b) }
CALL (p, nodes) { UNWIND p.waits AS e WITH nodes[e[0]] AS a, nodes[e[1]] AS b CREATE (a)-[:AWAITED_BY]->(b) }
CALL (p, nodes) { UNWIND p.then AS e WITH nodes[e[0]] AS a, nodes[e[1]] AS b CREATE (a)-[:THEN]->(b) }
CALL (p, nodes) {
  UNWIND p.feeds AS group
  WITH group[0] AS slots, group[1] AS writers, group[2] AS readers
  UNWIND range(0, size(writers) - 1) AS i
  WITH nodes[writers[i]] AS a, nodes[readers[i]] AS b, slots
  CREATE (a)-[:FEEDS {slots: slots}]->(b)
}
