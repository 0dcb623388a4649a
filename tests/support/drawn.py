"""Exolve puzzles with shapes and decorators."""

from tests.support.puzzles import spec

DIAMOND = '<polygon points="20,0 40,20 20,40 0,20" stroke="black"/>'

KITE = spec(
    "exolve-cell-size: 40 40",
    "exolve-grid-spacing: 20 20",
    "exolve-option: colour-background:transparent override-number-GRIDLINE:0",
    f"exolve-shaped-cell: 7 23 {DIAMOND}",
    'exolve-cell-decorator: <line x1="0" y1="20" x2="20" y2="40" stroke="$1" stroke-width="3">',
    grid=". S[1] .\nT[1] . O[1]\n. P[1]{1:red} .",
    clues="exolve-nodir: Round\n#b3 #a2 #c2 #b1 [1] Halt (4)\n#b1 #c2 #a2 [2] Stew holder (3)",
)
"""Four diamonds round a point. They are cells 1, 3, 5 and 7: top, left, right and bottom."""

BEADS = spec(
    "exolve-grid-bounds: 130 90",
    "exolve-option: color-background:transparent",
    'exolve-shaped-cell: 4 18 <circle cx="15.5" cy="15.5" r="15">',
    grid="O[1,90,50] W[1,45,0] L[1,0,50]",
    clues="exolve-nodir: Thread\n#a1 #b1 #c1 [1] Night bird (3)",
)
"""Three circles, placed from right to left."""

ARROWED = spec(
    'exolve-cell-decorator: <circle cx="40" cy="15" r="5" fill="teal"/>',
    'exolve-cell-decorator: non-clickable <circle cx="15" cy="40" r="5" fill="teal"/>',
    'exolve-cell-decorator: <path d="M6 15h20l-5-5" fill="none" stroke="white"/>',
    grid="C{1,2} A T\nO .{3} O\nW I N",
)
"""The ring, whose first cell has a dot over each of its neighbours."""
