// Programs list their flagged instructions, so that flags are found again after their motif is gone.
CALL () {
  MATCH (program:Program:Shadermotif)
  WHERE program.flaggedInstructions IS NOT NULL
  CALL (program) {
    WITH program, program.flaggedInstructions AS flagged
    MATCH (program)-[:HAS_BLOCK]->(block)
    WHERE any(index IN flagged WHERE block.firstIndex <= index <= block.lastIndex)
    MATCH (block)-[:CONTAINS]->(instruction)
    WHERE instruction.lowEfficiency IS NOT NULL
    REMOVE instruction.lowEfficiency
  }
  REMOVE program.flaggedInstructions
}
CALL () {
  MATCH (scored:Shadermotif)
  WHERE scored.evidence IS NOT NULL
  REMOVE scored.lowEfficiency, scored.score, scored.evidence, scored.reason, scored.measuredOccurrences,
         scored.stallRatio, scored.stallMedian, scored.stallSpread, scored.blamedStallRatio
}
CALL () {
  MATCH (:Motif:Shadermotif)-[:OCCURS_AS]->(occurrence:Occurrence)
  REMOVE occurrence.lowEfficiency, occurrence.score, occurrence.evidence, occurrence.stallRatio
}
