"""Runs the egg-drop programs, and counts their work.

It prints a line of JSON for each run: the program, the eggs, the floors, the answer and the count.
"""

import json
import linecache
import runpy
import sys
from pathlib import Path

PROGRAMS = Path(__file__).parent.parent / "assets" / "programs"

# Each program's function, the line whose every start counts as one piece of work, and the
# most floors that it is given.
RUNS = {
    "recursion": ("f", "if k == 0:", 9),
    "table": ("fewest_drops", "f[n][k - x],", 60),
    "by_drops": ("fewest_drops", "reach[n] = below + 1 + above", 300),
}


def counted_run(function, counted_line, eggs, floors):
    count = 0

    def trace(frame, event, _argument):
        nonlocal count
        line = linecache.getline(frame.f_code.co_filename, frame.f_lineno or 0)
        if event == "line" and line.strip() == counted_line:
            count += 1
        return trace

    sys.settrace(trace)
    answer = function(eggs, floors)
    sys.settrace(None)
    return answer, count


for name, (function_name, counted_line, most_floors) in RUNS.items():
    function = runpy.run_path(str(PROGRAMS / f"{name}.py"))[function_name]
    for eggs in range(1, 6):
        for floors in range(most_floors + 1):
            answer, count = counted_run(function, counted_line, eggs, floors)
            print(json.dumps([name, eggs, floors, answer, count]))
