"""The egg drop by plain recursion."""


def f(n: int, k: int) -> int:
    if k == 0:
        return 0
    if n == 1:
        return k
    best = k
    for x in range(1, k + 1):
        breaks = f(n - 1, x - 1)
        survives = f(n, k - x)
        worse = max(breaks, survives)
        best = min(best, 1 + worse)
    return best


if __name__ == "__main__":
    print(f(2, 10))
