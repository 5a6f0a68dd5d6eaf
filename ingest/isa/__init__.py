"""Instruction sets: what each instruction reads, writes, waits for and costs."""
