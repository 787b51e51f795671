"""The egg drop, one drop at a time.

reach[n] is the most floors that n eggs
can test with the drops so far.
"""


def fewest_drops(
    eggs: int, floors: int
) -> int:
    reach = [0] * (eggs + 1)
    drops = 0
    while reach[eggs] < floors:
        drops += 1
        for n in range(eggs, 0, -1):
            below = reach[n - 1]
            above = reach[n]
            reach[n] = below + 1 + above
    return drops


if __name__ == "__main__":
    print(fewest_drops(2, 100))
