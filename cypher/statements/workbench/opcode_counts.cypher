UNWIND $opcodes AS opcode
UNWIND $programs AS number
MATCH (i:Instruction {programNumber: number, opcode: opcode}) USING INDEX i:Instruction(programNumber, opcode)
RETURN opcode, count(*) AS count
