"""The egg drop with a table."""


def fewest_drops(
    eggs: int, floors: int
) -> int:
    f = {1: list(range(floors + 1))}
    for n in range(2, eggs + 1):
        f[n] = [0] * (floors + 1)
        for k in range(1, floors + 1):
            f[n][k] = 1 + min(
                max(
                    f[n - 1][x - 1],
                    f[n][k - x],
                )
                for x in range(1, k + 1)
            )
    return f[eggs][floors]


if __name__ == "__main__":
    print(fewest_drops(2, 100))
