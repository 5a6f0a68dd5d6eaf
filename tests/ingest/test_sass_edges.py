"""SASS beside the edges that it must give; listing_notation.py explains the marks."""

import pytest
from listing_notation import check_edges

CASES = {
    "wide registers": """
        MOV R3, 0x1
        IMAD.WIDE R4, R0, R1, R2             <- 0
        LDG.E.128 R8, [R4.64]                <- 1
        DADD R12, R10, R14                   <- 2 waits 2
        STG.E.64 [R4.64], R12                <- 1 3""",
    "carries": """
        IADD3 R0, P0, R2, R4, RZ
        IADD3.X R1, R3, R5, RZ, P0, !PT      <- 0""",
    "the carry flag before sm_70": """
        IADD R0.CC, R2, R4
        IADD.X R1, R3, R5                    <- 0""",
    "a predicated write hides only under its predicate": """
        MOV R0, 0x0
        ISETP.GT.AND P0, PT, R5, RZ, PT
        @P0 MOV R0, 0x1                      <- 1
        @P0 FADD R1, R0, R0                  <- 1 2
        @!P0 FADD R2, R0, R0                 <- 0 1
        FADD R3, R0, R0                      <- 0 2""",
    "opposite predicates hide together, unless it changes between them": """
        MOV R0, 0x0
        @P0 MOV R0, 0x1
        @!P0 MOV R0, 0x2
        FADD R1, R0, R0                      <- 1 2
        @P0 MOV R1, 0x1
        ISETP.GT.AND P0, PT, R5, RZ, PT
        @!P0 MOV R1, 0x2                     <- 5
        FADD R2, R1, R1                      <- 3 4 6""",
    "uniform registers and descriptors": """
        ULDC.64 UR4, c[0x0][0x118]
        MOV R4, 0x0
        STG.E desc[UR4][R2.64], R6           <- 0""",
    "only the first reader waits": """
        LDS R0, [R4]
        FADD R1, R0, R0                      <- 0 waits 0
        FADD R2, R0, R0                      <- 0""",
    "groups of asynchronous copies": """
        LDGSTS.E [R0], [R2.64]
        LDGDEPBAR
        LDGSTS.E [R1], [R4.64]
        LDGDEPBAR
        DEPBAR.LE SB0, 0x1                   waits 0
        DEPBAR.LE SB0, 0x0                   waits 2""",
    "a copy reads its predicate, wherever it is printed": """
        R2P PR, R9, 0x1
        LDGSTS.E P0, [R0], [R2.64]           <- 0""",
    "a call outside the listing": """
        MOV R4, 0x1
        MOV R16, 0x1
        CALL.ABS.NOINC 0x0                   <- 0
        FADD R0, R4, R16                     <- 1 2""",
    "matrix fragments": """
        MOV R7, 0x0
        MOV R9, 0x0
        MOV R10, 0x0
        HMMA.16816.F32 R0, R4, R8, R12       <- 0 1
        FADD R20, R3, R3                     <- 3""",
    "a subroutine returns to its own caller": """
        MOV R1, 0x1
        CALL.REL.NOINC `(.L_x_0)
        FADD R2, R0, R1                      <- 0 4
        EXIT
        .L_x_0:
        FADD R0, R1, R1                      <- 0
        RET.REL.NODEC R20 `(main)""",
}


@pytest.mark.parametrize("name", CASES)
def test_edges(name):
    check_edges(CASES[name], "sm_86")
