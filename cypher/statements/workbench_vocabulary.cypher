// One index seek for each distinct opcode, where DISTINCT would read every instruction.
WITH reduce(found = [['']], step IN range(1, 20000) |
  CASE WHEN size(found) < step THEN found ELSE found + COLLECT {
    MATCH (i:Instruction) WHERE i.opcode > found[-1][0]
    WITH i ORDER BY i.opcode LIMIT 1
    RETURN [i.opcode, i.operation, i.kind, i.flowClass]
  } END) AS found
RETURN [names IN tail(found) WHERE none(name IN names WHERE name IS NULL)] AS opcodes
